"""A live trial's analysis, in the outcome's own units and direction."""

from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as copy_with
from functools import partial
from typing import Any

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from armwise.methods.analysis.estimates import Estimates
from armwise.methods.analysis.plain import analyse_plainly
from armwise.methods.analysis.ranking import ranking_type
from armwise.methods.analysis.selection import leading, selected_estimate
from armwise.methods.numerics.arrays import Flags, Floats, finite
from armwise.methods.outcomes.counted import Counted, is_uneven
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.stages import Stage
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.trial.analysis.findings import (
    ArmAtStage,
    ArmCounts,
    ArmResult,
    Conclusion,
    Findings,
    Ratio,
    SensitivityCase,
    StageResult,
)
from armwise.trial.analysis.staged import Staged
from armwise.trial.analysis.stages import Staging
from armwise.trial.facts import MISSING, PENDING, RECORDED, WITHDRAWN
from armwise.trial.roster import Roster

_MOST_STEPS = 8  # of the step-down test whose bounds are given, since a report has a column for each
_NOT_BY_ALPHA = (
    "The protocol's own bounds decide each test, and here a p-value compared with alpha would decide "
    "otherwise. The p-values take no credit for dropping arms, and the bounds need not have the level alpha."
)
_RESTS_ON_SILENCE = {
    0: "A success here assumes that events were reported at once in every arm. It would not stand if "
    "everyone were censored at their last contact. Check that no arm's events were found or entered later "
    "than another's, and compare the analysis with later data.",
    np.inf: "A success here would not stand if everyone still followed had been free of the event since "
    "their last contact. Contact them, and compare the analysis with later data.",
}


def measure_of(protocol: Protocol) -> str:
    """What an estimate is of."""
    return kind_of(protocol).wording.measure_names[
        protocol.control is not None or protocol.policy.kind.personalised
    ]


