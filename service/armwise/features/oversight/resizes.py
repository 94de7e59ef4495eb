"""The amendments to a trial's sample size, and which of them results may have chosen."""

from typing import NamedTuple

from armwise.errors import Conflict
from armwise.features.oversight.closing import by_someone_informed, latest_look_entry, recorded
from armwise.ledger import records
from armwise.ledger.entry import ReadableEntry, readable
from armwise.runtime.context import TrialContext


class Resize(NamedTuple):
    entry: int
    actor: str
    before: int
    after: int


def size_in(entry: ReadableEntry) -> int | None:
    return entry.details["change"].get("sample_size") if entry.action == records.AMENDED else None


def resizes(context: TrialContext) -> list[Resize]:
    size, found = context.protocol.sample_size, []
    for sealed in recorded(context, records.AMENDED):
        if after := size_in(entry := readable(sealed, ())):
            found.append(Resize(sealed.sequence, entry.actor, size, after))
            size = after
    return found


def informed_cuts(context: TrialContext, by_entry: int) -> list[Resize]:
    """Less those that were taken back for good before a look or review could show whether to keep them."""
    made = [each for each in resizes(context) if each.entry <= by_entry]

    def is_void(cut: Resize) -> bool:
        if made[-1].after < cut.before:
            return False
        undone = next(each.entry for each in made if each.entry > cut.entry and each.after >= cut.before)
        sights = *recorded(context, records.LOOK_TAKEN), *recorded(context, records.REVIEW_TAKEN)
        return not any(cut.entry < each.sequence < undone for each in sights)

    cuts = (each for each in made if each.after < each.before)
    return [cut for cut in cuts if by_someone_informed(context, cut.entry) and not is_void(cut)]


def require_no_choice_of_stages(context: TrialContext, size: int, informed: bool) -> None:
    """Of a rise to this size. A cut changes the stages, so results must not decide whether it is kept."""
    trial, look = context.trial, latest_look_entry(context)
    if not (look and context.protocol.schedule.by_enrolment):
        return
    since = [each for each in resizes(context) if each.entry > look]
    at_the_look = since[0].before if since else trial.sample_size
    ahead = (each.at for each in trial.boundaries_ahead() if isinstance(each.at, int))
    if (removed := next((at for at in ahead if at_the_look <= at < size), None)) is not None:
        raise Conflict(
            f"A cut removed the look at {removed:,}, and a look has run since. Bringing it back could raise "
            f"the error rate, so the sample size can now be at most {removed:,}."
        )
    standing = (
        cut for place, cut in enumerate(since) if all(each.after < cut.before for each in since[place:])
    )
    if informed and not all(by_someone_informed(context, each.entry) for each in standing):
        raise Conflict(
            "The sample size has been cut without sight of results since the latest look, so raising it in "
            "sight of them could raise the error rate. It can be raised only by someone who cannot see "
            "results, for reasons apart from them."
        )
