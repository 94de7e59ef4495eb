"""How a committee's decisions bear on the policy's."""

from collections.abc import Collection, Sequence

from armwise.errors import Conflict, Invalid
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.methods.policies.state import CLOSED_UNJUDGED
from armwise.protocol.fields import suggestion
from armwise.trial import events
from armwise.trial.facts import TakenLook
from armwise.trial.looks import plan_from
from armwise.trial.state import TrialState


def state_under(trial: TrialState, state: Json, remaining: Collection[int], look: int) -> Json:
    """The policy's state after a look, with the arms that actually remain.

    An override makes them differ, and so does an arm that has been added or closed since.
    """
    closed, before = trial.closed_arms, dict(enumerate(state["dropped_at"]))
    dropped_at = [
        0 if arm in remaining else before.get(arm) or (CLOSED_UNJUDGED if arm in closed else look)
        for arm in range(len(trial.arms))
    ]
    return state | {"dropped_at": dropped_at}


def state_for_a_look(trial: TrialState, policy_state: Json, plan: Plan, after_look: int) -> Json:
    """What the next look starts from, where `plan` follows from the look with this state."""
    return state_under(trial, policy_state, set(plan.remaining) - trial.closed_arms.keys(), after_look)


def overridden(trial: TrialState, policy_state: Json, keep: Collection[str]) -> Json:
    """The policy's state after the latest look, if the committee keeps just these arms."""
    assert trial.plan is not None
    return _keeping(trial, policy_state, keep, trial.plan.remaining)


def _keeping(trial: TrialState, policy_state: Json, keep: Collection[str], among: Collection[int]) -> Json:
    allowed = [trial.arm_ids[arm] for arm in among]
    for arm in keep:
        if arm not in allowed:
            raise Invalid(
                {"keep_arms": [f"{arm!r} is not one of the remaining arms. {suggestion(arm, allowed)}"]}
            )
    if not keep or trial.protocol.control not in (None, *keep):
        raise Invalid({"keep_arms": ["Keep at least one arm, and the control if there is one."]})
    return state_under(trial, policy_state, set(map(trial.arm_index, keep)), trial.looks)


def standing_before(look: TakenLook) -> list[int]:
    """The arms that no earlier look had dropped."""
    return [arm for arm, at in enumerate(look.state["dropped_at"]) if at in (0, look.number)]


def closed_for_efficacy(look: TakenLook) -> list[int]:
    """The arms that the look's rule closes. A plan lists them as dropped, so that it tells no result."""
    return [arm for arm, found in enumerate(look.report["arms"]) if found.get("closed_for_efficacy")]


def plan_on_reopening(trial: TrialState, event: events.Reopened) -> Plan | None:
    """None where a bundle withholds the look."""
    look, policy_state, plan = event.look, event.policy_state, trial.plan
    if not (look and policy_state and plan):
        return None
    if look.ending is None:
        raise Conflict(f"Look {look.number} called for no end. The committee chose it, and that is for good.")
    keep = [trial.arm_ids[arm] for arm in plan.remaining] if event.keep_arms is None else event.keep_arms
    kept = _keeping(trial, policy_state, keep, standing_before(look))
    if len(set(keep)) < 2:
        choice = ", ".join(trial.arm_ids[arm] for arm in standing_before(look))
        raise Invalid({"keep_arms": [f"One arm leaves nothing to compare. Keep two or more of {choice}."]})
    return plan_under(trial, kept, plan.suspended)


def plan_under(trial: TrialState, policy_state: Json, suspended: frozenset[int]) -> Plan:
    """With any shares that the committee has approved."""
    return plan_from(trial.rules, with_shares(policy_state, trial.proposals.approved), suspended)


def with_shares(policy_state: Json, shares: Sequence[float] | None) -> Json:
    return policy_state if shares is None else policy_state | {"preference": list(shares)}


def plan_with_hold(trial: TrialState, event: events.Paused | events.Resumed) -> list[events.Event]:
    if event.new_plan is None:
        return []
    if event.site or not event.by_committee:
        raise Conflict("Only the committee's pause of the whole trial is followed by a plan.")
    arm, policy_state = event.new_plan
    plan = None if policy_state is None else trial.plan
    if arm is not None and policy_state is not None:
        plan = plan_with_suspension(trial, policy_state, arm, isinstance(event, events.Paused))
    return [events.PlanPublished(plan, look=None)]


def plan_with_suspension(trial: TrialState, policy_state: Json, arm_id: str, suspend: bool) -> Plan:
    """The plan that follows from suspending an arm, or from reinstating it."""
    plan, arm = trial.plan, trial.arm_index(arm_id)
    assert plan is not None
    if plan.statuses[arm] != ("open" if suspend else "suspended"):
        raise Conflict(f"The arm {arm_id!r} is {plan.statuses[arm]}.")
    in_force = state_under(trial, policy_state, plan.remaining, trial.looks_in_force)
    return plan_under(trial, in_force, plan.suspended ^ {arm})
