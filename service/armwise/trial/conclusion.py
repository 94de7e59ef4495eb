"""A live trial's analysis, as plain JSON in the outcome's own units and direction."""

from dataclasses import dataclass

import numpy as np

from armwise.methods.analysis.ranking import Ranking
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.counted import Counted
from armwise.methods.outcomes.stages import skewness_in
from armwise.methods.rules import Json
from armwise.protocol import Protocol
from armwise.trial.facts import MISSING, OUTCOME_STATUSES, RECORDED, WITHDRAWN
from armwise.trial.look_report import finite
from armwise.trial.roster import Roster
from armwise.trial.stages import Staged, Staging

_FINDINGS = ("estimate", "raw_estimate", "interval", "statistic", "p_value", "rejected")
_SKEWED = (
    "The outcomes are plainly skewed. The tests allow for that, at some cost in power, but if one arm has "
    "a longer tail than its sample shows, the chance of a false conclusion can still exceed the stated level."
)
_USE_LOGS = " Positive outcomes like these are better compared with outcome.scale: log in the protocol."


def measure_of(protocol: Protocol) -> str:
    """What an estimate is of."""
    kind = (
        "rate" if protocol.outcome.binary else "geometric_mean" if protocol.outcome.scale == "log" else "mean"
    )
    if protocol.control is None:
        return kind
    return f"{kind}_ratio" if protocol.outcome.scale == "log" else f"{kind}_difference"


