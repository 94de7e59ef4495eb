"""One look, for any number of replicates. Live trials, the verifier and simulations all take this step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.stopping import Promise, StoppingVerdict, judge, outranked, with_added_arms
from armwise.methods.analysis.substudies import AddedComparison
from armwise.methods.numerics.arrays import Flags, Floats, Sums
from armwise.methods.outcomes.comparison import PairComparison
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.pairwise import ComparesPairs
from armwise.methods.policies.state import Decision, LookContext, State


@dataclass(frozen=True)
class LookResult:
    decision: Decision
    endings: dict[str, Flags]  # each reason for ending enrolment, with the replicates that it ends
    verdict: StoppingVerdict | None
    closed: Flags  # by replicate and arm: for having beaten the control, while the others go on
    surplus: Flags  # likewise: dropped for not being among the few that the protocol keeps


def take_step(
    policy: Policy[Any],
    state: State,
    summary: Sums,
    look: LookContext,
    comparisons: Comparisons | None,
    added: Sequence[AddedComparison] = (),
) -> LookResult:
    """`comparisons` has the stages up to this look, if there is a control to compare with.

    It is of the protocol's own arms, and `added` has those of the others that remain.
    """
    protocol, promise = policy.protocol, _early_promise(policy, summary, look)
    verdict, endings, nobody = None, dict[str, Flags](), np.zeros_like(state.remaining)
    if comparisons and (comparisons.stages or promise):
        verdict = judge(comparisons, state.remaining, look.boundary, promise)
        if added:
            verdict = with_added_arms(
                verdict, added, state.remaining, protocol.control_index or 0, bool(promise)
            )
        # An arm that is held for safety is no reason to stop.
        endings["efficacy"] = np.asarray((verdict.rejected & look.available).any(axis=1))
    # These leave first, so that no other arm is dropped for trailing them.
    closed = (
        verdict.rejected & look.available if verdict and protocol.analysis.closes_successful_arms else nobody
    )
    decision = policy.decide(_without(state, closed, look), summary, look)
    if verdict:
        verdict = replace(verdict, futile=verdict.futile & decision.state.remaining)
        decision = replace(decision, state=_without(decision.state, verdict.futile, look))
    surplus = nobody
    if most := policy.most_kept(protocol, look.boundary):
        merits = verdict.promise if verdict else _from_their_mean(cast(PairComparison, summary).beliefs()[0])
        others = decision.state.remaining & (np.arange(policy.arms) != protocol.control_index)
        others[:, len(protocol.registered.arms) :] = False  # an added arm has had less time to show its merit
        surplus = outranked(merits, others, most)
        decision = replace(decision, state=_without(decision.state, surplus, look))
    endings |= decision.endings
    # A suspended arm may come back, so it still counts.
    one_left = decision.state.remaining.sum(axis=1) == 1
    if verdict and protocol.analysis.closes_successful_arms:
        endings["efficacy"] &= one_left
    if policy.protocol.control is not None:
        endings["control_alone"] = one_left
    elif policy.protocol.policy.on_winner == "stop":
        endings["winner"] = one_left | endings.get("winner", False)
    if policy.protocol.is_final_look(look.boundary):
        endings = {"final": np.ones_like(one_left)}
    return LookResult(decision, endings, verdict, closed, surplus)


def _without(state: State, leaving: Flags, look: LookContext) -> State:
    return replace(state, dropped_at=state.dropped_at + look.number * leaving) if leaving.any() else state


def _from_their_mean(means: Floats) -> Floats:
    return np.asarray(means - means.mean(axis=1, keepdims=True))


def _early_promise(policy: Policy[Any], summary: Sums, look: LookContext) -> Promise | None:
    """Futility drops arms, so it goes by the early outcome where there is one."""
    protocol, schedule = policy.protocol, policy.protocol.schedule
    if protocol.early_outcome is None or protocol.control is None:
        return None
    progress = (look.enrolled if protocol.early_outcome.timed else look.outcomes) / protocol.sample_size
    if schedule.final:
        progress = protocol.boundaries[look.boundary - 1] / max(protocol.boundaries)
    return Promise(cast(ComparesPairs, policy).leads_over_control(cast(PairComparison, summary)), progress)
