"""How a trial's enrolment ended, as its ledger tells."""

from armwise.ledger import records
from armwise.ledger.entry import ReadableEntry, Sealed, readable
from armwise.methods.plan import Plan
from armwise.protocol import Protocol
from armwise.runtime.context import TrialContext
from armwise.storage import entries
from armwise.trial.analysis.last_stage import Ending
from armwise.trial.facts import TakenLook
from armwise.trial.state import CLOSED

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
    lapsed = lapsed_look(context.protocol, events) is not None
    return Ending(
        at_a_look=cause in ENDINGS_AT_A_LOOK,
        informed=cause in UNPLANNED_ENDINGS
        and (lapsed or _held_knowingly(context) or _ender_had_seen(context)),
        dropped=dropped_in(plan),
        ever_suspended=context.trial.ever_suspended,
    )


def _held_knowingly(context: TrialContext) -> bool:
    """Then someone who could see results chose where enrolment ended, whoever made that final."""
    changes = [*_recorded(context, records.PAUSED), *_recorded(context, records.RESUMED)]
    informed: dict[int, str | None] = {}  # the place of each such hold, by its number
    for entry in sorted(changes, key=lambda each: each.sequence):
        _, _, action, details = readable(entry, ())
        if action == records.RESUMED:
            lifted = details.get("holds") or [each for each in informed if informed[each] == details["site"]]
            informed = {number: site for number, site in informed.items() if number not in lifted}
        elif _by_a_reader_of_looks(entry):
            informed[entry.sequence] = details["site"]
    trial, places = context.trial, set(informed.values())
    sites = {site for site in trial.amendments.sites(context.protocol) if trial.site_status(site) != CLOSED}
    return None in places or (bool(places) and sites <= places) or trial.lacks_arms


def _ender_had_seen(context: TrialContext) -> bool:
    """Whether it was stopped on the word of a reader of the looks, or ended by someone who had seen results.

    In an open trial, whoever enters outcomes can also see the arms.
    """
    (end,) = _recorded(context, records.ENROLMENT_ENDED)
    sights = [records.READ, records.EXPORTED, *[records.OUTCOMES_RECORDED] * (not context.protocol.blinded)]
    by_the_ender = (entries.Filter(action=action, actor=readable(end, ()).actor) for action in sights)
    return any(map(_by_a_reader_of_looks, _recorded(context, records.STOPPED))) or any(
        entries.page(context.connection, context.trial.id, 0, end.sequence, 1, only) for only in by_the_ender
    )


def lapsed_look(protocol: Protocol, events: list[ReadableEntry]) -> ReadableEntry | None:
    """The look that was still waiting for the committee when enrolment ended."""
    waiting = None
    for entry in events if protocol.approval == "committee" else ():
        if entry.action == records.ENROLMENT_ENDED:
            return waiting
        if entry.action in (records.LOOK_TAKEN, records.DECIDED):
            waiting = entry if entry.action == records.LOOK_TAKEN else None
    return None


def _by_a_reader_of_looks(hold: Sealed) -> bool:
    """The reason for a pause or a stop is hidden with the results if its author may read the looks."""
    return hold.results is not None


def _recorded(context: TrialContext, action: str) -> list[Sealed]:
    length = context.trial.ledger_length
    return entries.page(
        context.connection, context.trial.id, 0, length, length, entries.Filter(action=action)
    )
