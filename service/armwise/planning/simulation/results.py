"""What a simulation found."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.rules import Rules
from armwise.planning.simulation.assumptions import assumptions
from armwise.planning.simulation.bounds import bounds_at, simulated_information
from armwise.planning.simulation.conclusions import BY_COMPARISON, CHANCES, SELECTED
from armwise.planning.simulation.figures import Figures, reported_looks
from armwise.planning.simulation.imbalance import sizes_with_imbalance, with_imbalance
from armwise.planning.simulation.outcomes import NO_MORE_THAN_ROUNDING, working_arms
from armwise.planning.simulation.regret import (
    comparator_name,
    fixed_equal_regret,
    gaps_to_best,
    regret_in_ratios,
)
from armwise.planning.simulation.rule_conclusions import rule_json
from armwise.planning.simulation.scenario import Scenario, plain
from armwise.planning.simulation.spread import Runs, Spread
from armwise.planning.simulation.timeline import Timeline
from armwise.protocol import Protocol
from armwise.tables import Cell, Table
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
    """A simulated figure, with the standard error that comes from the number of virtual trials."""

    mean: float
    se: float


class SimulatedArm(NamedTuple):
    """What becomes of one arm.

    `enrolled` counts its participants, and so the courses of its treatment that are needed. Its centiles
    allow for the imbalance that the randomiser leaves. `rejected` is the chance that it is shown to beat the
    control. That is its power if it `works`, and otherwise an error.
    """

    id: str
    truth: float
    enrolled: Spread
    dropped: Estimate
    selected: Estimate
    works: bool | None
    rejected: Estimate | None


@dataclass(frozen=True, repr=False)
class Simulation:
    """What `simulate` found: a design's operating characteristics in one scenario."""

    rules: Rules
    scenario: Scenario
    timeline: Timeline
    runs: int
    seed: int
    seconds: float
    figures: Figures
    examples: list[Json]
    fixed_equal: Figures | None  # the same trial without looks
    kept_runs: Runs = field(compare=False)

    def __repr__(self) -> str:
        return f"<Simulation of {self.protocol.id}: {self.runs:,} runs with seed {self.seed}>"

    @property
    def protocol(self) -> Protocol:
        """The design, with any arms that the scenario's timetable adds."""
        return self.rules.protocol

    @property
    def power(self) -> Estimate | None:
        """The chance of showing that at least one arm that works beats the control. None if none works."""
        return self._power_in(self.figures)

    @property
    def power_all(self) -> Estimate | None:
        """The chance of showing that of every arm that works."""
        return self._power_in(self.figures, "power_all")

    @property
    def fixed_power(self) -> Estimate | None:
        """The `power` of the same trial without looks."""
        return self._power_in(self.fixed_equal or {})

    def _power_in(self, figures: Figures, name: str = "power") -> Estimate | None:
        if "rule all_rejected" in figures:  # it is the learned rule that is tested
            works = name == "power" and bool((figures["rule true_gain"].mean > NO_MORE_THAN_ROUNDING).all())
            return _estimate(figures, "rule all_rejected") if works else None
        return _estimate(figures, name) if name in figures and self._working else None

    @cached_property
    def _working(self) -> list[str]:
        return working_arms(self.protocol, self.scenario)

    @property
    def family_wise_error(self) -> Estimate | None:
        """The chance that an arm that does not work is shown to beat the control. None without a test."""
        names = ("family_wise_error", "rule family_wise_error")
        return next((_estimate(self.figures, name) for name in names if name in self.figures), None)

    @property
    def size(self) -> Spread:
        """The number of participants who are enrolled."""
        return Spread.of(*_estimate(self.figures, "enrolled"), self._sizes)

    @cached_property
    def _sizes(self) -> NDArray[Any]:
        return sizes_with_imbalance(self.rules, self.scenario, self.kept_runs, self.seed)

    @property
    def duration(self) -> Spread | None:
        """The days until a look ends the trial, or else until its last analysis. It needs `accrual`."""
        if "trial_days" not in self.figures:
            return None
        delay = (self._sizes - self.kept_runs["enrolled"]) / (self.scenario.accrual or math.inf)
        return Spread.of(*_estimate(self.figures, "trial_days"), self.kept_runs["trial_days"] + delay)

    @cached_property
    def arms(self) -> list[SimulatedArm]:
        """In the protocol's order."""
        protocol, tested = self.protocol, "rejected" in self.figures
        others = [id for id in protocol.arm_ids if id != protocol.control]
        rejected = dict(zip(others, self.by_arm("rejected"), strict=True)) if tested else {}
        columns = zip(*map(self.by_arm, ("enrolled", "dropped", "selected")), strict=True)
        counts = with_imbalance(self.rules, self.scenario, self.kept_runs, self.seed)
        return [
            SimulatedArm(
                id,
                self.scenario.truth[index],
                Spread.of(enrolled.mean, enrolled.se, counts[:, index]),
                dropped,
                selected,
                id in self._working if id in rejected else None,
                rejected.get(id),
            )
            for index, (id, (enrolled, dropped, selected)) in enumerate(
                zip(protocol.arm_ids, columns, strict=True)
            )
        ]

    def table(self) -> Table:
        """One row, with the figures of the whole trial."""
        names = "power power_all fixed_power family_wise_error best_selected regret size duration"
        figures = {name: getattr(self, name) for name in names.split()}
        return Table.of([_in_columns(figures | {"runs": self.runs, "seed": self.seed})])

    def arms_table(self) -> Table:
        """A row for each arm."""
        return Table.of(_in_columns(arm._asdict()) for arm in self.arms)

    def report(self) -> str:
        """One HTML page that needs no other file, written for an ethics committee."""
        from armwise.planning.report.page import simulation_report

        return simulation_report(self)

    @property
    def regret(self) -> Estimate:
        """What participants lose in all by not each getting the best arm, in the outcome's units."""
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
        """The regret of the same trial without looks."""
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
        """Every figure, as `armwise simulate --json` prints them."""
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
            "spread": {
                "enrolled": self.size._asdict(),
                "trial_days": self.duration and self.duration._asdict(),
                "arms": [{"id": arm.id, **arm.enrolled._asdict()} for arm in self.arms],
            },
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
            means, errors = figures[source].mean, figures[source].se
            if name in SELECTED:
                means, errors = figures[source].among(figures[source.removesuffix(name) + "estimated"])
            mean, se = float(means[index]), float(errors[index])
            if np.isnan(mean):
                return {name: None, f"{name}_se": None}
            if name.endswith("rmse"):
                mean, se = mean**0.5, se / (2 * mean**0.5) if mean else 0.0
            return {name: upward * mean if name.endswith("bias") else mean, f"{name}_se": se}

        for index, arm in enumerate(arm for arm in arms if arm["id"] != protocol.control):
            for name in BY_COMPARISON:
                arm |= figure(name, name, index)
            power = figure("power", "rejected", index)
            arm |= power if arm["id"] in self._working else dict.fromkeys(power)
        chances = {key: value for name in CHANCES for key, value in figure(name, name).items()}
        if self.scenario.is_platform:
            chances |= figure("registered_arms_error", "registered_arms_error")
        selected = {
            key: value for name in SELECTED for key, value in figure(name, f"selected {name}").items()
        }
        return chances | {"selected_estimate": None if self.scenario.timetable else selected}

    def _efficacy_bounds(self) -> list[float | None]:
        """One for each of `boundaries`. Under the cumulative test, an arm's own z must reach it."""
        fractions, end, _ = simulated_information(self.rules, self.scenario, self.timeline, self.figures)
        return bounds_at(self.rules, fractions, end, bool(self.scenario.exclusions))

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


def _in_columns(figures: dict[str, Any]) -> dict[str, Cell]:
    """A figure's mean has its name, and its other parts add theirs, as in `power_se` and `size_p95`."""
    columns: dict[str, Cell] = {}
    for name, figure in figures.items():
        parts = figure._asdict() if isinstance(figure, Estimate | Spread) else {"mean": figure}
        columns |= {name if part == "mean" else f"{name}_{part}": value for part, value in parts.items()}
    return columns
