"""One look, for any number of replicates. Live trials, the verifier and simulations all take this step."""

from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.stopping import Promise, StoppingVerdict, judge
from armwise.methods.numerics.arrays import Flags, Sums
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.comparison import PairComparison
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
    promise = _early_promise(policy, summary, look)
    if comparisons and (comparisons.stages or promise):
        verdict = judge(comparisons, state.remaining, decision.state.remaining, look.boundary, promise)
        dropped_at = decision.state.dropped_at + look.number * verdict.futile
        decision = replace(decision, state=replace(decision.state, dropped_at=dropped_at))
        # An arm that is held for safety is no reason to stop.
        endings["efficacy"] = np.asarray((verdict.rejected & look.available).any(axis=1))
    endings |= decision.endings
    # A suspended arm may come back, so it still counts.
    one_left = decision.state.remaining.sum(axis=1) == 1
    if policy.protocol.control is not None:
        endings["control_alone"] = one_left
    elif policy.protocol.policy.on_winner == "stop":
        endings["winner"] = one_left | endings.get("winner", False)
    if policy.protocol.is_final_look(look.boundary):
        endings = {"final": np.ones_like(one_left)}
    return LookResult(decision, endings, verdict)


def _early_promise(policy: Policy[Any], summary: Sums, look: LookContext) -> Promise | None:
    """Futility drops arms, so it goes by the early outcome where there is one."""
    protocol = policy.protocol
    if protocol.early_outcome is None or (control := protocol.control_index) is None:
        return None
    leads = cast(PairComparison, summary).leads(pairs_of(policy.arms))[:, control]
    planned = max(protocol.boundaries) if protocol.schedule.by_events else protocol.sample_size
    so_far = (
        look.enrolled if protocol.early_outcome.timed and not protocol.schedule.by_events else look.outcomes
    )
    return Promise(np.insert(leads, control, np.nan, axis=1), so_far / planned)
