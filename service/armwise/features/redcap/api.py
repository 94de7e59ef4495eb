"""REDCap's API, as PyCap and REDCapR call it. Its error texts can quote records, so none is passed on."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlencode

import msgspec

from armwise.runtime.network import Failed, post

T = TypeVar("T")
Record = dict[str, str]
EVENT = "redcap_event_name"
SECONDS = 60
_LARGEST_ANSWER_BYTES = 64 * 2**20
_BETWEEN_CHOICES = re.compile(r"[|\n]")
_NEXT_RECORD_NAME = re.compile(rb'\s*"?(?P<group>\d+-)?\d+"?\s*')
_JSON = msgspec.json.Decoder(float_hook=str)
_ADVICE = {
    400: "It did not accept the request",
    401: "Check the token",
    403: "Check the token, and that its user has the API's export and import rights",
    404: "Check the address, which usually ends in /api/",
}


class Rejected(Failed):
    """REDCap understood the request, and would not take its data."""


class _Forbidden(Failed):
    """The token is wrong, or its user lacks a right."""


class Project(msgspec.Struct):
    project_id: int
    project_title: str
    is_longitudinal: bool
    has_repeating_instruments_or_events: bool = False
    missing_data_codes: str = ""


class Field(msgspec.Struct):
    field_name: str
    form_name: str
    field_type: str
    select_choices_or_calculations: str = ""
    validation: str = msgspec.field(name="text_validation_type_or_show_slider_number", default="")
    text_validation_min: str = ""
    text_validation_max: str = ""
    identifier: str = ""
    field_annotation: str = ""

    @property
    def choices(self) -> dict[str, str]:
        """Labels by code, for a field that has a list of them."""
        if self.field_type in ("yesno", "truefalse"):
            return {"1": "yes", "0": "no"}
        listed = self.field_type in ("radio", "dropdown", "checkbox")
        return choices_in(self.select_choices_or_calculations) if listed else {}

    @property
    def boxes(self) -> dict[str, str]:
        """A checkbox's codes by their columns' names, in which `CR` becomes `cr` and `-1` becomes `_1`."""
        codes = self.choices if self.field_type == "checkbox" else {}
        return {f"{self.field_name}___{re.sub('[^a-z0-9]', '_', code.lower())}": code for code in codes}

    @property
    def tags(self) -> set[str]:
        """Its action tags, such as @NOMISSING."""
        return set(re.findall(r"(?<![\w.])@[A-Z][\w-]*", self.field_annotation))

    def limits(self, lowest: float = -math.inf, highest: float = math.inf) -> tuple[float, float]:
        """The arguments stand in for a limit that is not set, or is not a number."""
        low, high = number_in(self.text_validation_min), number_in(self.text_validation_max)
        return lowest if low is None else low, highest if high is None else high


class Event(msgspec.Struct):
    unique_event_name: str
    event_name: str  # its label
    arm_num: int


class FormAtEvent(msgspec.Struct):
    unique_event_name: str
    form: str


class Repeating(msgspec.Struct):
    form_name: str = ""  # empty if the whole event repeats
    event_name: str = ""  # its unique name; empty in a project without events


class _Count(msgspec.Struct):
    count: int


def choices_in(text: str) -> dict[str, str]:
    """From text such as `1, Yes | 2, No`."""
    pairs = (choice.partition(",") for choice in _BETWEEN_CHOICES.split(text))
    return {code.strip(): label.strip() for code, _, label in pairs if code.strip()}


def number_in(text: str) -> float | None:
    return float(text.replace(",", ".")) if re.fullmatch(r"[-+]?\d*[.,]?\d+", text) else None


def _as_text(answer: Any) -> Any:
    """REDCap sends any text that looks like a number as one, be it a title, a label or a record's id."""
    if isinstance(answer, list):
        return [_as_text(each) for each in answer]
    if isinstance(answer, dict):
        return {name: "" if each is None else str(each).strip() for name, each in answer.items()}
    return answer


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

    def events(self) -> list[Event]:
        return self._call(list[Event], content="event")

    def repeating(self) -> list[Repeating]:
        """Empty if REDCap will not say. It may keep this from a user who has no design rights."""
        try:
            return self._call(list[Repeating], content="repeatingFormsEvents")
        except (Rejected, _Forbidden):
            return []

    def is_in_a_group(self) -> bool:
        """Whether the token's user is in a data access group.

        No call says whose token it is. But the name that REDCap would give this user's next record starts
        with the group's number, as in 223-3. Asking for it makes no record, and needs only export rights.
        """
        content = "generateNextRecordName"
        if not (name := _NEXT_RECORD_NAME.fullmatch(self._post(content=content))):
            raise _unexpected(content)
        return bool(name["group"])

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
        return self._call(list[Record], content="record", type="flat", rawOrLabel="raw", **asked)

    def write(self, rows: Sequence[Record]) -> None:
        """REDCap takes all of the rows or none."""
        options = {"overwriteBehavior": "normal", "forceAutoNumber": "false", "returnContent": "count"}
        self._call(_Count, content="record", type="flat", data=msgspec.json.encode(rows).decode(), **options)

    def _call(self, kind: type[T], **asked: Any) -> T:
        body = self._post(**asked)
        try:
            return msgspec.convert(_as_text(_JSON.decode(body)), kind, strict=False)
        except (ValueError, RecursionError):
            raise _unexpected(asked["content"]) from None

    def _post(self, **asked: Any) -> bytes:
        form = urlencode({"token": self.token, "format": "json", "returnFormat": "json", **asked}).encode()
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        status, body = post(self.url, form, headers, SECONDS, _LARGEST_ANSWER_BYTES)
        if status != 200:
            advice = _ADVICE.get(status, "It may be down")
            raise {400: Rejected, 403: _Forbidden}.get(status, Failed)(
                f"REDCap answered {status} for `{asked['content']}`. {advice}."
            )
        return body


def _unexpected(content: str) -> Failed:
    return Failed(f"The answer for `{content}` is not what REDCap's API gives. {_ADVICE[404]}.")
