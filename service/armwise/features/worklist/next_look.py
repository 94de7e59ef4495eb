"""What the next look is waiting for, as far as the reader may know."""

from datetime import datetime
from typing import Annotated, NamedTuple

from armwise.features.redcap import queries
from armwise.protocol.schedule import COUNTED_IN_GROUPS_OF
from armwise.runtime.context import TrialContext
from armwise.runtime.disclosure import sees
from armwise.runtime.readiness import readiness_of
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.trial.follow_up import FollowUp, contacted_for_looks, still_followed
from armwise.trial.progress.due import Contacts, Readiness, Wait
from armwise.trial.progress.tallies import events_tally, participants_tally
from armwise.trial.roster import Roster, from_microseconds
from armwise.trial.state import DRAFT, Boundary

_RECENT_PARTICIPANTS = 100  # whose pace of enrolment is projected forward
_FURTHEST_PROJECTION_DAYS = 36_500
_NO_ARMS = "No look runs while fewer than two arms are left. Looks go on if an arm is added."
_BY_GROUPS = f" That is counted each time the total on all arms reaches a multiple of {COUNTED_IN_GROUPS_OF}."


class NextLook(Result, frozen=True):
    boundary: Open[int]
    at: Open[int | datetime]
    waiting_for: Annotated[str, Reveals.OUTCOME_COUNT]
    explanation: Annotated[str, Reveals.OUTCOME_COUNT, Reveals.ENROLMENT_COUNT]
    expected_at: Annotated[datetime | None, Reveals.OUTCOME_COUNT, Reveals.ENROLMENT_COUNT]
    overdue: Annotated[bool, Reveals.OUTCOME_COUNT]
    events: Annotated[int | Absent, Reveals.EXACT_OUTCOME_COUNT]  # toward `at`
    controls: Annotated[int | Absent, Reveals.CONTROL_COUNT]  # likewise


class _Reason(NamedTuple):
    waiting_for: str
    explanation: str
    expected_at: datetime | None = None


def next_look(context: TrialContext, roster: Roster, exact: bool) -> NextLook | None:
    """`roster` is as the reader may see it: `exact`, or by groups."""
    trial = context.trial
    boundary = next(trial.boundaries_ahead(), None) if trial.status != DRAFT else None
    if boundary is None or not trial.can_reach(boundary):
        return None
    if not trial.adapting:
        if not (trial.recruiting and trial.lacks_arms and trial.takes_exclusions):
            return None
        return NextLook(boundary.number, boundary.at, *_Reason("arms", _NO_ARMS), False, ABSENT, ABSENT)
    events: int | Absent = ABSENT
    if exact and (index := trial.outcome_counted_at(boundary)) is not None:
        events = _events_counted(context, roster, index)
    controls: int | Absent = ABSENT
    if trial.counts_controls and sees(context.access, Reveals.CONTROL_COUNT):
        controls = participants_tally(trial, roster).count
    # Everyone is about to see a due look run, so that much is not told by groups.
    ready = readiness_of(context)
    reason = _hindrance(context, ready) or _lack(
        context, roster, boundary, ready if exact else readiness_of(context, roster), exact
    )
    return NextLook(boundary.number, boundary.at, *reason, trial.look_overdue, events, controls)


def _events_counted(context: TrialContext, roster: Roster, index: int) -> int:
    return events_tally(context.trial, FollowUp.of(context.protocol, roster, context.now, index)).count


def _hindrance(context: TrialContext, ready: Readiness) -> _Reason | None:
    """Anything but a lack of data."""
    trial = context.trial
    if trial.shut_by_restore:
        return _Reason("restore", "No look runs until a manager resumes the trial after its restore.")
    if trial.awaiting_committee_since:
        return _Reason("committee", f"The committee has yet to decide on look {trial.looks}.")
    if not ready.due:
        return None
    link = queries.find(context.connection, trial.id)
    if link and not link.approved:
        return _Reason("redcap", "The look is held until a manager approves the connection to REDCap.")
    if link and link.pulls.failure:
        return _Reason("redcap", f"The look is held until a pull from REDCap succeeds. {link.pulls.failure}")
    return _Reason("scheduler", "The look is due, and is about to run.", context.now)