@dataclass(frozen=True)
class Analyst:
    protocol: Protocol
    staging: Staging
    remaining: Flags  # by arm
    followed_up: int  # the first so many participants were past follow-up when the last stage closed

    def conclude(self, roster: Roster, counted: Counted) -> Json:
        everything = Staged.of(self.protocol, self.staging, counted)
        decided = everything.at_decision(self.staging, len(self.protocol.arms))
        later = len(everything.value) - len(decided.value) if self.staging.closed else 0
        return self._findings(decided) | {
            "cautions": self._cautions(decided),
            "later_outcomes": later,
            "with_later_data": self._findings(everything.with_later_data(self.staging)) if later else None,
            "sensitivity": self._sensitivity(roster, decided),
        }

    def _cautions(self, decided: Staged) -> list[str]:
        skewness = skewness_in(decided.stages(self.protocol, len(self.staging.closed)))
        if not skewness or not skewness.may_mislead():
            return []
        return [_SKEWED + ("" if self.protocol.outcome.scale == "log" else _USE_LOGS)]

    def _findings(self, staged: Staged) -> Json:
        protocol = self.protocol
        shown = [arm for arm in range(len(protocol.arms)) if arm != protocol.control_index]
        n = np.bincount(staged.arm, minlength=len(protocol.arms)).tolist()
        arms: list[Json] = [
            {"id": protocol.arm_ids[arm], "n": n[arm]} | dict.fromkeys(_FINDINGS) for arm in shown
        ]
        stages = [{"look": stage.look, "information": stage.information} for stage in self.staging.closed]
        if protocol.control is None:
            self._rank(staged, arms)
        elif stages:
            self._test(staged, arms, stages)
        for stage, count in zip(
            stages, np.bincount(staged.stage, minlength=len(stages)).tolist(), strict=True
        ):
            stage["outcomes"] = count
        return {"outcomes": len(staged.value), "arms": arms, "stages": stages}

    def _test(self, staged: Staged, arms: list[Json], stages: list[Json]) -> None:
        comparisons = staged.comparisons(self.protocol, self.staging)
        rejected, statistic = comparisons.rejected(), comparisons.statistic()
        raw, error, corrected = comparisons.estimates(self.remaining[comparisons.arms, None])
        self._add_estimates(arms, raw, corrected, comparisons.intervals(rejected, raw, error))
        for arm, z, p, reject in zip(arms, statistic, comparisons.p_values(rejected), rejected, strict=True):
            tested = finite(z[0]) is not None
            arm |= {
                "statistic": finite(z[0]),
                "p_value": float(p[0]) if tested else None,
                "rejected": bool(reject[0]),
            }
        by_stage = zip(stages, comparisons.bounds, comparisons.z, comparisons.evidence.own(), strict=True)
        for stage, bound, own, combined in by_stage:
            stage["efficacy_bound"] = finite(bound)
            stage["arms"] = [
                {"id": arm["id"], "z": finite(z[0]), "combined_z": finite(so_far[0])}
                for arm, z, so_far in zip(arms, own, combined, strict=True)
            ]

    def _rank(self, staged: Staged, arms: list[Json]) -> None:
        could_be_best = [True] * len(arms)
        if self.staging.closed:
            stages = staged.stages(self.protocol, len(self.staging.closed))
            ranking = Ranking(self.protocol, self.staging.information, tuple(stages))
            raw, error, corrected = ranking.estimates(self.remaining[:, None])
            self._add_estimates(arms, raw, corrected, ranking.intervals(raw, error))
            could_be_best = ranking.could_be_best()[:, 0].tolist()
        for arm, could in zip(arms, could_be_best, strict=True):
            arm["could_be_best"] = could

    def _add_estimates(self, arms: list[Json], raw: Floats, corrected: Floats, limits: Floats) -> None:
        columns = (self._as_recorded(values) for values in (raw[:, 0], corrected[:, 0], limits))
        for arm, plain, estimate, ends in zip(arms, *columns, strict=True):
            arm["raw_estimate"], arm["estimate"] = finite(plain), finite(estimate)
            arm["interval"] = None if np.isnan(ends).any() else [finite(end) for end in sorted(ends)]

    def _as_recorded(self, values: Floats) -> Floats:
        outcome = self.protocol.outcome
        if outcome.binary and self.protocol.control is None:
            return values if outcome.sign > 0 else 1 - values
        with np.errstate(over="ignore"):
            return np.exp(outcome.sign * values) if outcome.scale == "log" else outcome.sign * values

    def _sensitivity(self, roster: Roster, decided: Staged) -> list[Json]:
        """The analysis again, with each missing outcome taken as poor or as good.

        A continuous one is then a standard deviation from its arm's mean.
        """
        protocol, arms = self.protocol, len(self.protocol.arms)
        rows = np.flatnonzero((roster.has(MISSING) | roster.has(WITHDRAWN)) & roster.randomised)
        arm = roster.arm[rows]
        stage = self.staging.in_order(rows + 1)
        # A stage ends with its last known outcome, and those after it may all be missing.
        stage[(stage == len(self.staging.closed)) & (stage > 0) & (rows < self.followed_up)] -= 1
        unknown = Staged(stage, arm, roster.plan[rows] - 1, np.zeros(len(rows)))
        unknown = unknown.at_decision(self.staging, arms)
        if not len(unknown.value) or not len(decided.value):
            return []
        middle, reach = np.full(arms, 0.5), np.full(arms, 0.5)
        if not protocol.outcome.binary:
            seen = Cells.of(decided.value, decided.arm, (1, arms))
            assert seen.squares is not None
            middle = np.where(seen.n > 0, seen.mean, decided.value.mean())[0]
            reach = np.where(
                seen.n > 1, np.sqrt(seen.squares / np.maximum(seen.n - 1, 1)), decided.value.std()
            )[0]
        good = np.ones(arms)
        cases = {"all_poor": -good, "all_good": good}
        if protocol.control_index is not None:
            control_good = np.where(np.arange(arms) == protocol.control_index, 1, -1)
            cases |= {"favouring_control": control_good, "favouring_arms": -control_good}
        results = []
        for name, direction in cases.items():
            filled = unknown._replace(value=(middle + direction * reach)[unknown.arm])
            complete = Staged(*(np.concatenate(pair) for pair in zip(decided, filled, strict=True)))
            results.append(
                {"assumption": name, "imputed": len(filled.value), "arms": self._findings(complete)["arms"]}
            )
        return results


def describe_arms(protocol: Protocol, roster: Roster) -> list[Json]:
    """Everyone on each arm, by what became of their outcome. Means pool the periods."""
    described = []
    for index, arm_id in enumerate(protocol.arm_ids):
        own = (roster.arm == index) & roster.randomised
        values = roster.value[own & roster.has(RECORDED)]
        described.append(
            {
                "id": arm_id,
                "randomised": int(own.sum()),
                "not_randomised": int(((roster.arm == index) & ~roster.randomised).sum()),
                **{status: int((own & roster.has(status)).sum()) for status in OUTCOME_STATUSES},
                "mean": float(values.mean()) if len(values) else None,
                "sd": float(values.std(ddof=1)) if len(values) > 1 and not protocol.outcome.binary else None,
            }
        )
    return described
