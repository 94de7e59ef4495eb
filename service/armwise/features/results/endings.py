"""How a trial ended, as its ledger tells, and whether its data are final."""

from armwise.features.oversight.closing import (
    by_a_reader_of_looks,
    by_someone_informed,
    had_seen_results,
    recorded,
    reviewed_since_the_last_look,
    was_reopened,
)
from armwise.features.oversight.resizes import Resize, informed_cuts, resizes, size_in
from armwise.ledger import records
from armwise.ledger.entry import ReadableEntry, readable
from armwise.methods.analysis.substudies import ends_closed_arms
from armwise.methods.plan import Plan
from armwise.methods.versions import method_numbered
from armwise.protocol import Protocol
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.trial.analysis.last_stage import Ending
from armwise.trial.facts import TakenLook
from armwise.trial.follow_up import still_followed, unsettled
from armwise.trial.platforms.changes import ClosedArm
from armwise.trial.progress.due import readiness
from armwise.trial.roster import Roster
from armwise.trial.state import CLOSED

# After these the look's own stage is the last. After any other, what is left may be one more.
ENDINGS_AT_A_LOOK = ("efficacy", "control_alone", "winner", "equivalence", "futility", "committee", "final")
ENDS = (records.LOCKED, records.CLOSED)  # the first of these ends follow-up and looks
UNPLANNED_ENDINGS = ("stopped", "closure")


def standing(events: list[ReadableEntry]) -> list[ReadableEntry]:
    """Without the ends that the committee took back, which are all those at a look before a reopening."""
    last = max((index for index, each in enumerate(events) if each.action == records.REOPENED), default=0)
    return [each for index, each in enumerate(events) if index >= last or not is_end_at_a_look(each)]


def is_end_at_a_look(entry: ReadableEntry) -> bool:
    return entry.action == records.LOOKS_ENDED or (
        entry.action == records.ENROLMENT_ENDED and entry.details["cause"] == "look"
    )


def ending_of(events: list[ReadableEntry], look: TakenLook | None) -> str | None:
    """A look's reason, `committee`, or the ledger's cause."""
    events = standing(events)
    cause = next((each.details["cause"] for each in events if each.action == records.ENROLMENT_ENDED), None)
    if any(each.action == records.LOOKS_ENDED for each in events):
        cause = "look"
    if cause != "look" or look is None:
        return "closure" if _closure_that_cut_short(events) else cause
    decisions = [each.details for each in events if each.action == records.DECIDED]
    overridden = any(each["look"] == look.number and each["override"] for each in decisions)
    return "committee" if overridden and look.ending != "final" else look.ending


def _closure_that_cut_short(events: list[ReadableEntry]) -> ReadableEntry | None:
    """Or the lock that did."""
    return next((each for each in events if each.action in ENDS and each.details.get("cuts_short")), None)


def data_are_final(
    context: TrialContext, roster: Roster, events: list[ReadableEntry], look: TakenLook | None
) -> bool:
    """Whether the analysis may now make its last test."""
    trial, protocol, now = context.trial, context.protocol, context.now
    if trial.recruiting:
        return False
    if not protocol.outcome.timed:
        return not roster.pending
    if trial.status == CLOSED or trial.first_locked_at:
        return True
    if ending_of(events, look) in ENDINGS_AT_A_LOOK:
        return not unsettled(protocol, roster, now)
    # A look that has yet to run or to be decided on could still end the trial, and so change that test.
    look_to_come = (
        trial.awaiting_committee_since or trial.shut_by_restore or readiness(trial, roster, now).waits
    )
    return not (look_to_come or still_followed(protocol, roster, now))


def dropped_in(plan: Plan) -> list[int]:
    return [arm for arm, status in enumerate(plan.statuses) if status == "dropped"]


def arms_cut_off(context: TrialContext) -> list[str]:
    """Those that stayed in the trial's stages while nobody was given them."""
    trial, protocol = context.trial, context.protocol
    closed = () if ends_closed_arms(protocol, method_numbered(context.rules.method)) else trial.closed_arms
    plans = facts.plans.page(context.connection, trial.id, 0, None) if trial.ever_suspended else ()
    suspended = (arm for each in plans for arm in each.plan.suspended)
    return [protocol.arm_ids[arm] for arm in {*suspended, *closed}]


