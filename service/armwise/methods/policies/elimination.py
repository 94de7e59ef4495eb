"""Batched successive elimination, calibrated to spend the protocol's risk."""

from dataclasses import replace

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json, ratio
from armwise.methods.numerics.pairs import Pairs, pairs_of
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.comparison import PairComparison
from armwise.methods.policies.calibrated import Calibrated
from armwise.methods.policies.dropping import dropped_by
from armwise.methods.policies.pairwise import ComparesPairs
from armwise.methods.policies.prospects import dropping_warnings
from armwise.methods.policies.spending import plan_spending
from armwise.methods.policies.state import Decision, LookContext, PlatformCounts, State
from armwise.methods.policies.weighting import chance_of_leading
from armwise.methods.versions import Method
from armwise.protocol import PolicySettings, Protocol

_USUAL_EXPONENTS = (2.0,)
_UNKNOWN_VARIANCE = 1e300  # the state is stored as JSON, which has no infinity


class CalibratedElimination(ComparesPairs, Calibrated[PairComparison]):
    allocations = ("equal", "weighted")

    @classmethod
    def usual_exponents(cls, settings: PolicySettings) -> tuple[float, ...]:
        return _USUAL_EXPONENTS if settings.allocation == "weighted" else ()

    @classmethod
    def warnings(cls, protocol: Protocol) -> list[str]:
        return dropping_warnings(protocol)

    @classmethod
    def what_looks_did(cls, protocol: Protocol) -> str:
        risk = protocol.policy.risk
        return dropped_by(protocol, f"a bound set so that a best arm is dropped with chance at most {risk:g}")

    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        return plan_spending(protocol, method)

    def decide(self, state: State, summary: PairComparison, look: LookContext) -> Decision:
        decision, settings = super().decide(state, summary, look), self.protocol.policy
        if settings.allocation == "equal":
            return decision
        (mean, variance), exponent = summary.beliefs(), settings.exponent_after(look.boundary)
        if look.platform or self.protocol.added:
            mean, variance = self._as_compared(summary, mean, variance, look.platform)
        after = decision.state
        if self.method.weighs_open_arms_afresh:
            beliefs = {"mean": mean, "variance": variance.clip(max=_UNKNOWN_VARIANCE)}
            after = replace(after, arrays=beliefs, shared=after.shared | {"exponent": exponent})
        else:
            after = replace(
                after, preference=self._weighted(mean, variance, exponent, after.remaining & look.available)
            )
        return replace(decision, state=after)

    def _as_compared(
        self, summary: PairComparison, mean: Floats, variance: Floats, platform: PlatformCounts | None
    ) -> tuple[Floats, Floats]:
        """Means from each pair's own comparison. Pooled ones would favour an arm with healthier patients."""
        pairs, known = pairs_of(self.arms), platform.arms if platform else len(self.protocol.registered.arms)
        if platform:
            mean = _fitted_means(summary.leads(pairs), variance, pairs)
        is_known = np.arange(self.arms) < known
        return np.where(is_known, mean, 0), np.where(is_known, variance, _UNKNOWN_VARIANCE)

    def with_added_arms(self, state: State) -> State:
        unknown = {"mean": 0, "variance": _UNKNOWN_VARIANCE}
        arrays = {
            name: np.pad(known, ((0, 0), (0, self.arms - known.shape[1])), constant_values=unknown[name])
            for name, known in state.arrays.items()
        }
        return replace(super().with_added_arms(state), arrays=arrays)

    def preference(self, state: State, is_open: Flags) -> Floats | None:
        if not state.arrays:
            return state.preference
        return self._weighted(
            state.arrays["mean"], state.arrays["variance"], state.shared["exponent"], is_open
        )

    def _weighted(self, mean: Floats, variance: Floats, exponent: float, is_open: Flags) -> Floats:
        return chance_of_leading(mean, variance, is_open, self.method.largest_z_for_shares) ** exponent

    def _leads(self, summary: PairComparison) -> Floats:
        return self.leads(summary)

    def _net_leads(self, summary: PairComparison, bound: float) -> Floats:
        pairs, support = pairs_of(self.arms), self.outcome.support
        return self.beyond_margin(summary, lambda each: each.net_leads(bound, pairs, self.method, support))


def _fitted_means(leads: Floats, variance: Floats, pairs: Pairs) -> Floats:
    """Weighted least squares on the pairs that have met, as in a network meta-analysis.

    A pair that never shared a stratum has no weight, since it is no evidence that the two are alike.
    """
    z = leads[:, pairs.second, pairs.first]
    of_the_gap = np.add(*pairs.sides(variance))
    met = np.isfinite(z) & (of_the_gap > 0) & (of_the_gap < _UNKNOWN_VARIANCE)
    of_the_gap = np.where(met, of_the_gap, 1)
    weight = met / of_the_gap
    weight = ratio(weight, weight.max(axis=1, keepdims=True))
    weighted_gap = weight * np.where(met, z, 0) * np.sqrt(of_the_gap)
    score = pairs.by_rival(-weighted_gap, weighted_gap).sum(axis=2).T
    return ArmEffects(weight.T, score, np.zeros_like(score)).solved()
