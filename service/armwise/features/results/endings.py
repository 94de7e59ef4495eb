"""How a trial's enrolment ended, as its ledger tells."""

from armwise.ledger import records
from armwise.ledger.entry import ReadableEntry, Sealed, readable
from armwise.methods.plan import Plan
from armwise.runtime.context import TrialContext
from armwise.storage import entries
from armwise.trial.facts import TakenLook
from armwise.trial.last_stage import Ending

# After these the look's own stage is the last. After any other, what is left may be one more.
ENDINGS_AT_A_LOOK = ("efficacy", "control_alone", "winner", "committee")
UNPLANNED_ENDINGS = ("stopped", "closure")


def ending_of(events: list[ReadableEntry], look: TakenLook | None) -> str | None:
    """A look's reason, `committee`, or the ledger's cause."""
    cause = next((each.details["cause"] for each in events if each.action == records.ENROLMENT_ENDED), None)
    if cause != "look" or look is None:
        return cause
    decisions = [each.details for each in events if each.action == records.DECIDED]
    overridden = any(each["look"] == look.number and each["override"] for each in decisions)
    return "committee" if overridden else look.ending


def dropped_in(plan: Plan) -> list[int]:
    return [arm for arm, status in enumerate(plan.statuses) if status == "dropped"]


def how_it_ended(context: TrialContext, events: list[ReadableEntry], look: TakenLook | None) -> Ending:
    cause, plan = ending_of(events, look), context.plan
    return Ending(
        at_a_look=cause in ENDINGS_AT_A_LOOK,
        informed=cause in UNPLANNED_ENDINGS and (_held_knowingly(context) or _ender_had_seen(context)),
        dropped=dropped_in(plan),
        open_arms=[arm for arm, is_open in enumerate(plan.open_arms) if is_open],
        ever_suspended=context.trial.ever_suspended,
    )


def _held_knowingly(context: TrialContext) -> bool:
    """Then someone who could see results chose where enrolment ended, whoever made that final."""
    changes = [*_recorded(context, records.PAUSED), *_recorded(context, records.RESUMED)]
    informed: set[int] = set()
    for entry in sorted(changes, key=lambda each: each.sequence):
        _, _, action, details = readable(entry, ())
        if not details["site"] and action == records.RESUMED:
            informed -= set(details.get("holds", informed))
        elif not details["site"] and _by_a_reader_of_looks(entry):
            informed.add(entry.sequence)
    return bool(informed) or context.trial.lacks_arms


def _ender_had_seen(context: TrialContext) -> bool:
    """Whether it was stopped by a reader of the looks, or ended by someone who had read unblinded data."""
    (end,) = _recorded(context, records.ENROLMENT_ENDED)
    reads = entries.Filter(action=records.READ, actor=readable(end, ()).actor)
    return any(map(_by_a_reader_of_looks, _recorded(context, records.STOPPED))) or bool(
        entries.page(context.connection, context.trial.id, 0, end.sequence, 1, reads)
    )


def _by_a_reader_of_looks(hold: Sealed) -> bool:
    """The reason for a pause or a stop is hidden with the results if its author may read the looks."""
    return hold.results is not None


def _recorded(context: TrialContext, action: str) -> list[Sealed]:
    length = context.trial.ledger_length
    return entries.page(
        context.connection, context.trial.id, 0, length, length, entries.Filter(action=action)
    )
