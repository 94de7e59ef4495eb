"""The rules for a trial as a whole: from its draft to its closure, with its clock and its restores."""

from dataclasses import replace
from itertools import islice

from armwise.errors import Conflict, Invalid
from armwise.trial import events, holds
from armwise.trial.clock_corrections import ClockCorrection
from armwise.trial.looks import first_state, plan_from
from armwise.trial.machine.dispatch import Applied, Stamp, rule
from armwise.trial.progress import locks
from armwise.trial.recovery import Restore
from armwise.trial.state import CLOSED, DRAFT, ENROLLING, FOLLOW_UP, TrialState

MOST_PRACTICE_DAYS = 36_500


@rule.register
def _registered(event: events.Registered, state: TrialState, stamp: Stamp) -> None:
    state.practice_days = 0.0 if event.practice else None
    state.adopt(event.protocol, None)


@rule.register
def _edited(event: events.Edited, state: TrialState, stamp: Stamp) -> None:
    if event.protocol.id != (trial_id := state.protocol.id):
        raise Invalid({"id": [f"A trial keeps its id, {trial_id!r}. Register a new trial instead."]})
    if state.status != DRAFT:
        raise Conflict("The protocol was frozen when the trial was activated.")
    state.adopt(event.protocol, None)


@rule.register
def _activated(event: events.Activated, state: TrialState, stamp: Stamp) -> Applied:
    rules, schedule = event.rules, state.protocol.schedule
    if state.status != DRAFT:
        raise Conflict("This trial has finished enrolling, and cannot be activated again.")
    if rules.protocol != state.protocol:
        raise Conflict("The draft was edited just now. Check it, then activate again.")
    if any(date <= stamp.at for date in islice(schedule.dates(), 1)):
        raise Conflict(f"The first date in schedule.at, {schedule.at[0]}, has passed. Edit the draft.")
    state.adopt(rules.protocol, rules)
    state.status, state.controls = ENROLLING, None if event.assignments_withheld else 0
    return Applied(then=[events.PlanPublished(plan_from(rules, first_state(rules)), look=None)])


@rule.register
def _clock_corrected(event: events.ClockCorrected, state: TrialState, stamp: Stamp) -> None:
    state.clock_corrections += (ClockCorrection(stamp.entry, state.enrolled, stamp.at),)
    state.recovery = state.recovery.put_back(stamp.at)
    if state.awaiting_committee_since:
        state.awaiting_committee_since = min(state.awaiting_committee_since, stamp.at)
    if state.first_locked_at:
        state.first_locked_at = min(state.first_locked_at, stamp.at)
    # A look that really is overdue will be reported again.
    state.overdue_boundary = min(state.overdue_boundary, state.boundaries_passed)


@rule.register
def _clock_moved(event: events.ClockMoved, state: TrialState, stamp: Stamp) -> None:
    state.require_practice()
    if not 0 < event.days <= MOST_PRACTICE_DAYS - (state.practice_days or 0):
        raise Invalid({"days": [f"The clock moves only forward, and by {MOST_PRACTICE_DAYS:,} days in all."]})
    state.practice_days = (state.practice_days or 0) + event.days


@rule.register
def _restored(event: events.Restored, state: TrialState, stamp: Stamp) -> None:
    if bool(event.secret_commitment) != state.under_way:
        raise Conflict("A restore commits to a new secret if the trial is under way, and only then.")
    restore = Restore(stamp.entry, stamp.at, event.backup_ends_at, state.enrolled, event.secret_commitment)
    state.recovery = state.recovery.restored(restore, state.recruiting, state.plan_number)
    if state.counting_events:
        state.recovery = replace(state.recovery, shut=True)


@rule.register
def _key_replaced(event: events.KeyReplaced, state: TrialState, stamp: Stamp) -> None:
    if bool(event.secret_commitment) != state.under_way:
        raise Conflict("A new key commits to a new secret if the trial is under way, and only then.")
    if event.secret_commitment:
        renewed = *state.recovery.renewed, (stamp.entry, event.secret_commitment)
        state.recovery = replace(state.recovery, renewed=renewed)


@rule.register
def _resumed_after_restore(event: events.ResumedAfterRestore, state: TrialState, stamp: Stamp) -> None:
    if not state.counting_events:
        state.require_recruiting()
    state.recovery, state.holds = state.recovery.resumed(), holds.outlasting(state.holds, None)


@rule.register
def _locked(event: events.Locked, state: TrialState, stamp: Stamp) -> None:
    locks.lock(state, event, stamp.at)


@rule.register
def _unlocked(event: events.Unlocked, state: TrialState, stamp: Stamp) -> None:
    locks.unlock(state)


@rule.register
def _closed(event: events.Closed, state: TrialState, stamp: Stamp) -> None:
    if state.status != FOLLOW_UP:
        raise Conflict("A trial is closed once, after its enrolment has ended.")
    locks.require_settled(state, event)
    if len(event.later_secrets) != len(state.recovery.later_commitments):
        raise Conflict("Closure reveals the secret of every restore, and no other.")
    state.status, state.locked, state.awaiting_committee_since = CLOSED, False, None