def how_it_ended(context: TrialContext, events: list[ReadableEntry], look: TakenLook | None) -> Ending:
    cause, plan = ending_of(events, look), context.plan
    lapsed = lapsed_look(context.protocol, events) is not None
    trial, protocol = context.trial, context.protocol
    closed, own_ends = trial.closed_arms, ends_closed_arms(protocol, method_numbered(context.rules.method))
    cuts = informed_cuts(context, trial.ledger_length) if cause == "sample_size" else []
    return Ending(
        at_a_look=cause in ENDINGS_AT_A_LOOK,
        # After a reopening everyone knows that a look called for an end, so no stop is blind.
        informed=bool(cuts)
        or (
            cause in UNPLANNED_ENDINGS
            and (
                lapsed
                or was_reopened(context)
                or _held_knowingly(context)
                or _ender_had_seen(context, events)
            )
        ),
        dropped=sorted({*dropped_in(plan), *closed} if own_ends else {*dropped_in(plan)} - closed.keys()),
        ever_suspended=trial.ever_suspended or bool(closed) or context.roster().has_exclusions,
        resized=bool(resizes(context)),
        raised_from=size_before_a_rise(context),
        raised_to=size_raised_to(context, trial.ledger_length),
        after_a_review=reviewed_since_the_last_look(context, _chosen_at(context, cause, cuts)),
    )


def _chosen_at(context: TrialContext, cause: str | None, cuts: list[Resize]) -> int:
    """The entry at which someone chose the end, or zero. A later review played no part in it."""
    if cause == "stopped":
        return recorded(context, records.ENROLMENT_ENDED)[-1].sequence
    if cause == "closure":
        ends = (each.sequence for action in ENDS for each in recorded(context, action))
        return min(ends, default=context.trial.ledger_length)
    return cuts[-1].entry if cuts else 0


def size_raised_to(context: TrialContext, by_entry: int) -> int | None:
    largest = max((each.after for each in resizes(context) if each.entry <= by_entry), default=0)
    return largest if largest > context.protocol.sample_size else None


def size_before_a_rise(context: TrialContext, since: int = 0) -> int | None:
    """The size at a look since this entry, the first that a rise followed.

    A cut that is taken back before the next look is no rise. Under other schedules every rise is blind.
    """
    if not ((made := resizes(context)) and context.protocol.schedule.by_enrolment):
        return None
    looks = [each.sequence for each in recorded(context, records.LOOK_TAKEN) if each.sequence > since]
    at_the_look, previous = None, 0
    for resize in made:
        if any(previous < look < resize.entry for look in looks):
            at_the_look = resize.before
        if at_the_look and resize.after > at_the_look:
            return at_the_look
        previous = resize.entry
    return None


def size_by(protocol: Protocol, events: list[ReadableEntry]) -> int:
    """The sample size, as these entries left it."""
    return next(filter(None, map(size_in, reversed(events))), protocol.sample_size)


def resized_on_sight(context: TrialContext) -> bool:
    """Frozen weights allow for a change that follows a look, but not the outcomes of the stage under way."""
    return any(had_seen_results(context, each.actor, each.entry) for each in resizes(context))


def _held_knowingly(context: TrialContext) -> bool:
    """Then someone who could see results chose where enrolment ended, whoever made that final."""
    trial, places = context.trial, _places_held_knowingly(context, context.trial.ledger_length)
    sites = {site for site in trial.amendments.sites(context.protocol) if trial.site_status(site) != CLOSED}
    return (
        None in places
        or (bool(places) and sites <= places)
        or context.plan.lacks_arms(context.protocol.control_index)
    )


