"""A live trial's analysis, as plain JSON in the outcome's own units and direction."""

from dataclasses import dataclass

import numpy as np

from armwise.methods.analysis.ranking import Ranking
from armwise.methods.numerics.arrays import Flags, Floats, Json, finite
from armwise.methods.outcomes.counted import Counted
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.trial.facts import MISSING, OUTCOME_STATUSES, RECORDED, WITHDRAWN
from armwise.trial.roster import Roster
from armwise.trial.stages import Staged, Staging

_FINDINGS = ("estimate", "raw_estimate", "interval", "statistic", "p_value", "rejected")


def measure_of(protocol: Protocol) -> str:
    """What an estimate is of."""
    return kind_of(protocol).wording.measure_names[protocol.control is not None]


@dataclass(frozen=True)
class Analyst:
    protocol: Protocol
    method: Method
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
        stages = decided.stages(self.protocol, self.method, len(self.staging.closed))
        return list(filter(None, [kind_of(self.protocol).caution(stages)]))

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
        comparisons = staged.comparisons(self.protocol, self.method, self.staging)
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
            stages = staged.stages(self.protocol, self.method, len(self.staging.closed))
            ranking = Ranking(self.protocol, self.method, self.staging.information, tuple(stages))
            raw, error, corrected = ranking.estimates(self.remaining[:, None])
            self._add_estimates(arms, raw, corrected, ranking.intervals(raw, error))
            could_be_best = ranking.could_be_best()[:, 0].tolist()
        for arm, could in zip(arms, could_be_best, strict=True):
            arm["could_be_best"] = could

    def _add_estimates(self, arms: list[Json], raw: Floats, corrected: Floats, limits: Floats) -> None:
        outcome, differences = kind_of(self.protocol), self.protocol.control is not None
        columns = (outcome.recorded(values, differences) for values in (raw[:, 0], corrected[:, 0], limits))
        for arm, plain, estimate, ends in zip(arms, *columns, strict=True):
            arm["raw_estimate"], arm["estimate"] = finite(plain), finite(estimate)
            arm["interval"] = None if np.isnan(ends).any() else [finite(end) for end in sorted(ends)]

    def _sensitivity(self, roster: Roster, decided: Staged) -> list[Json]:
        """The analysis again, with each missing outcome taken as poor or as good."""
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
        good = np.ones(arms)
        cases = {"all_poor": -good, "all_good": good}
        if protocol.control_index is not None:
            control_good = np.where(np.arange(arms) == protocol.control_index, 1, -1)
            cases |= {"favouring_control": control_good, "favouring_arms": -control_good}
        results = []
        for name, direction in cases.items():
            by_arm = kind_of(protocol).imputed(decided.value, decided.arm, direction)
            filled = unknown._replace(value=by_arm[unknown.arm])
            complete = Staged(*(np.concatenate(pair) for pair in zip(decided, filled, strict=True)))
            results.append(
                {"assumption": name, "imputed": len(filled.value), "arms": self._findings(complete)["arms"]}
            )
        return results


def describe_arms(protocol: Protocol, roster: Roster) -> list[Json]:
    """Everyone on each arm, by what became of their outcome. Means pool the periods."""
    described, own_spread = [], not kind_of(protocol).fixed_dispersion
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
                "sd": float(values.std(ddof=1)) if len(values) > 1 and own_spread else None,
            }
        )
    return described
