"""One look, for any number of replicates. Live trials, the verifier and simulations all take this step."""

from dataclasses import dataclass
from typing import Any

from armwise.conduct.rules import Rules
from armwise.errors import Misconfigured
from armwise.policies.arrays import Flags, Sums
from armwise.policies.interface import Decision, Moment, Policy, State
from armwise.policies.registry import policy_class

METHOD = 1


@dataclass(frozen=True)
class Step:
    decision: Decision
    endings: dict[str, Flags]  # each reason for ending enrolment, with the replicates that it ends


def policy_of(rules: Rules) -> Policy[Any]:
    if rules.method != METHOD:
        raise Misconfigured(f"This trial follows method {rules.method}, which needs a later Armwise.")
    return policy_class(rules.protocol)(rules.protocol, rules.constants)


def take_step(policy: Policy[Any], state: State, summary: Sums, moment: Moment) -> Step:
    decision = policy.decide(state, summary, moment)
    # A suspended arm may come back, so it still counts.
    one_left = decision.state.remaining.sum(axis=1) == 1
    if policy.protocol.control is not None:
        return Step(decision, {"control_alone": one_left})
    return Step(decision, {"winner": one_left} if policy.protocol.policy.on_winner == "stop" else {})
