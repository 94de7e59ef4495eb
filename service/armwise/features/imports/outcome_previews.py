"""What a file of outcomes would overwrite and skip, and the fingerprint that holds an import to that."""

from datetime import date, datetime
from itertools import chain, islice
from typing import Annotated

from armwise.features.imports.outcome_tables import ReadOutcomes
from armwise.features.imports.previews import MOST_ROWS_LISTED, SkippedRow
from armwise.features.participants.review import Report, Review
from armwise.protocol import Outcome
from armwise.protocol.outcome import COMPETING_DEATH, EVENT, EVENT_FREE
from armwise.runtime.context import TrialContext
from armwise.runtime.disclosure import disclose
from armwise.runtime.previews import fingerprint_of, require_as_previewed
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals

_READ = "comparison of outcomes"
_TIMED_VALUES = {EVENT_FREE: "event_free", EVENT: "event", COMPETING_DEATH: "competing_death"}


class Overwrite(Result, frozen=True):
    row: Open[int]
    id: Open[str]
    outcome: Open[str | float | None]  # the file's
    days: Open[float | Absent]
    on: Open[date | Absent]
    stored_status: Annotated[str | Absent, Reveals.OUTCOME_STATUS, Reveals.OUTCOME_DATE]
    stored_value: Annotated[str | float | Absent | None, Reveals.OUTCOME_VALUE]
    stored_days: Annotated[float | Absent, Reveals.OUTCOME_VALUE]
    recorded_at: Annotated[datetime | Absent, Reveals.OUTCOME_DATE]
    recorded_by: Annotated[str | Absent, Reveals.OUTCOME_DATE]


class OutcomePreview(Result, frozen=True):
    overwrites: Annotated[list[Overwrite] | Absent, Reveals.OUTCOME_COMPARISON]
    skipped_rows: Annotated[list[SkippedRow], Reveals.OUTCOME_STATUS]
    more_skipped_rows: Annotated[int, Reveals.OUTCOME_STATUS]
    fingerprint: Open[str]


def as_shown(outcome: Outcome, report: Report) -> tuple[str | float | None, float | Absent, date | Absent]:
    """Its status or value, its days and its date."""
    days = ABSENT if report.days is None else report.days
    return report.status or _in_words(outcome, report.value), days, report.on or ABSENT


def _in_words(outcome: Outcome, value: float | str | None) -> float | str | None:
    if value is None or isinstance(value, str):
        return value
    written = _TIMED_VALUES[value] if outcome.timed else outcome.written(value)
    return written if isinstance(written, str) else value


def preview_of(context: TrialContext, which: int, found: ReadOutcomes, review: Review) -> OutcomePreview:
    """`which` is an index into the protocol's outcomes."""
    overwrites, outcome = [], context.protocol.outcomes[which]
    for index, old in review.replaced.items():
        row, new = found.rows[index], found.reports[index]
        days = ABSENT if old.days is None else old.days
        stored = old.status, _in_words(outcome, old.value), days, old.recorded_at, old.recorded_by
        in_the_file = row, new.participant, *as_shown(outcome, new)
        overwrites.append(Overwrite(*(in_the_file + stored)))
    withdrawn = [
        SkippedRow(found.rows[index], found.reports[index].participant, "withdrawn")
        for index in review.kept_withdrawn
    ]
    # An export may have a million rows of other events. Withdrawals are the least expected, so they go first.
    skipped = chain(withdrawn, found.skipped_rows())
    listed = sorted(islice(skipped, MOST_ROWS_LISTED), key=lambda each: each.row)
    more = sum(1 for _ in skipped)
    preview = OutcomePreview(overwrites or ABSENT, listed, more, _fingerprint(context, which, review))
    return disclose(context, preview, _READ)


def require_as_shown(context: TrialContext, which: int, fingerprint: str | None, review: Review) -> None:
    """An import that would store nothing is let through, so that sending one twice is no error."""
    if not fingerprint or not review.changes:
        return
    if fingerprint != (current := _fingerprint(context, which, review)) and review.replaced:
        # The refusal tells that the file differs from what is stored, which would test a guess unrecorded.
        disclose(context, [], _READ, also=Reveals.OUTCOME_COMPARISON)
    require_as_previewed(fingerprint, current)


def _fingerprint(context: TrialContext, which: int, review: Review) -> str:
    """A replaced outcome counts by its entry, so one that was corrected again since is noticed too."""
    replaced = [(each.sequence, each.entry) for each in review.replaced.values()]
    return fingerprint_of(context, which, list(review.changes.items()), replaced, review.kept_withdrawn)
