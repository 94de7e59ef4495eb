"""The `cumulative` test: each arm's stages are joined first, and the allowance for other arms comes last.

Under an arm's null its weighted score is a Brownian motion, whatever was adapted. A set of m arms is rejected
once any of them crosses the Lan-DeMets bounds of a level that m such motions together exceed with chance
alpha. A dropped arm stops trying, but stays in its sets. The bounds rise with m, so the test steps down.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from armwise.methods.analysis.combination import latest
from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.efficacy import Spending
from armwise.methods.analysis.estimates import Estimates
from armwise.methods.analysis.monitoring import End
from armwise.methods.analysis.own_bounds import probits_by_shifting
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.numerics.dunnett import chance_of_any, level_for_each
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.stages import Contrast, Score, Stage

_LEAST_GAIN = 1e-9


class RunningScore(NamedTuple):
    score: Score
    z: Floats  # −∞ unless the latest stage added to the score
    reached: Floats  # the information at each arm's latest stage. One that it misses passes its weight on.
    weights: tuple[Floats, ...]  # of each stage's strata, kept only where the score is adjusted

    @classmethod
    def after(
        cls, earlier: "RunningScore | None", contrast: Contrast, information: Floats | float, null: float = 0
    ) -> "RunningScore":
        """`information` may be by replicate. One that has gained none then gives the stage next to none."""
        reached, weights = (earlier.reached, earlier.weights) if earlier else (np.zeros(1), ())
        information = np.where(information > reached, information, reached + _LEAST_GAIN)
        score = contrast.added_to(earlier and earlier.score, information - reached)
        if contrast.fit:
            weights = (*weights, score.scale * contrast.weights)
            score.adjustment = contrast.adjustment(np.concatenate(weights))
        margin = np.full(contrast.score.shape, null) if null else None
        if margin is not None:
            score.tested_at(margin)
        z = np.where(score.present, score.z(margin), -np.inf)
        return cls(score, z, np.where(contrast.weight > 0, information, reached), weights)


@dataclass(frozen=True)
class Cumulative(Comparisons):
    running: tuple[RunningScore, ...] = ()

    def then(
        self, stage: Stage[Any], information: float, boundary: int | None = None, own: Floats | None = None
    ) -> Self:
        """`own` is each replicate's information, which then sets its weights. The bounds stay shared."""
        longer = super().then(stage, information, boundary)
        earlier, reached = self.running[-1] if self.running else None, information if own is None else own
        score = RunningScore.after(earlier, longer.contrasts[-1], reached, self.null)
        return replace(longer, running=(*self.running, score))

    @cached_property
    def stage_z(self) -> Floats:
        return np.array([RunningScore.after(None, contrast, 1.0, self.null).z for contrast in self.contrasts])

    @cached_property
    def combined(self) -> Floats:
        return np.array([each.z for each in self.running])

    @cached_property
    def bounds(self) -> Floats:
        return self._bounds_for(len(self.arms))

    def step_down_bounds(self, rejected: int) -> list[Floats]:
        arms = self._family(len(self.arms))
        return (
            []
            if self.protocol.analysis.efficacy
            else [self._bounds_for(arms - gone) for gone in range(1, min(rejected + 1, arms))]
        )

    def rejected(self, among: Flags | bool = True) -> Flags:
        """Each round rejects every arm that crosses the bounds for as many as still stand."""
        arms, z = len(self.arms), self.combined
        rejected = np.asarray((z >= self.bounds[:, None, None]).any(axis=0))
        bounds, before = np.empty((len(z), arms + 1)), np.zeros(len(rejected.T), dtype=np.int64)
        while len(live := np.flatnonzero(((count := rejected.sum(axis=0)) > before) & (count < arms))):
            standing, before = arms - count[live], count
            for size in np.flatnonzero(np.bincount(standing)).tolist():
                bounds[:, size] = self._bounds_for(size)
            rejected[:, live] = (z.take(live, axis=2) >= bounds.take(standing, axis=1)[:, None]).any(axis=0)
        return np.asarray(rejected & among)

    def _adjusted_p(self) -> Floats:
        """Step by step, the strongest arm that is left gets the p-value of the set of all that are left."""
        listed = self.protocol.analysis.efficacy
        if listed:
            design = self.monitoring.own_design(listed, self.boundaries, self.protocol)
            probits = probits_by_shifting(design, self._own_bounds(), self.combined)
        else:
            probits = self.monitoring.probits(self._spending(0.5), self.combined) * self.tested[:, None, None]
        by_correlation = [
            (correlation, probits[stages].max(axis=0)) for correlation, stages in self.correlations()
        ]
        p, so_far = np.full(probits.shape[1:], np.nan), np.zeros(probits.shape[2])
        for size in range(len(self.arms), 0, -1):
            family = self._family(len(self.arms) if listed else size)  # listed bounds do not step down
            own = np.min([chance_of_any(z, family, correlation) for correlation, z in by_correlation], axis=0)
            strongest = np.where(np.isnan(p), own, np.inf).argmin(axis=0), np.arange(len(so_far))
            p[strongest] = so_far = np.maximum(so_far, own[strongest])
        return p

    def _family(self, size: int) -> int:
        """How many of so many comparisons share alpha."""
        return 1 if self.protocol.analysis.pairwise else size

    def _own_bounds(self) -> Floats:
        return self.monitoring.own_bounds(self.protocol.analysis.efficacy, self.boundaries)

    def _bounds_for(self, size: int) -> Floats:
        if self.protocol.analysis.efficacy:
            return self._own_bounds()
        bounds = np.empty(len(self.information))
        for correlation, stages in self.correlations():
            level = level_for_each(self.protocol.analysis.alpha, self._family(size), correlation)
            bounds[stages] = self.monitoring.bounds(self._spending(level))[stages]
        return np.where(self.tested, bounds, np.inf)

    def _spending(self, level: float) -> Spending:
        """A trial without bounds keeps a little alpha for an overwhelming result (Haybittle and Peto)."""
        shape = self.protocol.analysis.spending
        return Spending(shape, level, self.method.kept_for_an_early_end if shape == "none" else 0)

    @cached_property
    def tested(self) -> Flags:
        """By stage. What `spending: none` keeps is used only if someone does end the trial on its results."""
        if self.protocol.analysis.spending != "none" or self.end in (End.AT_A_LOOK, End.BETWEEN_LOOKS):
            return np.ones(len(self.information), dtype=bool)
        last = self.information[-1] if self.end is End.BLIND else self.monitoring.whole
        return np.array(self.information) >= last

    def correlations(self) -> Iterator[tuple[float, slice]]:
        """A lower limit on that between two arms' tests, with the stages that it holds for.

        It is known only while shares keep the protocol's ratios and equal arms have equal spreads.
        It is never negative.
        """
        protocol, method, stages = self.protocol, self.method, len(self.information)
        in_ratios = protocol.policy.kind.keeps_the_ratios(protocol)
        known = kind_of(protocol).fixed_dispersion and in_ratios and not self.null
        # Two arms of ratio r, against a control of ratio c, have the correlation r/(r + c).
        least = min(protocol.ratios[arm] for arm in self.arms)
        of_a_half = 2 * least / (least + protocol.ratios[protocol.control_index or 0])
        until = min(stages if self.suspended_from is None else self.suspended_from, stages * known)
        if until and self.monitoring.planned == self.information[:1]:
            yield 0.5 * of_a_half, slice(until)
        elif until:
            pocock = protocol.analysis.spending == "pocock"
            yield (
                of_a_half
                * (method.crossing_correlation_under_pocock if pocock else method.crossing_correlation),
                slice(until),
            )
        if until < stages:
            yield 0.0, slice(until, stages)

    def _excess(self, value: Floats) -> Floats:
        """Stepping down lets false rejections take all of alpha, so the limits share the other alpha.

        The worst case is one arm that is no better. That leaves its upper limit, and both of each other arm.
        """
        bounds = self._interval_bounds(2 * self._family(len(self.arms)) - 1)[:, None, None]
        return self.running[-1].score.z(value) / latest(bounds, self.combined > -np.inf)

    def intervals(self, rejected: Flags, estimates: Estimates) -> Floats:
        """An interval leaves out harm, or the margin, just when the test rejects."""
        ends = super().intervals(rejected, estimates)
        return np.where(rejected, np.maximum(ends, self.null), ends)

    def covers(self, truth: Floats, rejected: Flags) -> Flags:
        return super().covers(truth, rejected) & ~(rejected & (truth <= self.null))
