"""What a search found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from armwise.methods.numerics.arrays import Floats, Json
from armwise.planning.search.evaluator import Tried
from armwise.planning.search.goals import POWER_FOR_ALL, Goal, power_goal, several_work
from armwise.planning.simulation import Estimate, Simulation
from armwise.planning.warnings import simulation_warnings
from armwise.protocol import Protocol
from armwise.tables import Table

_WORTH_A_WARNING = 0.1


@dataclass(frozen=True, repr=False)
class Tuned:
    """What `design` found. Its figures come from random numbers that played no part in the search."""

    best: Tried
    risk: Estimate  # of dropping a given arm, when all are as good as the best
    goals: Sequence[Goal]
    floors: Floats  # by goal and scenario
    given: Tried
    fixed_equal: Tried
    candidates: int
    why_not_as_given: str | None  # where the given protocol would have been cheaper
    why_as_given: str | None = None  # where it is returned although it misses a floor

    @property
    def protocol(self) -> Protocol:
        """The best design."""
        return self.best.protocol

    @property
    def reported(self) -> list[Goal]:
        """The goals, and then each kind of power that was not one."""
        held = {goal.figure for goal in self.goals}
        measured = [each.simulations[0].figures for each in (self.best, self.given, self.fixed_equal)]
        others = [goal for goal in (power_goal(), POWER_FOR_ALL) if goal.figure not in held]
        return [*self.goals, *(goal for goal in others if all(goal.figure in each for each in measured))]

    @property
    def warnings(self) -> list[str]:
        """What to know before using it."""
        return [
            *filter(None, [self.why_not_as_given, self.why_as_given]),
            *self._second_arms(),
            *simulation_warnings(self.best.simulations[0]),
        ]

    def _second_arms(self) -> Iterator[str]:
        for ours, fixed in zip(self.best.simulations, self.fixed_equal.simulations, strict=True):
            if POWER_FOR_ALL.figure in ours.figures and several_work(self.protocol, [ours.scenario]):
                chance, other = (POWER_FOR_ALL.measured(each).mean for each in (ours, fixed))
                if chance < other - _WORTH_A_WARNING:
                    yield (
                        f"This design confirms every arm that works in only {chance:.0%} of trials, against "
                        f"{other:.0%} for a fixed trial. It stops at its first success."
                    )

    def table(self) -> Table:
        """For each scenario, a row for the tuned design, for the given one, and for a fixed trial."""
        tried = {"tuned": self.best, "as_given": self.given, "fixed_equal": self.fixed_equal}
        return Table.of(
            {"design": name, "scenario": str(number), "sample_size": each.protocol.sample_size, **record}
            for name, each in tried.items()
            for number, simulation in enumerate(each.simulations, 1)
            for record in simulation.table().records()
        )

    def to_json(self) -> Json:
        """As `armwise design --json` prints it."""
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
            **self.best.simulations[index].assumed(),
            "floors": {goal.figure: floor for goal, floor in floors},
            **self._figures(self.best.simulations[index]),
            "as_given": self._figures(self.given.simulations[index]),
            "fixed_equal": self._figures(self.fixed_equal.simulations[index]),
        }

    def _figures(self, simulation: Simulation) -> Json:
        chances = {goal.figure: goal.measured(simulation)._asdict() for goal in self.reported}
        return {
            "runs": simulation.runs,
            "regret": simulation.regret._asdict(),
            **chances,
            "arms": simulation.to_json()["arms"],
        }
