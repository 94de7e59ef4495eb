"""What a tuned design must achieve."""

from dataclasses import dataclass

from armwise.errors import Invalid
from armwise.planning.simulation import Estimate, Simulation

DEFAULT_SELECTION = 0.99
HIGHEST_CHANCE = 0.999


@dataclass(frozen=True)
class Goal:
    """A floor, in every scenario, on any chance that the simulator measures for the whole trial."""

    name: str  # what the user calls it
    figure: str  # its key in `Simulation.figures`
    wording: str  # completes "the chance of …"
    chance: float
    or_as_fixed_equal: bool = False  # settle for what fixed equal allocation manages, if that is less

    def __post_init__(self) -> None:
        if not 0 < self.chance <= HIGHEST_CHANCE:
            raise Invalid({self.name: [f"Give a chance above 0 and up to {HIGHEST_CHANCE}, such as 0.9."]})

    def measured(self, simulation: Simulation) -> Estimate:
        if (average := simulation.figures.get(self.figure)) is None:
            raise Invalid({self.name: [f"This protocol's simulation has no chance of {self.wording}."]})
        return Estimate(float(average.mean), float(average.se))


def selection_goal(chance: float | None = None) -> Goal:
    wanted = DEFAULT_SELECTION if chance is None else chance
    return Goal("selection", "best_selected", "selecting the best arm", wanted, chance is None)


def power_goal(chance: float) -> Goal:
    return Goal("power", "power", "showing that a better arm beats the control", chance)
