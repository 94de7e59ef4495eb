"""Checking, before any draw, a participant who may not have every arm."""

from collections.abc import Sequence

from armwise.features.participants.refusals import require_as_any_refusal
from armwise.protocol.fields import listed
from armwise.protocol.participant import Participant
from armwise.runtime.context import TrialContext
from armwise.runtime.previews import OutOfDate
from armwise.trial.platforms.eligibility import require_two_arms


def check_arms(context: TrialContext, newcomers: Sequence[Participant]) -> None:
    """In a blinded trial it goes only by the protocol and its amendments, so its refusals need no record."""
    trial, plan = context.trial, context.trial.plan_in_effect
    arms = trial.amendments.platform.not_closed(context.protocol)
    if plan and not context.protocol.blinded:
        arms = {arm for arm, is_open in enumerate(plan.open_arms) if is_open}
    for who in newcomers:
        require_two_arms(context.protocol, trial.amendments.platform, who, arms)
    require_as_any_refusal(context, newcomers)


def require_arms_considered(context: TrialContext, arms_known: int | None) -> None:
    """`arms_known` is how many the trial had when a form asked which to exclude. Looks play no part."""
    if arms_known is None:
        return
    trial, offered = context.trial, context.trial.amendments.platform.not_closed(context.protocol)
    if new := [trial.arms[arm].name for arm in range(len(trial.arms))[arms_known:] if arm in offered]:
        raise OutOfDate(
            f"Nobody was randomised, because the trial has added {listed(new)} since this form was opened. "
            "Tick any arm that this participant must not be given, and check the details again."
        )
