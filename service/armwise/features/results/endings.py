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
        informed=cause in UNPLANNED_ENDINGS
        and (_held_by_the_committee(context, events) or _ender_had_seen(context)),
        dropped=dropped_in(plan),
        open_arms=[arm for arm, is_open in enumerate(plan.open_arms) if is_open],
        ever_suspended=any(each.action == records.SUSPENDED for each in events),
    )


def _held_by_the_committee(context: TrialContext, events: list[ReadableEntry]) -> bool:
    """Then the committee chose where enrolment ended, whoever made that final."""
    holds = [
        each
        for each in events
        if each.action in (records.PAUSED, records.RESUMED) and not each.details["site"]
    ]
    paused = bool(holds) and holds[-1].action == records.PAUSED and holds[-1].details["by_committee"]
    return paused or context.plan.lacks_arms(context.protocol.control_index)


def _ender_had_seen(context: TrialContext) -> bool:
    """Whether whoever ended it could read the looks, or had read anything unblinded."""

    def first(action: str, through: int, actor: str | None = None) -> list[Sealed]:
        return entries.page(
            context.connection, context.trial.id, 0, through, 1, entries.Filter(action=action, actor=actor)
        )

    (end,) = first(records.ENROLMENT_ENDED, context.trial.ledger_length)
    # A stop's reason is hidden with the results if its author may read the looks.
    stops = first(records.STOPPED, end.sequence)
    return any(stop.results is not None for stop in stops) or bool(
        first(records.READ, end.sequence, readable(end, ()).actor)
    )
