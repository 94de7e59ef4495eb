"""What a simulation found."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.monitoring import End, information_at
from armwise.methods.numerics.arrays import Json, finite
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.rules import Rules
from armwise.methods.versions import method_numbered
from armwise.planning.simulation.assumptions import assumptions
from armwise.planning.simulation.conclusions import BY_COMPARISON, CHANCES, SELECTED
from armwise.planning.simulation.figures import Figures, reported_looks
from armwise.planning.simulation.outcomes import working_arms
from armwise.planning.simulation.regret import (
    comparator_name,
    fixed_equal_regret,
    gaps_to_best,
    regret_in_ratios,
)
from armwise.planning.simulation.rule_conclusions import rule_json
from armwise.planning.simulation.scenario import Scenario, plain
from armwise.planning.simulation.timeline import Timeline, missing_among
from armwise.trial.looks import first_state, plan_from

_BY_ARM = {
    "enrolled": "arm enrolled",
    "participants": "participants",
    "dropped": "dropped",
    "selected": "selected",
}
_WHOLE_TRIAL = (
    "regret",
    "enrolled",
    "enrolment_days",
    "trial_days",
    "best_selected",
    "winner",
    "best_dropped",
    "any_dropped",
    "best_assigned",
    "plans",
)


class Estimate(NamedTuple):
    mean: float
    se: float


@dataclass(frozen=True)
class Simulation:
    rules: Rules
    scenario: Scenario
    timeline: Timeline
    runs: int
    seed: int
    seconds: float
    figures: Figures
    examples: list[Json]
    fixed_equal: Figures | None  # the same trial without looks

    @property
    def regret(self) -> Estimate:
        return _estimate(self.figures, "regret")

    @property
    def best_selected(self) -> Estimate:
        """The chance that the selected arm has the best true mean."""
        return _estimate(self.figures, "best_selected")

    @property
    def best_dropped(self) -> Estimate:
        """The chance that a given best arm is dropped, averaged over those that tie."""
        return _estimate(self.figures, "best_dropped")

    @property
    def fixed_equal_regret(self) -> float:
        protocol, population = self.rules.protocol, self.scenario.population
        if self.scenario.is_platform and self.fixed_equal:
            return _estimate(self.fixed_equal, "regret").mean
        if population:
            return fixed_equal_regret(protocol, population.means)
        return regret_in_ratios(protocol, gaps_to_best(protocol, self.scenario))

    def by_arm(self, figure: str) -> list[Estimate]:
        """`enrolled`, `dropped`, `selected`, or `participants`, which adds the places an early end left."""
        average = self.figures[_BY_ARM.get(figure, figure)]
        return list(map(Estimate, average.mean.tolist(), average.se.tolist()))

    def assumed(self) -> Json:
        """The scenario, the settings of it that nobody gave, and both in words."""
        return {
            "scenario": self.scenario.to_json(),
            "defaults": {name: plain(getattr(self.scenario, name)) for name in self.scenario.defaults},
            "assumptions": assumptions(self.rules.protocol, self.scenario),
        }

    def to_json(self) -> Json:
        protocol = self.rules.protocol
        endings = [name for name in self.figures if name.startswith("ending ")]
        return {
            "protocol": protocol.id,
            "protocol_hash": protocol.digest(),
            "method": self.rules.method,
            **self.assumed(),
            "runs": self.runs,
            "seed": self.seed,
            "seconds": self.seconds,
            "boundaries": self._boundaries(),
            **self._overall(self.figures),
            **({"efficacy_bounds": self._efficacy_bounds()} if "any_rejected" in self.figures else {}),
            "endings": {name.split()[1]: _estimate(self.figures, name)._asdict() for name in endings},
            "first_shares": self._first_shares(),
            **(
                {"shares_by_part": self.figures["profile"].mean.tolist()} if self.scenario.is_platform else {}
            ),
            "looks": [self._look(number) for number in reported_looks(self.timeline)],
            "fixed_equal": self.fixed_equal and self._comparator(self.fixed_equal),
            "examples": self.examples,
        }

    def _boundaries(self) -> list[int]:
        """For a calendar, the enrolment that the scenario reaches on each date."""
        if self.rules.protocol.schedule.by_date:
            return [stop.enrolled for stop in (*self.timeline.looks, self.timeline.end)]
        return list(self.rules.boundaries)

    def _first_shares(self) -> list[float]:
        later = [arm for arm, added in self.rules.protocol.added_arms.items() if added.after]
        return list(plan_from(self.rules, first_state(self.rules)).without(later).shares)

    def _overall(self, figures: Figures) -> Json:
        whole = {name: _estimate(figures, name)._asdict() for name in _WHOLE_TRIAL if name in figures}
        whole |= rule_json(self.rules.protocol, figures)
        arms = self._arms(figures, _BY_ARM)
        return (
            whole | (self._conclusions(figures, arms) if "any_rejected" in figures else {}) | {"arms": arms}
        )

    def _conclusions(self, figures: Figures, arms: list[Json]) -> Json:
        """Also adds each comparison's figures to its arm. Errors are in the outcome's own direction."""
        protocol = self.rules.protocol
        low, high = kind_of(protocol).recorded(np.array([0.0, 1.0]), differences=True)
        upward = 1 if high > low else -1

        def figure(name: str, source: str, index: int | tuple[()] = ()) -> Json:
            mean, se = float(figures[source].mean[index]), float(figures[source].se[index])
            if name.endswith("rmse"):
                mean, se = mean**0.5, se / (2 * mean**0.5) if mean else 0.0
            return {name: upward * mean if name.endswith("bias") else mean, f"{name}_se": se}

        working = working_arms(protocol, self.scenario)
        for index, arm in enumerate(arm for arm in arms if arm["id"] != protocol.control):
            for name in BY_COMPARISON:
                arm |= figure(name, name, index)
            power = figure("power", "rejected", index)
            arm |= power if arm["id"] in working else dict.fromkeys(power)
        chances = {key: value for name in CHANCES for key, value in figure(name, name).items()}
        if self.scenario.is_platform:
            chances |= figure("registered_arms_error", "registered_arms_error")
        selected = {
            key: value for name in SELECTED for key, value in figure(name, f"selected {name}").items()
        }
        return chances | {"selected_estimate": None if self.scenario.timetable else selected}

    def _efficacy_bounds(self) -> list[float | None]:
        """One for each of `boundaries`. Under the cumulative test, an arm's own z must reach it."""
        protocol = self.rules.protocol
        if protocol.analysis.efficacy:
            return list(protocol.analysis.efficacy)
        method, outcomes = method_numbered(self.rules.method), list(protocol.boundaries[:-1])
        if protocol.schedule.by_date:
            outcomes = [
                at.followed_up - missing_among(self.scenario, at.followed_up) for at in self.timeline.looks
            ]
        if "ran at 1" in self.figures and (
            protocol.outcome.timed or protocol.early_outcome or protocol.schedule.final
        ):
            return self._typical_bounds()
        fractions = [
            *(information_at(protocol, method, number, count) for number, count in enumerate(outcomes, 1)),
            1.0,
        ]
        return self._bounds_at(fractions)

    def _typical_bounds(self) -> list[float | None]:
        """Where they depend on how many outcomes each look happens to have. One that never ran has none."""
        protocol, method, figures = self.rules.protocol, method_numbered(self.rules.method), self.figures
        counts = {
            stop.boundary: round(float(figures[f"tested at {number}"].mean / ran))
            for number, stop in enumerate(self.timeline.looks, 1)
            if (ran := figures[f"ran at {number}"].mean)
        }
        counts[last := len(self._boundaries())] = max(round(float(figures["tested at the end"].mean)), 1)
        fractions = [
            information_at(protocol, method, number, counts.get(number, 0)) for number in range(1, last + 1)
        ]
        return self._bounds_at(fractions, End.BLIND)

    def _bounds_at(self, fractions: list[float], end: End | None = None) -> list[float | None]:
        protocol, method = self.rules.protocol, method_numbered(self.rules.method)
        stages = tuple(sorted(set(fractions) - {0}))
        planned = replace(
            comparisons_for(protocol.registered, method, end, 0 if self.scenario.exclusions else None),
            information=stages,
        )
        bounds = dict(zip(stages, map(finite, planned.bounds), strict=True))
        return [bounds.pop(fraction, None) for fraction in fractions]

    def _comparator(self, figures: Figures) -> Json:
        return (
            self._overall(figures)
            | {
                "name": comparator_name(self.rules.protocol),
                "runs": figures["regret"].runs,
            }
            | (
                {}
                if self.scenario.is_platform
                else {"regret": Estimate(self.fixed_equal_regret, 0.0)._asdict()}
            )
        )

    def _look(self, number: int) -> Json:
        """`ended` and `dropped` are cumulative. A trial that has ended gives every arm a share of 0."""
        return {
            "number": number,
            **vars(self.timeline.looks[number - 1]),
            "ended": _estimate(self.figures, f"ended {number}")._asdict(),
            "arms": self._arms(self.figures, {name: f"{name} {number}" for name in ("dropped", "share")}),
        }

    def _arms(self, figures: Figures, sources: dict[str, str]) -> list[Json]:
        columns = {"id": self.rules.protocol.arm_ids}
        for name, source in sources.items():
            columns |= {name: figures[source].mean.tolist(), f"{name}_se": figures[source].se.tolist()}
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _estimate(figures: Figures, name: str) -> Estimate:
    return Estimate(float(figures[name].mean), float(figures[name].se))
