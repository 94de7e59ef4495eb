"""The committee's decisions on a look that waits for it, or for its outcomes."""

from collections.abc import Sequence
from datetime import date

from armwise.runtime.access import Actor, Right
from armwise.runtime.context import changing
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, TrialView, plan_view, trial_view
from armwise.storage import facts
from armwise.trial import events


def decide(
    service: Service,
    actor: Actor,
    trial_id: str,
    number: int,
    reason: str,
    meeting_date: date,
    keep_arms: Sequence[str] | None = None,
    end: bool = False,
) -> PlanView:
    """Approve the look as it stands or, with `keep_arms`, override it. Returns the new plan."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        look = facts.looks.one(transaction.connection, trial_id, "number", number)
        override = None if keep_arms is None else events.Override(list(keep_arms), end)
        (published,) = transaction.apply(events.Decided(number, look, meeting_date, reason, override))
    return plan_view(transaction, published)


def approve_short_data(service: Service, actor: Actor, trial_id: str, reason: str) -> TrialView:
    """Let the overdue look run on the outcomes that there are."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        trial = transaction.trial
        if not (trial.look_overdue and trial.short_data_boundary == trial.overdue_boundary):
            transaction.apply(events.ShortDataApproved(reason))
    return trial_view(transaction)
