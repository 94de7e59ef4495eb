"""What the previews of both kinds of file have."""

from marshmallow import fields

from armwise.protocol.fields import Strict, Text
from armwise.runtime.results import Absent, Open, Result

MOST_ROWS_LISTED = 1000
ROWS_PREVIEWED = 10


class Previewed(Strict):
    dry_run = fields.Boolean(metadata={"description": "Check everything and record nothing."})
    fingerprint = Text(64, metadata={"description": "Of a file's dry run. 409 if the effect would differ."})


class FileReading(Result, frozen=True):
    """How the reader's own file was understood."""

    sheet: Open[str | Absent]
    header_row: Open[int]
    id_column: Open[str]


class SkippedRow(Result, frozen=True):
    row: Open[int]
    id: Open[str]
    why: Open[str]  # no_value, other_event, other_instance, rejected, withdrawn or already_enrolled
