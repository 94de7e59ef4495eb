"""What the previews of both kinds of file have."""

from armwise.features.imports.id_columns import FileOptions
from armwise.protocol.fields import Text
from armwise.runtime.results import Open, Result

MOST_ROWS_LISTED = 1000


class PreviewedFileOptions(FileOptions):
    fingerprint = Text(
        64, metadata={"description": "Of a file's dry run. If the effect would now differ from it, 409."}
    )


class SkippedRow(Result, frozen=True):
    row: Open[int]
    id: Open[str]
    why: Open[str]  # no_value, other_event, other_instance, withdrawn or already_enrolled