def _lack(
    context: TrialContext, roster: Roster, boundary: Boundary, ready: Readiness, exact: bool
) -> _Reason:
    protocol, now = context.protocol, context.now
    if context.trial.counts_controls and not (ready.waits and sees(context.access, Reveals.CONTROL_COUNT)):
        return _of_controls(context, roster, boundary)
    if ready.waits and (wait := ready.waits[0]).counted < wait.needed:
        return _of_outcomes(wait, now, exact)
    if ready.waits and not contacted_for_looks(protocol):  # by groups, the missing can pass for recorded
        return _Reason("outcomes", "The look is waiting for outcomes.")
    if ready.waits and exact:
        return _Reason("contacts", " ".join(_of_contacts(context, roster, each) for each in ready.contacts))
    if ready.waits:
        return _Reason("contacts", f"The look runs once {_contact_rule(context, roster)}.")
    if isinstance(boundary.at, datetime):
        return _Reason("date", "The look's date has not come.", boundary.at)
    if (index := context.trial.outcome_counted_at(boundary)) is not None:
        return _of_events(context, roster, boundary.at, index, exact)
    reached_at = _projected(roster, boundary.at, now)
    if reached_at and not protocol.steering_outcome.timed:
        reached_at += protocol.steering_outcome.follow_up
    explanation = f"{len(roster):,} of the {boundary.at:,} participants that the look needs are enrolled."
    return _Reason("enrolment", explanation, reached_at)


def _of_controls(context: TrialContext, roster: Roster, boundary: Boundary) -> _Reason:
    """A blind reader is told the same before the count is reached and after."""
    needed = f"{boundary.at:,} participants on the control"
    if not sees(context.access, Reveals.CONTROL_COUNT):
        data = "contacts" if context.protocol.steering_outcome.timed else "outcomes"
        return _Reason("controls", f"The look runs at {needed}, once its {data} are in.")
    count = participants_tally(context.trial, roster).count
    return _Reason("controls", f"{count:,} of the {needed} that the look needs are enrolled.{_BY_GROUPS}")


def _of_outcomes(wait: Wait, now: datetime, exact: bool) -> _Reason:
    if wait.ready_at:
        return _Reason(
            "follow_up", "Enough outcomes are in, and count once follow-up has ended.", wait.ready_at
        )
    recorded = f"{wait.recorded:,}" if exact else f"At least {wait.recorded:,}"
    explanation = f"{recorded} of the {wait.needed:,} outcomes that the look needs are in."
    if not (exact or wait.recorded):
        explanation = f"The look is waiting for {wait.needed:,} outcomes."
    return _Reason("outcomes", explanation, wait.complete_at if wait.complete_at > now else None)


def _of_contacts(context: TrialContext, roster: Roster, contacts: Contacts) -> str:
    follow_up = FollowUp.of(context.protocol, roster, context.now, contacts.outcome)
    if contacts.heard_from >= contacts.needed:
        return f"No contact or event has been reported for {follow_up.outcome.name} yet."
    return (
        f"Of the {contacts.at_risk:,} at risk of {follow_up.outcome.name}, {contacts.heard_from:,} were "
        f"heard from in the last {follow_up.contact_days:g} days. The look needs {contacts.needed:,}."
    )


def _contact_rule(context: TrialContext, roster: Roster) -> str:
    """From the protocol alone."""
    protocol = context.protocol
    timed = (FollowUp.of(protocol, roster, context.now, index) for index in contacted_for_looks(protocol))
    return ", and ".join(
        f"{100 * protocol.schedule.min_outcomes:g}% of those at risk of {each.outcome.name} "
        f"have been heard from in the last {each.contact_days:g} days"
        for each in timed
    )


def _of_events(context: TrialContext, roster: Roster, needed: int, index: int, exact: bool) -> _Reason:
    """A blind reader is not even told that the count has been reached, since that would date an event."""
    protocol, counted = context.protocol, FollowUp.of(context.protocol, roster, context.now, index)
    where = " on the control" * protocol.schedule.on_the_control
    of = f"{needed:,} events ({counted.outcome.name}){where}"
    if not exact:
        return _Reason("events", f"The look runs at {of}, once {_contact_rule(context, roster)}.")
    explanation = (
        f"{_events_counted(context, roster, index):,} of the {of} that the look needs have been reported."
    )
    if index:
        explanation += _toward_the_end(context, roster)
    if where:
        explanation += _BY_GROUPS
    if not (context.trial.recruiting or still_followed(protocol, roster, context.now)):
        explanation += " Everyone's follow-up is over, so the trial can be closed without this look."
    return _Reason("events", explanation)


def _toward_the_end(context: TrialContext, roster: Roster) -> str:
    protocol = context.protocol
    events, final = _events_counted(context, roster, 0), protocol.schedule.final
    return f" So have {events:,} of the {final:,} ({protocol.outcome.name}) that end the trial."


def _projected(roster: Roster, count: int, now: datetime) -> datetime | None:
    recent = roster.assigned_at[-_RECENT_PARTICIPANTS:]
    if len(recent) < 2:
        return None
    gap, to_come = (now - from_microseconds(int(recent[0]))) / len(recent), count - len(roster)
    return now + gap * to_come if gap.days * to_come < _FURTHEST_PROJECTION_DAYS else None
