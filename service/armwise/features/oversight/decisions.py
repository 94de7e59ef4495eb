"""The committee's decisions on a look that waits for it, or for its outcomes."""

from collections.abc import Sequence
from copy import copy
from datetime import date
from typing import Annotated

from armwise.errors import Invalid
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.previews import fingerprint_of, require_as_previewed
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, TrialView, plan_view, trial_view
from armwise.storage import facts
from armwise.trial import events, machine
from armwise.trial.committee import closed_for_efficacy
from armwise.trial.state import TrialState


class ArmAfterDecision(Result, frozen=True):
    id: Open[str]
    name: Open[str]
    status_before: Annotated[str, Reveals.OPEN_ARMS]
    status: Annotated[str, Reveals.LOOK]
    share_before: Annotated[float | Absent, Reveals.SHARES]
    share: Annotated[float | Absent, Reveals.LOOK]


class DecisionPreview(Result, frozen=True):
    """The trial as a decision would leave it."""

    arms: Annotated[list[ArmAfterDecision], Reveals.LOOK]
    by_covariates: Annotated[bool, Reveals.LOOK]
    status: Annotated[str, Reveals.LOOK]
    paused_because: Annotated[str | None, Reveals.LOOK]
    drops: Annotated[list[str], Reveals.LOOK]
    closes: Annotated[list[str], Reveals.LOOK]
    ends_enrolment: Annotated[bool, Reveals.LOOK]
    ends_looks: Annotated[bool, Reveals.LOOK]
    fingerprint: Annotated[str, Reveals.LOOK]


def preview_decision(
    service: Service,
    actor: Actor,
    trial_id: str,
    number: int,
    meeting_date: date | None = None,
    keep_arms: Sequence[str] | None = None,
    end: bool = False,
) -> DecisionPreview:
    """What `decide` would do. It changes nothing, and refuses what `decide` would refuse."""
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        return disclose(context, preview_of(context, number, meeting_date, keep_arms, end), "looks")


def decide(
    service: Service,
    actor: Actor,
    trial_id: str,
    number: int,
    reason: str,
    meeting_date: date,
    keep_arms: Sequence[str] | None = None,
    end: bool = False,
    fingerprint: str | None = None,
) -> PlanView:
    """Approve the look as it stands or, with `keep_arms`, override it. Returns the new plan.

    With a preview's `fingerprint`, it does just what that preview showed, or nothing.
    """
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        preview = preview_of(transaction, number, meeting_date, keep_arms, end)
        require_as_previewed(fingerprint, preview.fingerprint)
        (published,) = transaction.apply(_decided(transaction, number, reason, meeting_date, keep_arms, end))
    return plan_view(transaction, published)


def preview_of(
    context: TrialContext,
    number: int,
    meeting_date: date | None = None,
    keep_arms: Sequence[str] | None = None,
    end: bool = False,
) -> DecisionPreview:
    decided = _decided(context, number, "", meeting_date or context.now.date(), keep_arms, end)
    return difference(context, trial_after(context, decided), number, keep_arms is None)


def trial_after(context: TrialContext, *happenings: events.Event) -> TrialState:
    """The state machine applies the events to a copy of the trial, so a preview has no rules of its own."""
    after = copy(context.trial)
    stamp = machine.Stamp(after.ledger_length + 1, context.now, context.actor.name, machine.EDITION)
    for event in happenings:
        _apply(after, event, stamp)
    return after


def difference(context: TrialContext, after: TrialState, *question: object) -> DecisionPreview:
    """The fingerprint also stands for the `question`."""
    now = context.now
    old, new, status = context.plan, after.plan, after.status_at(now)
    assert new is not None
    arms = [
        ArmAfterDecision(
            arm.id,
            arm.name,
            old.statuses[index],
            new.statuses[index],
            share_before=ABSENT if old.rule else old.shares[index],
            share=new.shares[index] if after.recruiting and not new.rule else ABSENT,
        )
        for index, arm in enumerate(after.arms)
    ]
    leaving = [arm.id for arm in arms if arm.status == "dropped" != arm.status_before]
    succeeded = [after.arm_ids[arm] for arm in closed_for_efficacy(context.look(after.looks))]
    return DecisionPreview(
        arms,
        by_covariates=new.rule is not None,
        status=status,
        paused_because=after.obstacle(now) if after.recruiting else None,
        drops=[id for id in leaving if id not in succeeded],
        closes=[id for id in leaving if id in succeeded],
        ends_enrolment=context.trial.recruiting and not after.recruiting,
        ends_looks=not after.adapting,
        fingerprint=fingerprint_of(context, *question, old, new, status, after.adapting),
    )


def _decided(
    context: TrialContext,
    number: int,
    reason: str,
    meeting_date: date,
    keep_arms: Sequence[str] | None,
    end: bool,
) -> events.Decided:
    if end and keep_arms is None:
        raise Invalid({"keep_arms": ["Only an override ends enrolment by choice. Name the arms to keep."]})
    look = facts.looks.one(context.connection, context.trial.id, "number", number)
    override = None if keep_arms is None else events.Override(list(keep_arms), end)
    return events.Decided(number, look, meeting_date, reason, override)


def _apply(state: TrialState, event: events.Event, stamp: machine.Stamp) -> None:
    for sequel in machine.apply(state, event, stamp).then:
        _apply(state, sequel, stamp)


def approve_short_data(service: Service, actor: Actor, trial_id: str, reason: str) -> TrialView:
    """Let the overdue look run on the outcomes that there are."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        trial = transaction.trial
        if not (trial.look_overdue and trial.short_data_boundary == trial.overdue_boundary):
            transaction.apply(events.ShortDataApproved(reason))
    return trial_view(transaction)