def closed_knowingly(context: TrialContext, closure: ClosedArm, before: Plan) -> bool:
    """Whether results may have chosen where an arm ended, whoever made that final.

    Only what came before the closure counts, so that the arm's result stays as it is.
    """
    return (
        by_someone_informed(context, closure.entry)
        or not before.suspended.isdisjoint({closure.arm, context.protocol.control_index})
        or bool(_places_held_knowingly(context, closure.entry))
        or any(each.sequence < closure.entry for each in recorded(context, records.REOPENED))
        or _withheld_knowingly(context, closure)
    )


def _withheld_knowingly(context: TrialContext, closure: ClosedArm) -> bool:
    """Whether a site's limit, set by someone informed, was keeping the arm or the control from it."""
    protocol, limits = context.protocol, {}
    for entry in recorded(context, records.AMENDED):
        if entry.sequence < closure.entry and (
            limit := readable(entry, ()).details["change"].get("site_arms")
        ):
            limits[limit["site"]] = limit["arms"], entry.sequence
    compared = {protocol.arm_ids[closure.arm], protocol.control}
    return any(
        arms is not None and not compared <= set(arms) and by_someone_informed(context, number)
        for arms, number in limits.values()
    )


def _places_held_knowingly(context: TrialContext, by_entry: int) -> set[str | None]:
    """The sites that readers of the looks were then holding, with None for the whole trial."""
    changes = [*recorded(context, records.PAUSED), *recorded(context, records.RESUMED)]
    changes = [each for each in changes if each.sequence <= by_entry]
    informed: dict[int, str | None] = {}  # the place of each such hold, by its number
    for entry in sorted(changes, key=lambda each: each.sequence):
        _, _, action, details, _ = readable(entry, ())
        if action == records.RESUMED:
            lifted = details.get("holds") or [each for each in informed if informed[each] == details["site"]]
            informed = {number: site for number, site in informed.items() if number not in lifted}
        elif by_a_reader_of_looks(entry):
            informed[entry.sequence] = details["site"]
    return set(informed.values())


def _ender_had_seen(context: TrialContext, events: list[ReadableEntry]) -> bool:
    """Whether enrolment or follow-up was cut short by someone who had seen results, or on their word."""
    ends = recorded(context, records.ENROLMENT_ENDED)
    chosen = [end for end in ends if readable(end, ()).details["cause"] in UNPLANNED_ENDINGS]
    if closure := _closure_that_cut_short(events):
        if closure.details["informed"]:
            return True
        chosen += recorded(context, closure.action)[:1]
    return any(map(by_a_reader_of_looks, recorded(context, records.STOPPED))) or any(
        had_seen_results(context, readable(end, ()).actor, end.sequence) for end in chosen
    )


def lapsed_look(protocol: Protocol, events: list[ReadableEntry]) -> ReadableEntry | None:
    """The look that was still waiting for the committee when looks came to an end."""
    waiting, ends = None, ENDS if protocol.schedule.by_events else (records.ENROLMENT_ENDED,)
    for entry in standing(events) if protocol.approval == "committee" else ():
        if entry.action in ends:
            return waiting
        if entry.action in (records.LOOK_TAKEN, records.DECIDED):
            waiting = entry if entry.action == records.LOOK_TAKEN else None
    return None


def why_it_lapsed(protocol: Protocol, locked: bool) -> str:
    if not protocol.schedule.by_events:
        return "enrolment ended"
    return "the data were locked" if locked else "the trial was closed"


def unlock_caution(context: TrialContext) -> str | None:
    if not (unlocks := recorded(context, records.UNLOCKED)):
        return None
    since = facts.outcomes.c.entry > unlocks[0].sequence, facts.outcomes.c.approval_reference.is_(None)
    changes = facts.outcomes.page(context.connection, context.trial.id, 0, None, *since)
    times = "once" if len(unlocks) == 1 else f"{len(unlocks)} times"
    knew = any(had_seen_results(context, readable(each, ()).actor, each.sequence) for each in unlocks)
    return (
        f"The data were unlocked {times} after they had been locked. Changes to outcomes between the first "
        f"lock and closure: {len(changes):,}." + " Someone who unlocked them had seen unblinded data." * knew
    )
