"""The conclusion of a trial that allocates by covariates, in the outcome's own units and direction."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec import Struct

from armwise.methods.analysis.monitoring import End
from armwise.methods.numerics.arrays import Floats, Json, finite
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.plan import ArmStatus
from armwise.methods.policies.covariates.gains import Gains
from armwise.methods.policies.covariates.scores import Draws, Scored, compared_arms, score
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.trial.analysis.conclusion import ordered_limits
from armwise.trial.analysis.findings import ArmResult, Conclusion, Findings
from armwise.trial.analysis.preferences import FinalRule, final_rule

_INFORMED_END = (
    "Enrolment was ended at a moment chosen by someone who could see results. The intervals are therefore "
    "the wider ones that hold at any time, and only an overwhelming result passes the test."
)
_RESTS_ON_A_CLOSED_ARM = (
    "The gain is that of the rules as they stood, which gave {} to some participants. That arm is no longer "
    "open, and the final rule does not use it, so the final rule may gain less, or nothing."
)
_CUT_SHORT = (
    "{} was not open at the end, and its results may have prompted that. The comparison with it "
    "therefore has the wider interval that holds at any time."
)
# What is assumed of a missing outcome on the rule's choice, and of one on any other arm: poor or good.
_ASSUMPTIONS = {
    "all_poor": (-1, -1),
    "all_good": (1, 1),
    "against_rule": (-1, 1),
    "favouring_rule": (1, -1),
}


class RuleComparison(Struct, frozen=True):
    """The rule against giving everyone one arm. A figure is None where there is too little to go on."""

    id: str
    n: int  # who were scored, and could have been given this arm
    differing: int  # of them, those for whom the rule chose another
    estimate: float | None
    interval: list[float | None] | None
    raw_interval: list[float | None] | None
    statistic: float | None
    p_value: float | None
    rejected: bool | None
    any_time: bool  # the interval is of a confidence sequence


class RuleSensitivity(Struct, frozen=True):
    assumption: str
    imputed: int
    comparisons: list[RuleComparison]


class RuleFindings(Struct, frozen=True):
    scored: int
    comparisons: list[RuleComparison]
    sensitivity: list[RuleSensitivity]
    final: FinalRule | None


@dataclass(frozen=True)
class RuleEvidence:
    draws: Draws  # of one replicate
    encoding: Json
    statuses: Sequence[ArmStatus]

    def conclude(
        self, protocol: Protocol, method: Method, end: End | None
    ) -> tuple[Conclusion, RuleFindings]:
        """`end` is None until the data are final. No arm has a verdict of its own."""
        draws, compared = self.draws, compared_arms(protocol)
        shut = np.array([self.statuses[arm] != "open" for arm in compared])
        scores = list(score(draws, compared, method))
        gains = partial(Gains.of, protocol, method, draws, scores, shut | (end is not End.BLIND))
        scored, missing = (
            sum(int(np.count_nonzero(these[part.rows])) for part in scores)
            for these in (draws.observed, ~draws.observed)
        )
        rule = RuleFindings(
            scored,
            _comparisons(gains(), end),
            [
                RuleSensitivity(name, missing, _comparisons(gains(self._filled(protocol, scores, *how)), end))
                for name, how in _ASSUMPTIONS.items()
                if missing
            ],
            final_rule(protocol, draws, self.encoding, self.statuses),
        )
        cut_short = [_CUT_SHORT.format(protocol.arms[arm].name) for arm in np.array(compared)[shut]]
        cautions = [] if end is None else cut_short if end is End.BLIND else [_INFORMED_END]
        chosen = sum((part.rule[0].sum(axis=0) for part in scores), np.zeros(len(protocol.arms)))
        gone = np.flatnonzero((chosen > 0) & np.equal(self.statuses, "dropped"))
        cautions = [*cautions, *(_RESTS_ON_A_CLOSED_ARM.format(protocol.arms[arm].name) for arm in gone)]
        counts = np.bincount(draws.arm[0, draws.observed], minlength=len(protocol.arms)).tolist()
        arms = [
            ArmResult(arm, n)
            for arm, n in zip(protocol.arm_ids, counts, strict=True)
            if arm != protocol.control
        ]
        return Conclusion(Findings(sum(counts), arms, []), cautions, 0, None, []), rule

    def _filled(self, protocol: Protocol, scores: list[Scored], on_rule: int, otherwise: int) -> Floats:
        """The rule and the weights stay as they were, since these outcomes were never known."""
        draws, arms = self.draws, len(protocol.arms)
        arm, seen = draws.arm[0], draws.observed
        follows = np.zeros(len(arm), dtype=bool)
        for part in scores:
            follows[part.rows] = np.take_along_axis(part.rule[0], arm[part.rows, None], axis=1)[:, 0] > 0
        stand_ins = (
            kind_of(protocol).imputed(draws.value[0, seen] + draws.origin, arm[seen], np.full(arms, way))[arm]
            for way in (on_rule, otherwise)
        )
        return np.where(seen, draws.value, np.where(follows, *stand_ins) - draws.origin)


def _comparisons(gains: Gains, end: End | None) -> list[RuleComparison]:
    protocol, sums = gains.protocol, gains.sums
    recorded = partial(kind_of(protocol).recorded, differences=True)
    estimate, limits, nominal = map(recorded, (gains.estimate, gains.limits(), gains.limits(nominal=True)))
    tested, p_value, rejected = gains.testable[0] & (end is not None), gains.p_value, gains.rejected
    return [
        RuleComparison(
            id=protocol.arm_ids[arm],
            n=int(sums.n[0, at]),
            differing=int(sums.differing[0, at]),
            estimate=finite(estimate[0, at] + 0.0),
            interval=ordered_limits(limits[:, 0, at]),
            raw_interval=ordered_limits(nominal[:, 0, at]),
            statistic=finite(gains.statistic[0, at]),
            p_value=finite(p_value[0, at]) if tested[at] else None,
            rejected=bool(rejected[0, at]) if tested[at] else None,
            any_time=bool(gains.watched[at]),
        )
        for at, arm in enumerate(compared_arms(protocol))
    ]
