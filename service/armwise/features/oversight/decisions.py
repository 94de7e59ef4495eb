"""The committee's decisions on a look that waits for it, or for its outcomes."""

from collections.abc import Sequence
from datetime import date, timedelta

from armwise.errors import Conflict, Invalid
from armwise.features.trials.lifecycle import end_enrolment
from armwise.features.trials.plans import publish
from armwise.ledger import records
from armwise.methods.rules import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import changing
from armwise.runtime.service import Service
from armwise.runtime.views import plan_view, trial_view
from armwise.storage import facts
from armwise.trial.committee import overridden
from armwise.trial.looks import plan_from

# A meeting's date is local, and the service's is in UTC.
_TIME_ZONES = timedelta(days=1)


def decide(
    service: Service,
    actor: Actor,
    trial_id: str,
    number: int,
    reason: str,
    meeting_date: date,
    keep_arms: Sequence[str] | None = None,
    end: bool = False,
) -> Json:
    """Approve the look as it stands or, with `keep_arms`, override it. Returns the new plan."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        trial, rules = transaction.trial, transaction.rules
        look = facts.looks.one(transaction.connection, trial_id, "number", number)
        if look is None or number != trial.looks or trial.awaiting_committee_since is None:
            raise Conflict(f"Look {number} is not waiting for a decision.")
        if not (look.taken_at - _TIME_ZONES).date() <= meeting_date <= (transaction.now + _TIME_ZONES).date():
            raise Invalid(
                {"meeting_date": [f"Must be between the look, on {look.taken_at:%Y-%m-%d}, and today."]}
            )
        state, ends, override = look.state, look.ending is not None, None
        if keep_arms is not None:
            state, nothing_to_compare = overridden(rules, transaction.plan, state, number, keep_arms)
            ends, override = end or nothing_to_compare, {"keep_arms": list(keep_arms), "end_enrolment": end}
        transaction.record(records.decided(number, meeting_date.isoformat(), reason, override))
        trial.awaiting_committee_since = None
        published = publish(transaction, plan_from(rules, state, transaction.plan.suspended), number)
        if ends:
            end_enrolment(transaction, "look")
    return plan_view(transaction, published)


def approve_short_data(service: Service, actor: Actor, trial_id: str, reason: str) -> Json:
    """Let the overdue look run on the outcomes that there are."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        trial = transaction.trial
        if not trial.look_overdue:
            raise Conflict("No look is overdue, so there is nothing to approve.")
        if trial.short_data_boundary != trial.overdue_boundary:
            trial.short_data_boundary = trial.overdue_boundary
            transaction.record(records.short_data_approved(trial.overdue_boundary, reason))
            trial.wake(transaction.now)
    return trial_view(transaction)