@dataclass(frozen=True)
class Analyst:
    protocol: Protocol
    method: Method
    staging: Staging
    remaining: Flags  # by arm
    followed_up: int  # the first so many participants were past follow-up when the last stage closed

    def conclude(self, roster: Roster, counted: Counted) -> Conclusion:
        decided = Staged.of(self.protocol, self.method, self.staging, counted)
        main = self._findings(decided)
        later = counted.outcomes - main.outcomes if self.staging.closed else 0
        cautions = (
            kind_of(self.protocol).caution(decided.stages),
            self._on_trust(roster, counted, main),
            self._on_own_bounds(main),
        )
        return Conclusion(
            main=main,
            cautions=list(filter(None, cautions)),
            later_outcomes=later,
            with_later_data=self._findings(copy_with(decided, later_data=True)) if later else None,
            sensitivity=self._sensitivity(roster, decided),
        )

    def _on_own_bounds(self, main: Findings) -> str | None:
        """A caution, if a p-value and its verdict are on different sides of alpha."""
        alpha = self.protocol.analysis.alpha
        differ = any(arm.p_value is not None and (arm.p_value <= alpha) != arm.rejected for arm in main.arms)
        return _NOT_BY_ALPHA if differ else None

    def _on_trust(self, roster: Roster, counted: Counted, main: Findings) -> str | None:
        """A caution, if a success would not stand with no contact carried forward, or with all of them."""
        outcome, cut = self.protocol.outcome, counted.cut
        if not (cut and any(arm.rejected for arm in main.arms)):
            return None
        for most_carried, caution in _RESTS_ON_SILENCE.items():
            other = self.conclude_briefly(roster.followed(outcome, cut, most_carried))
            if any(
                one.rejected and not again.rejected for one, again in zip(main.arms, other.arms, strict=True)
            ):
                return caution
        return None

    def conclude_briefly(self, counted: Counted) -> Findings:
        """The main analysis alone."""
        return self._findings(Staged.of(self.protocol, self.method, self.staging, counted))

    def _findings(self, staged: Staged) -> Findings:
        protocol, closed = self.protocol, self.staging.closed
        shown = [arm for arm in range(len(protocol.arms)) if arm != protocol.control_index]
        n, counts = staged.participants.tolist(), staged.outcomes.sum(axis=1).tolist()
        events = staged.outcomes.sum(axis=0).tolist() if protocol.outcome.timed else [UNSET] * len(n)
        controls = staged.controls.tolist() if protocol.control else [UNSET] * len(n)
        fit = staged.stages[-1].fit if closed else None
        untested = Findings(
            sum(counts),
            [
                ArmResult(protocol.arm_ids[arm], n[arm], events=events[arm], control_n=controls[arm])
                for arm in shown
            ],
            [
                StageResult(stage.look, stage.information, count)
                for stage, count in zip(closed, counts, strict=True)
            ],
            adjusted_for=[term.name for term in protocol.terms] if fit and fit.used.all() else [],
        )
        if protocol.control is None:
            return self._ranked(staged, untested)
        return self._tested(staged, untested) if closed else untested

    def _tested(self, staged: Staged, untested: Findings) -> Findings:
        comparisons = staged.comparisons()
        rejected, statistic = comparisons.rejected(), comparisons.statistic()
        estimates = comparisons.estimates()
        limits, remaining = (
            comparisons.intervals(rejected, estimates),
            self.remaining[comparisons.arms]
            | (rejected[:, 0] & self.protocol.analysis.closes_successful_arms),
        )
        found = self._estimated(untested, comparisons.stages, estimates, limits, estimates.raw, remaining)
        by_arm = zip(found.arms, statistic, comparisons.p_values(rejected), rejected, strict=True)
        arms = [
            replace(
                arm,
                statistic=finite(z[0]),
                p_value=finite(p[0]),
                rejected=bool(reject[0]),
            )
            for arm, z, p, reject in by_arm
        ]
        bounds = np.c_[
            comparisons.bounds, *comparisons.step_down_bounds(min(int(rejected.sum()), _MOST_STEPS))
        ]
        by_stage = zip(untested.stages, bounds, comparisons.stage_z, comparisons.combined, strict=True)
        stages = [
            replace(
                stage,
                efficacy_bound=finite(bound[0]),
                step_down_bounds=list(map(finite, bound[1:])),
                arms=[
                    ArmAtStage(arm.id, finite(z[0]), finite(so_far[0]))
                    for arm, z, so_far in zip(arms, own, combined, strict=True)
                ],
            )
            for stage, bound, own, combined in by_stage
        ]
        return replace(found, arms=arms, stages=stages)

    def _ranked(self, staged: Staged, found: Findings) -> Findings:
        could_be_best, staging = [True] * len(found.arms), self.staging
        if staging.closed:
            stages = tuple(staged.stages)
            ranking = ranking_type(self.protocol)(
                self.protocol, self.method, staging.information, stages, staging.end
            )
            estimates = ranking.estimates()
            limits = ranking.intervals(estimates)
            found = self._estimated(found, stages, estimates, limits, ranking.merits(), self.remaining)
            if is_uneven(self.protocol, staged.counted):  # the arms' own means are then of different people
                found = replace(found, selected_arm=None, selected_estimate=None)
            could_be_best = ranking.could_be_best()[:, 0].tolist()
        arms = [
            replace(arm, could_be_best=could) for arm, could in zip(found.arms, could_be_best, strict=True)
        ]
        return replace(found, arms=arms)

    def _estimated(
        self,
        found: Findings,
        stages: Sequence[Stage[Any]],
        estimates: Estimates,
        limits: Floats,
        merits: Floats,
        remaining: Flags,
    ) -> Findings:
        recorded = partial(kind_of(self.protocol).recorded, differences=self.protocol.control is not None)
        plain = analyse_plainly(self.protocol, stages, estimates)
        arms = [
            replace(
                arm,
                raw_estimate=finite(recorded(estimates.raw[row])[0]),
                estimate=finite(recorded(estimates.corrected[row])[0]),
                interval=ordered_limits(recorded(limits[row])),
                raw_interval=ordered_limits(recorded(plain.limits[row])),
                raw_statistic=finite(plain.z[row]),
                nominal_p_value=finite(plain.p_value[row]),
                **{
                    name: Ratio(finite(each[row, 0]), ordered_limits(each[row, 1:]))
                    for name, each in plain.ratios.items()
                },
            )
            for row, arm in enumerate(found.arms)
        ]
        leader = leading(merits, remaining[:, None])
        estimate = finite(recorded(selected_estimate(estimates, leader, remaining[:, None]))[0])
        if estimate is None or not remaining.any():
            return replace(found, arms=arms)
        return replace(found, arms=arms, selected_arm=arms[leader[0]].id, selected_estimate=estimate)

    def _sensitivity(self, roster: Roster, decided: Staged) -> list[SensitivityCase]:
        """The analysis again, with each missing outcome taken as poor or as good."""
        good, control = np.ones(len(self.protocol.arms)), self.protocol.control_index
        cases = {"all_poor": -good, "all_good": good}
        if control is not None:
            control_good = np.where(np.arange(len(good)) == control, 1, -1)
            cases |= {"favouring_control": control_good, "favouring_arms": -control_good}
        filled = {
            name: decided.imputed(roster, direction, self.followed_up) for name, direction in cases.items()
        }
        return [
            SensitivityCase(name, count, self._findings(staged).arms)
            for name, (staged, count) in filled.items()
            if count
        ]


def ordered_limits(ends: Floats) -> list[float | None] | None:
    return None if np.isnan(ends).any() else [finite(end) for end in sorted(ends)]


def describe_arms(protocol: Protocol, roster: Roster) -> list[ArmCounts]:
    """Everyone on each arm, by what became of their outcome. Means pool the periods."""
    described, own_spread = [], not kind_of(protocol).fixed_dispersion
    for index, arm_id in enumerate(protocol.arm_ids):
        own = (roster.arm == index) & roster.randomised
        values = roster.value[own & roster.has(RECORDED)]
        described.append(
            ArmCounts(
                id=arm_id,
                randomised=int(own.sum()),
                not_randomised=int(((roster.arm == index) & ~roster.randomised).sum()),
                pending=int((own & roster.has(PENDING)).sum()),
                recorded=len(values),
                missing=int((own & roster.has(MISSING)).sum()),
                withdrawn=int((own & roster.has(WITHDRAWN)).sum()),
                mean=float(values.mean()) if len(values) and not protocol.outcome.timed else None,
                sd=float(values.std(ddof=1)) if len(values) > 1 and own_spread else None,
            )
        )
    return described
