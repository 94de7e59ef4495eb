"""How a committee's decisions bear on the policy's."""

from collections.abc import Collection

from armwise.errors import Conflict, Invalid
from armwise.methods.plan import Plan
from armwise.methods.rules import Json, Rules
from armwise.protocol.fields import suggestion
from armwise.trial.looks import plan_from


def state_under(state: Json, remaining: Collection[int], look: int) -> Json:
    """The policy's state after a look, with the arms that actually remain. An override makes them differ."""
    dropped_at = [0 if arm in remaining else at or look for arm, at in enumerate(state["dropped_at"])]
    return state | {"dropped_at": dropped_at}


def overridden(rules: Rules, plan: Plan, state: Json, look: int, keep: Collection[str]) -> tuple[Json, bool]:
    """The state if the committee keeps just these arms, and whether that leaves nothing to enrol for."""
    protocol = rules.protocol
    allowed = [protocol.arm_ids[arm] for arm in plan.remaining]
    for arm in keep:
        if arm not in allowed:
            raise Invalid(
                {"keep_arms": [f"{arm!r} is not one of the remaining arms. {suggestion(arm, allowed)}"]}
            )
    if not keep or protocol.control not in (None, *keep):
        raise Invalid({"keep_arms": ["Keep at least one arm, and the control if there is one."]})
    ends = len(set(keep)) == 1 and protocol.policy.on_winner == "stop"
    return state_under(state, {protocol.arm_ids.index(arm) for arm in keep}, look), ends


def plan_with_suspension(rules: Rules, plan: Plan, state: Json, arm_id: str, suspend: bool) -> Plan:
    """The plan that follows from suspending an arm, or from reinstating it."""
    arms = rules.protocol.arm_ids
    if arm_id not in arms:
        raise Invalid({"arm": [f"Unknown arm {arm_id!r}. {suggestion(arm_id, arms)}"]})
    arm = arms.index(arm_id)
    if plan.statuses[arm] != ("open" if suspend else "suspended"):
        raise Conflict(f"The arm {arm_id!r} is {plan.statuses[arm]}.")
    return plan_from(rules, state, plan.suspended ^ {arm})
