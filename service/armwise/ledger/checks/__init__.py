"""What must be true of each action in a trial's ledger."""

from collections.abc import Sequence

from armwise.ledger import records
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.checks import (
    adaptation,
    interventions,
    kits,
    lifecycle,
    participants,
    proposals,
    redcap,
    restores,
)
from armwise.ledger.history import Check, History
from armwise.trial.facts import Fact

CHECKS: dict[str, Check] = {
    records.REGISTERED: lifecycle.drafted,
    records.EDITED: lifecycle.drafted,
    records.ACTIVATED: lifecycle.activated,
    records.ENROLMENT_ENDED: lifecycle.enrolment_ended,
    records.LOOKS_ENDED: lifecycle.looks_ended,
    records.LOCKED: lifecycle.locked,
    records.UNLOCKED: interventions.unlocked,
    records.CLOSED: lifecycle.closed,
    records.EXPORTED: lifecycle.exported,
    records.CLOCK_MOVED: lifecycle.clock_moved,
    records.TRUTH_ASSUMED: lifecycle.truth_assumed,
    records.KITS_LISTED: kits.listed,
    records.KITS_SENT: kits.sent,
    records.KITS_IN_DOUBT: kits.in_doubt,
    records.KITS_RECEIVED: kits.received,
    records.KITS_SET_ASIDE: kits.set_aside,
    records.KITS_RECALLED: kits.recalled,
    records.KITS_GIVEN: kits.given,
    records.REVIEW_TAKEN: lifecycle.review_taken,
    records.READ: lifecycle.read,
    records.ENROLLED: participants.enrolled,
    records.REFUSED: participants.refused,
    records.REFUSAL_RELEASED: participants.refusal_released,
    records.OUTCOMES_RECORDED: participants.outcomes_recorded,
    records.EMERGENCY_ALLOCATION: participants.emergency_allocation,
    records.INCIDENT: participants.incident,
    records.UNBLINDED: participants.unblinded,
    records.PLAN_PUBLISHED: adaptation.plan_published,
    records.LOOK_TAKEN: adaptation.look_taken,
    records.RULE_KEPT: adaptation.rule_kept,
    records.LOOK_OVERDUE: adaptation.look_overdue,
    records.SHORT_DATA_APPROVED: adaptation.short_data_approved,
    records.DECIDED: interventions.decided,
    records.REOPENED: interventions.reopened,
    records.PROPOSED: proposals.proposed,
    records.PROPOSAL_APPROVED: proposals.decided,
    records.PROPOSAL_REJECTED: proposals.decided,
    records.AMENDED: interventions.amended,
    records.PAUSED: interventions.held,
    records.RESUMED: interventions.held,
    records.CLOCK_CORRECTED: interventions.clock_corrected,
    records.STOPPED: interventions.stopped,
    records.SUSPENDED: interventions.suspension,
    records.REINSTATED: interventions.suspension,
    records.RESTORED: restores.restored,
    records.KEY_REPLACED: restores.key_replaced,
    records.LOST_ENTERED: restores.lost_entered,
    records.RESUMED_AFTER_RESTORE: restores.resumed,
    records.REDCAP_CONNECTED: redcap.connected,
    records.REDCAP_APPROVED: redcap.approved,
    records.REDCAP_DISCONNECTED: redcap.disconnected,
    records.PULLED: redcap.pulled,
    records.PULL_FAILED: redcap.pull_failed,
    records.WRITTEN_BACK: redcap.written_back,
    records.LOOK_HELD: redcap.look_held,
}


def replay(history: History, entry: Opened) -> Sequence[Fact]:
    action = entry.record.action
    if action not in CHECKS:
        raise Broken(f"This program does not know the action {action!r}.")
    if (action == records.REGISTERED) != (entry.sequence == 1):
        raise Broken("A ledger starts with the trial's registration, and has only one.")
    return history.replay(entry, CHECKS[action])
