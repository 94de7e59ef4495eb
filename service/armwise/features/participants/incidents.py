"""Recording mistakes and withdrawals. Nothing is erased."""

from datetime import datetime

from armwise.errors import Conflict, Invalid
from armwise.features.participants.enrolment import Enrolment, already_enrolled, check_one, enrolment_view
from armwise.features.participants.listing import show_participants
from armwise.features.participants.views import ParticipantView
from armwise.features.participants.withdrawals import give_up_outcomes, restore_outcomes
from armwise.ledger import records
from armwise.methods.numerics.arrays import Json
from armwise.methods.randomisers.interface import NO_DRAW
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialTransaction, changing
from armwise.runtime.disclosure import give_away
from armwise.runtime.results import Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial import events
from armwise.trial.codes import code_for
from armwise.trial.facts import Assignment, Incident
from armwise.trial.incidents import (
    ABOUT_WITHDRAWAL,
    FROM_DATA_USE,
    TAKEN_BACK,
    WITHDRAWAL,
    WITHDRAWAL_SCOPES,
    forbids_data_use,
    require_well_formed,
    standing_withdrawals,
    withdrawn_from,
)


def record_incident(
    service: Service,
    actor: Actor,
    trial_id: str,
    participant_id: str,
    kind: str,
    reason: str,
    details: Json,
    from_a_page: bool = False,
) -> ParticipantView:
    """The same again, for the same reason, is a retry. A page may be out of date, so it is asked for more."""
    with changing(service, actor, trial_id, Right.RECORD_OUTCOMES) as transaction:
        assignment = transaction.participant(participant_id, Right.RECORD_OUTCOMES)
        # Which withdrawal is meant is checked, and not stored.
        meant, details = (details.get("from"), {}) if kind == TAKEN_BACK else (None, details)
        require_well_formed(transaction.protocol, kind, details)
        transaction.trial.require_unlocked()
        earlier = facts.incidents.having(transaction.connection, trial_id, "sequence", [assignment.sequence])
        alike = [each for each in earlier if each.kind == kind or {each.kind, kind} == set(ABOUT_WITHDRAWAL)]
        is_retry = [(each.kind, each.details, each.reason) for each in alike[-1:]] == [
            (kind, details, reason)
        ]
        # Taking back another withdrawal for the same reason is no retry.
        if is_retry and meant in (None, withdrawn_from(alike[:-1])):
            if from_a_page:
                raise Conflict(f"{alike[-1].recorded_by} has recorded just this already.")
        elif kind == TAKEN_BACK:
            _take_back(transaction, assignment, standing_withdrawals(earlier), meant, reason)
        else:
            if kind == WITHDRAWAL and from_a_page:
                _require_no_narrower(withdrawn_from(earlier), details["from"])
            transaction.apply(events.IncidentRecorded(assignment.sequence, kind, details, reason))
            if kind == WITHDRAWAL:
                give_up_outcomes(transaction, assignment, details["from"], reason)
        return show_participants(transaction, [assignment])[0]


def _require_no_narrower(standing: str | None, scope: str) -> None:
    if standing and WITHDRAWAL_SCOPES.index(scope) < WITHDRAWAL_SCOPES.index(standing):
        raise Conflict("A wider withdrawal stands for this participant. If it is wrong, take it back first.")


def _take_back(
    transaction: TrialTransaction,
    assignment: Assignment,
    standing: list[Incident],
    meant: str | None,
    reason: str,
) -> None:
    if not standing:
        raise Conflict("No withdrawal stands for this participant, so there is none to take back.")
    *others, latest = standing
    if meant != latest.details["from"] and (meant or others):
        scope = latest.details["from"]
        raise Conflict(
            f"Only the latest withdrawal can be taken back, and that is now the one `from` {scope}."
        )
    transaction.apply(events.IncidentRecorded(assignment.sequence, TAKEN_BACK, {}, reason))
    if forbids_data_use(others):
        give_up_outcomes(transaction, assignment, FROM_DATA_USE, reason)
    else:
        restore_outcomes(transaction, assignment, latest, reason)


def record_emergency_allocation(
    service: Service,
    actor: Actor,
    trial_id: str,
    participant: Participant,
    arm: str,
    allocated_at: datetime,
    reason: str,
) -> Enrolment:
    """Enter someone given an arm by hand during an outage. It happened, so no pause or plan refuses it."""
    with changing(service, actor, trial_id, Right.RECORD_EMERGENCY) as transaction:
        protocol, trial = transaction.rules.protocol, transaction.trial
        # Whoever enters an arm knows it, so in a blinded trial that must be someone who may.
        right = Right.RESOLVE_CODES if protocol.blinded else Right.RECORD_EMERGENCY
        transaction.access.require(right)
        check_one(transaction, participant, right)
        index, new = trial.arm_index(arm), 0
        assignment = already_enrolled(transaction, [participant]).get(participant.id)
        if assignment and not assignment.randomised:
            give_away(
                transaction,
                Reveals.ARM_TO_GIVE if protocol.blinded else Reveals.ARM,
                "comparison of arms",
                assignment,
            )
        if assignment is None:
            transaction.trial.require_unlocked()
            _require_during_the_trial(transaction, allocated_at)
            sequence, new = trial.enrolled + 1, 1
            code = code_for(protocol, transaction.secrets, sequence)
            assignment = Assignment.of(
                participant,
                sequence,
                trial.plan_number,
                index,
                NO_DRAW,
                code,
                transaction.now,
                transaction.next_entry,
            )
            transaction.apply(events.AllocatedByHand(assignment, records.time_text(allocated_at), reason))
        elif assignment.randomised or assignment.arm != index:
            raise Conflict(f"Participant {participant.id!r} has an assignment already, which stands.")
    return enrolment_view(transaction, [assignment], new)


def _require_during_the_trial(transaction: TrialTransaction, allocated_at: datetime) -> None:
    if (
        allocated_at > transaction.now
        or facts.plan_in_force(transaction.connection, transaction.trial.id, allocated_at) is None
    ):
        raise Invalid({"allocated_at": ["Must be after the trial's activation, and not in the future."]})
