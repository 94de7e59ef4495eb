"""What a search found."""

from collections.abc import Sequence
from dataclasses import dataclass

from armwise.methods.numerics.arrays import Floats, Json
from armwise.planning.search.evaluator import Tried
from armwise.planning.search.goals import HIGHEST_CHANCE, Goal, power_goal
from armwise.planning.simulation import Estimate, Simulation
from armwise.planning.warnings import simulation_warnings
from armwise.protocol import Protocol


@dataclass(frozen=True)
class Tuned:
    """The figures of `best` come from random numbers that played no part in ranking the candidates."""

    best: Tried
    risk: Estimate  # of dropping a given arm, when all are as good as the best
    goals: Sequence[Goal]
    floors: Floats  # by goal and scenario
    given: Tried
    fixed_equal: Tried
    candidates: int
    why_not_as_given: str | None  # where the given protocol would have been cheaper

    @property
    def protocol(self) -> Protocol:
        return self.best.protocol

    @property
    def reported(self) -> list[Goal]:
        """The goals, and then the power if it was not one: less regret can cost power, and that must show."""
        power = power_goal(HIGHEST_CHANCE)
        measured = all(
            power.figure in each.simulations[0].figures for each in (self.best, self.given, self.fixed_equal)
        )
        asked = any(goal.figure == power.figure for goal in self.goals)
        return [*self.goals, *([power] if measured and not asked else [])]

    @property
    def warnings(self) -> list[str]:
        return [*filter(None, [self.why_not_as_given]), *simulation_warnings(self.best.simulations[0])]

    def to_json(self) -> Json:
        return {
            "protocol": self.protocol.to_json(),
            "protocol_hash": self.protocol.digest(),
            "sample_size": self.protocol.sample_size,
            "candidates": self.candidates,
            "risk": self.risk._asdict(),
            "scenarios": [self._scenario(index) for index in range(len(self.best.simulations))],
            "warnings": self.warnings,
        }

    def _scenario(self, index: int) -> Json:
        floors = zip(self.goals, self.floors[:, index].tolist(), strict=True)
        return {
            "scenario": self.best.simulations[index].scenario.to_json(),
            "floors": {goal.figure: floor for goal, floor in floors},
            **self._figures(self.best.simulations[index]),
            "as_given": self._figures(self.given.simulations[index]),
            "fixed_equal": self._figures(self.fixed_equal.simulations[index]),
        }

    def _figures(self, simulation: Simulation) -> Json:
        chances = {goal.figure: goal.measured(simulation)._asdict() for goal in self.reported}
        return {"runs": simulation.runs, "regret": simulation.regret._asdict(), **chances}
