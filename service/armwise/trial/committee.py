"""How a committee's decisions bear on the policy's."""

from collections.abc import Collection

from armwise.errors import Conflict, Invalid
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.protocol.fields import suggestion
from armwise.trial.looks import plan_from
from armwise.trial.state import TrialState


def state_under(state: Json, remaining: Collection[int], look: int) -> Json:
    """The policy's state after a look, with the arms that actually remain. An override makes them differ."""
    dropped_at = [0 if arm in remaining else at or look for arm, at in enumerate(state["dropped_at"])]
    return state | {"dropped_at": dropped_at}


def overridden(trial: TrialState, policy_state: Json, keep: Collection[str]) -> Json:
    """The policy's state after the latest look, if the committee keeps just these arms."""
    assert trial.plan is not None
    allowed = [trial.arm_ids[arm] for arm in trial.plan.remaining]
    for arm in keep:
        if arm not in allowed:
            raise Invalid(
                {"keep_arms": [f"{arm!r} is not one of the remaining arms. {suggestion(arm, allowed)}"]}
            )
    if not keep or trial.protocol.control not in (None, *keep):
        raise Invalid({"keep_arms": ["Keep at least one arm, and the control if there is one."]})
    return state_under(policy_state, set(map(trial.arm_index, keep)), trial.looks)


def plan_with_suspension(trial: TrialState, policy_state: Json, arm_id: str, suspend: bool) -> Plan:
    """The plan that follows from suspending an arm, or from reinstating it."""
    plan, arm = trial.plan, trial.arm_index(arm_id)
    assert plan is not None
    if plan.statuses[arm] != ("open" if suspend else "suspended"):
        raise Conflict(f"The arm {arm_id!r} is {plan.statuses[arm]}.")
    in_force = state_under(policy_state, plan.remaining, trial.looks_in_force)
    return plan_from(trial.rules, in_force, plan.suspended ^ {arm})
