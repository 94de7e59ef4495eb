"""How a user says what a file leaves in doubt. Every door that takes a table takes these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from marshmallow import ValidationError

from armwise.features.imports.codes import Codes, Instance, Meaning
from armwise.features.imports.files.dates import DATE_ORDERS
from armwise.protocol.fields import Choice, Strict, Text

TIME_OPTIONS = ("days_column", "date_column", "contact_column", "competing_column", "competing_time_column")


@dataclass(frozen=True)
class Layout:
    """Where things are in a table, and how they are written."""

    id_column: str = ""
    value_column: str = ""
    event: str | None = None
    instance: int | str | None = None
    codes: Mapping[str, Meaning] = field(default_factory=dict)
    decimal_mark: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None
    encoding: str | None = None
    rejected: str | None = None
    codes_declared: bool = True  # REDCap's metadata lists every missing code; a file's writer may not
    unusual_ids: str | None = None
    # Of a time to event. A contact's and a death's times are days or dates, as the event's are.
    days_column: str = ""
    date_column: str = ""
    contact_column: str = ""
    competing_column: str = ""
    competing_time_column: str = ""
    date_order: str | None = None

    @property
    def time_columns(self) -> dict[str, str]:
        """Those that are named, by option."""
        return {option: name for option in TIME_OPTIONS if (name := getattr(self, option))}

    @property
    def outcome_columns(self) -> list[str]:
        return [name for option in ("value_column", *TIME_OPTIONS) if (name := getattr(self, option))]


class _Renamings(Text):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        pairs = [pair.partition("=") for pair in super()._deserialize(value, *args, **kwargs).split(",")]
        if not all(name.strip() and column.strip() for name, _, column in pairs):
            raise ValidationError("Give the protocol's name and then the file's, as in sex=Gender.")
        return {name.strip(): column.strip() for name, _, column in pairs}


class FileOptions(Strict):
    """Each is text, as a query, a form or a command line gives it."""

    sheet = Text(200, metadata={"description": "In a workbook, the sheet to read."})
    encoding = Text(40, metadata={"description": "Of a text file, such as windows-1250 or utf-16le."})
    decimal_mark = Choice(".", ",", metadata={"description": "In a file, what 1,234 and 1.234 mean."})
    id_column = Text(200, metadata={"description": "In a file, the column of participants' ids."})
    event = Text(200, metadata={"description": "In a file, the event or visit to read."})
    rejected = Choice("skip", "keep", metadata={"description": "In a file, rows that are marked rejected."})


class PeopleOptions(FileOptions):
    columns = _Renamings(metadata={"description": "In a file, other headings, as in `sex=Gender`."})
    codes = Codes(levels=True)
    unusual_ids = Choice("keep", metadata={"description": "In a file, ids that look like dates or notes."})


class OutcomeOptions(FileOptions):
    value_column = Text(200, metadata={"description": "In a file, the column of outcomes."})
    instance = Instance()
    codes = Codes()
    days_column = Text(200, metadata={"description": "In a file, the days to an event or a contact."})
    date_column = Text(200, metadata={"description": "In a file, the date of an event or a contact."})
    contact_column = Text(200, metadata={"description": "In a file, the last contact, if it is kept apart."})
    competing_column = Text(200, metadata={"description": "In a file, who had a competing death."})
    competing_time_column = Text(200, metadata={"description": "In a file, that death's days or date."})
    date_order = Choice(*DATE_ORDERS, metadata={"description": "In a file, what 01/02/2030 means."})
