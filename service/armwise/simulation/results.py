"""What a simulation found."""

from dataclasses import dataclass
from typing import NamedTuple

from armwise.conduct.rules import Rules
from armwise.policies.arrays import Json
from armwise.simulation.figures import Figures, gaps_to_best, reported_looks
from armwise.simulation.scenario import Scenario
from armwise.simulation.timeline import Timeline

_BY_ARM = ("participants", "dropped", "selected")
_WHOLE_TRIAL = ("regret", "enrolled", "enrolment_days", "best_selected", "best_dropped", "any_dropped")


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

    def by_arm(self, figure: str) -> list[Estimate]:
        """`participants`, `dropped` or `selected`."""
        average = self.figures[figure]
        return list(map(Estimate, average.mean.tolist(), average.se.tolist()))

    def to_json(self) -> Json:
        protocol = self.rules.protocol
        endings = [name for name in self.figures if name.startswith("ending ")]
        return {
            "protocol": protocol.id,
            "protocol_hash": protocol.digest(),
            "method": self.rules.method,
            "scenario": self.scenario.to_json(),
            "runs": self.runs,
            "seed": self.seed,
            "seconds": self.seconds,
            "boundaries": self._boundaries(),
            **self._overall(self.figures),
            "endings": {name.split()[1]: _estimate(self.figures, name)._asdict() for name in endings},
            "looks": [self._look(number) for number in reported_looks(self.timeline)],
            "fixed_equal": self.fixed_equal and self._comparator(self.fixed_equal),
            "examples": self.examples,
        }

    def _boundaries(self) -> list[int]:
        """For a calendar, the enrolment that the scenario reaches on each date."""
        if self.rules.protocol.schedule.by_date:
            return [stop.enrolled for stop in (*self.timeline.looks, self.timeline.end)]
        return list(self.rules.boundaries)

    def _overall(self, figures: Figures) -> Json:
        whole = {name: _estimate(figures, name)._asdict() for name in _WHOLE_TRIAL if name in figures}
        return whole | {"arms": self._arms(figures, {name: name for name in _BY_ARM})}

    def _comparator(self, figures: Figures) -> Json:
        protocol = self.rules.protocol
        regret = protocol.sample_size * float(gaps_to_best(protocol, self.scenario).mean())
        return self._overall(figures) | {
            "runs": figures["regret"].runs,
            "regret": Estimate(regret, 0.0)._asdict(),
        }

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
