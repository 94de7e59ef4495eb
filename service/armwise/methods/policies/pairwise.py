"""A policy whose summary is the outcome's own comparison of each pair of arms, whatever its kind."""

from collections.abc import Callable
from typing import Any, ClassVar, cast

import numpy as np

from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.comparison import PairComparison, beyond_margin
from armwise.methods.outcomes.sample import Sample
from armwise.methods.policies.interface import Policy
from armwise.protocol import Protocol
from armwise.protocol.fields import Count, Items, Problems
from armwise.protocol.own_rules import by_look_problems
from armwise.protocol.policy_kind import Setting


class ComparesPairs(Policy[PairComparison]):
    by_period = compares_participants = True
    own_settings: ClassVar[dict[str, Any]] = {
        "keep_best": Setting(
            Items(Count(1, 200, allow_none=True), 0, 100),
            "Only calibrated elimination and the fixed policy have this.",
        )
    }

    @classmethod
    def conflicts(cls, protocol: Protocol) -> Problems:
        yield from super().conflicts(protocol)
        yield from by_look_problems(protocol, "policy.keep_best", protocol.policy.own.get("keep_best", ()))

    @classmethod
    def most_kept(cls, protocol: Protocol, boundary: int) -> int | None:
        listed: tuple[int | None, ...] = protocol.policy.own.get("keep_best", ())
        return listed[boundary - 1] if boundary <= len(listed) else None

    def summarise(self, cells: Cells) -> PairComparison:
        return self.outcome.comparison_type.of(cells, pairs_of(self.arms))

    def beyond_margin(self, summary: PairComparison, leads: Callable[[PairComparison], Floats]) -> Floats:
        margin = self.outcome.compared_margin(self.protocol.analysis.margin)
        return beyond_margin(summary, margin, leads, pairs_of(self.arms))

    def leads(self, summary: PairComparison) -> Floats:
        """By rival, in standard errors."""
        return self.beyond_margin(summary, lambda each: each.leads(pairs_of(self.arms)))

    def leads_over_control(self, summary: PairComparison) -> Floats:
        """By replicate and arm: its z against the control, which a margin raises."""
        control = self.protocol.control_index
        assert control is not None
        arms = np.delete(np.arange(self.arms), control)
        return np.insert(-self.leads(summary)[:, arms, control - (arms < control)], control, np.nan, axis=1)

    def compare(self, sample: Sample) -> PairComparison:
        return cast(PairComparison, self.outcome.compare(sample, self.method))
