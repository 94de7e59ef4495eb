"""Taking back an end that a look called for."""

from collections.abc import Sequence
from typing import Annotated

from armwise.errors import Conflict
from armwise.features.oversight.closing import is_stagewise_and_reviewed
from armwise.features.oversight.decisions import (
    DecisionPreview,
    difference,
    trial_after,
)
from armwise.features.oversight.holds import add_hold
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.previews import require_as_previewed
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.views import TrialView, trial_view
from armwise.trial import events
from armwise.trial.committee import closed_for_efficacy, standing_before
from armwise.trial.progress.due import readiness

_PAUSE = "Reopened with every arm. Suspend any that must not be given, and then resume."


class ReopeningPreview(Result, frozen=True):
    look: Open[int]
    effect: Annotated[DecisionPreview, Reveals.LOOK]
    shown_better: Annotated[list[str], Reveals.LOOK]  # kept, although the look's test of them stands
    boundaries_reached: Annotated[list[int], Reveals.LOOK]


class ReopeningChoice(Result, frozen=True):
    look: Open[int]
    arms: Annotated[list[str], Reveals.LOOK]  # that may be kept
    left: Annotated[list[str], Reveals.LOOK]
    closed: Annotated[list[str], Reveals.LOOK]  # by the look, for efficacy


def reopening_choice(service: Service, actor: Actor, trial_id: str) -> ReopeningChoice | None:
    """None if there is no end to take back."""
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        trial = context.trial
        if trial.obstacle_to_reopening:
            return None
        look = context.look(trial.looks)
        lists = standing_before(look), context.plan.remaining, closed_for_efficacy(look)
        arms, left, closed = ([trial.arm_ids[arm] for arm in each] for each in lists)
        return disclose(context, ReopeningChoice(trial.looks, arms, left, closed), "looks")


def preview_reopening(
    service: Service, actor: Actor, trial_id: str, keep_arms: Sequence[str] | None = None
) -> ReopeningPreview:
    """What `reopen` would do. It changes nothing, and refuses what `reopen` would refuse."""
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        return disclose(context, _preview(context, _reopened(context, "", keep_arms)), "looks")


def reopen(
    service: Service,
    actor: Actor,
    trial_id: str,
    reason: str,
    keep_arms: Sequence[str] | None = None,
    fingerprint: str | None = None,
) -> TrialView:
    """It restores no alpha and undoes no test. With a preview's `fingerprint`, it does just that."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        event = _reopened(transaction, reason, keep_arms)
        require_as_previewed(fingerprint, _preview(transaction, event).effect.fingerprint)
        pauses = _starts_paused(transaction)
        transaction.apply(event)
        if pauses:
            add_hold(transaction, None, _PAUSE)
    return trial_view(transaction)


def _reopened(context: TrialContext, reason: str, keep_arms: Sequence[str] | None) -> events.Reopened:
    trial = context.trial
    trial.require_activated()
    if obstacle := trial.obstacle_to_reopening:
        raise Conflict(obstacle)
    disclose(context, [], "looks", also=Reveals.LOOK)  # a refusal tells which arms the look left
    look = context.look(trial.looks)
    left_out = {trial.arm_ids[arm] for arm in standing_before(look)} - {
        *(keep_arms or (trial.arm_ids[arm] for arm in context.plan.remaining))
    }
    if left_out and is_stagewise_and_reviewed(context):
        raise Conflict(
            "A review has shown outcomes that the look did not count. Under the stagewise test, choosing "
            "arms by them would raise the error rate. Keep every arm. Enrolment stays paused until you "
            "resume it, so one can first be suspended for safety."
        )
    return events.Reopened(look, context.policy_state_after(look.number), reason, keep_arms)


def _starts_paused(context: TrialContext) -> bool:
    """An arm that was dropped for harm may be back. Whether any is plays no part, since sites see a pause."""
    end = context.trial.look_end
    return bool(end and end.ended_enrolment) and is_stagewise_and_reviewed(context)


def _preview(context: TrialContext, event: events.Reopened) -> ReopeningPreview:
    pause = [events.Paused(None, True, events.Reason(_PAUSE, informed=True))] * _starts_paused(context)
    look, after = event.look, trial_after(context, event, *pause)
    assert look is not None and after.plan is not None
    kept = (look.report["arms"][arm] for arm in after.plan.remaining)
    return ReopeningPreview(
        look.number,
        difference(context, after, "reopening", look.number),
        shown_better=[arm["id"] for arm in kept if arm.get("against_control", {}).get("rejected")],
        boundaries_reached=[each.boundary for each in readiness(after, context.roster(), context.now).waits],
    )
