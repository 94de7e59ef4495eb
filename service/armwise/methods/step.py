"""One look, for any number of replicates. Live trials, the verifier and simulations all take this step."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.stopping import StoppingVerdict, judge
from armwise.methods.numerics.arrays import Flags, Sums
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, LookContext, State


@dataclass(frozen=True)
class LookResult:
    decision: Decision
    endings: dict[str, Flags]  # each reason for ending enrolment, with the replicates that it ends
    verdict: StoppingVerdict | None


def take_step(
    policy: Policy[Any], state: State, summary: Sums, look: LookContext, comparisons: Comparisons | None
) -> LookResult:
    """`comparisons` has the stages up to this look, if there is a control to compare with."""
    decision, verdict, endings = policy.decide(state, summary, look), None, dict[str, Flags]()
    if comparisons and comparisons.stages:
        verdict = judge(comparisons, state.remaining, decision.state.remaining)
        dropped_at = decision.state.dropped_at + look.number * verdict.futile
        decision = replace(decision, state=replace(decision.state, dropped_at=dropped_at))
        # An arm that is held for safety is no reason to stop.
        endings["efficacy"] = np.asarray((verdict.rejected & look.available).any(axis=1))
    # A suspended arm may come back, so it still counts.
    one_left = decision.state.remaining.sum(axis=1) == 1
    if policy.protocol.control is not None:
        endings["control_alone"] = one_left
    elif policy.protocol.policy.on_winner == "stop":
        endings["winner"] = one_left
    return LookResult(decision, endings, verdict)
