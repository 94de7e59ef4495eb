"""REDCap's API, as PyCap and REDCapR call it. Its error texts can quote records, so none is passed on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlencode

import msgspec

from armwise.runtime.network import Failed, post

T = TypeVar("T")
Record = dict[str, str]
SECONDS = 60
_LARGEST_ANSWER_BYTES = 64 * 2**20
_BETWEEN_CHOICES = re.compile(r"[|\n]")
_ADVICE = {
    400: "It did not accept the request",
    401: "Check the token",
    403: "Check the token, and that its user has the API's export and import rights",
    404: "Check the address, which usually ends in /api/",
}


class Rejected(Failed):
    """REDCap understood the request, and would not take its data."""


class Project(msgspec.Struct):
    project_id: int
    project_title: str
    is_longitudinal: bool
    missing_data_codes: str | None = None


class Field(msgspec.Struct):
    field_name: str
    form_name: str
    field_type: str
    select_choices_or_calculations: str = ""
    text_validation_type_or_show_slider_number: str = ""

    @property
    def choices(self) -> dict[str, str]:
        """Labels by code, for a field that has a list of them."""
        if self.field_type in ("yesno", "truefalse"):
            return {"1": "yes", "0": "no"}
        listed = self.field_type in ("radio", "dropdown", "checkbox")
        return choices_in(self.select_choices_or_calculations) if listed else {}


class FormAtEvent(msgspec.Struct):
    unique_event_name: str
    form: str


class _Count(msgspec.Struct):
    count: int


def choices_in(text: str) -> dict[str, str]:
    """From text such as `1, Yes | 2, No`."""
    pairs = (choice.partition(",") for choice in _BETWEEN_CHOICES.split(text))
    return {code.strip(): label.strip() for code, _, label in pairs if code.strip()}


@dataclass(frozen=True, repr=False)
class Api:
    url: str
    token: str

    def project(self) -> Project:
        return self._call(Project, content="project")

    def fields(self) -> list[Field]:
        """The first holds the record's id."""
        return self._call(list[Field], content="metadata")

    def forms_at_events(self) -> list[FormAtEvent]:
        return self._call(list[FormAtEvent], content="formEventMapping")

    def export(
        self,
        fields: Sequence[str],
        events: Sequence[str] = (),
        records: Sequence[str] = (),
        since: str | None = None,
    ) -> list[Record]:
        lists = {"fields": fields, "events": events, "records": records}
        asked = {
            f"{name}[{index}]": item for name, items in lists.items() for index, item in enumerate(items)
        }
        asked |= {"dateRangeBegin": since} if since else {}
        rows = self._call(
            list[dict[str, str | int | None]], content="record", type="flat", rawOrLabel="raw", **asked
        )
        return [
            {name: "" if cell is None else str(cell).strip() for name, cell in row.items()} for row in rows
        ]

    def write(self, rows: Sequence[Record]) -> None:
        """REDCap takes all of the rows or none."""
        options = {"overwriteBehavior": "normal", "forceAutoNumber": "false", "returnContent": "count"}
        self._call(_Count, content="record", type="flat", data=msgspec.json.encode(rows).decode(), **options)

    def _call(self, kind: type[T], **asked: Any) -> T:
        form = urlencode({"token": self.token, "format": "json", "returnFormat": "json", **asked}).encode()
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        status, body = post(self.url, form, headers, SECONDS, _LARGEST_ANSWER_BYTES)
        if status != 200:
            advice = _ADVICE.get(status, "It may be down")
            raise (Rejected if status == 400 else Failed)(
                f"REDCap answered {status} for `{asked['content']}`. {advice}."
            )
        try:
            return msgspec.json.decode(body, type=kind, strict=False)
        except (ValueError, RecursionError):
            raise Failed(
                f"The answer for `{asked['content']}` is not what REDCap's API gives. {_ADVICE[404]}."
            ) from None
