"""What a tuned design must achieve."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from armwise.errors import Invalid
from armwise.planning.simulation import Estimate, Scenario, Simulation
from armwise.planning.simulation.conclusions import POWERS
from armwise.planning.simulation.outcomes import working_arms
from armwise.protocol import Protocol

DEFAULT_SELECTION = 0.99
DEFAULT_POWER = 0.8
HIGHEST_CHANCE = 0.999


@dataclass(frozen=True)
class Goal:
    """A floor, in every scenario, on any chance that the simulator measures for the whole trial."""

    name: str  # what the user calls it
    figure: str  # its key in `Simulation.figures`
    wording: str  # completes "the chance of …"
    chance: float
    or_as_fixed_equal: bool = False  # settle for what fixed equal allocation manages, if that is less
    or_as_given: bool = False  # settle for what the given protocol manages, if that is less

    def __post_init__(self) -> None:
        if not 0 < self.chance <= HIGHEST_CHANCE:
            raise Invalid({self.name: [f"Give a chance above 0 and up to {HIGHEST_CHANCE}, such as 0.9."]})

    @property
    def firm(self) -> bool:
        return not (self.or_as_fixed_equal or self.or_as_given)

    def applies(self, protocol: Protocol, scenario: Scenario) -> bool:
        """There is no power to hold where no arm beats the control."""
        return self.figure not in POWERS or bool(working_arms(protocol, scenario))

    def measured(self, simulation: Simulation) -> Estimate:
        if (average := simulation.figures.get(self.figure)) is None:
            raise Invalid({self.name: [f"This protocol's simulation has no chance of {self.wording}."]})
        return Estimate(float(average.mean), float(average.se))


def selection_goal(chance: float | None = None) -> Goal:
    wanted = DEFAULT_SELECTION if chance is None else chance
    return Goal("selection", "best_selected", "selecting the best arm", wanted, chance is None)


def power_goal(chance: float | None = None) -> Goal:
    """Disjunctive power, since a trial stops at its first success. Without a chance, the given protocol's."""
    wanted = HIGHEST_CHANCE if chance is None else chance
    wording = "confirming at least one arm that works"
    return Goal("power", "power", wording, wanted, or_as_given=chance is None)


POWER_FOR_ALL = Goal(
    "power", "power_all", "confirming every arm that works", HIGHEST_CHANCE, or_as_given=True
)


def several_work(protocol: Protocol, scenarios: Sequence[Scenario]) -> bool:
    return any(len(working_arms(protocol, each)) > 1 for each in scenarios)


def with_defaults(
    asked: Sequence[Goal], protocol: Protocol, scenarios: Sequence[Scenario], find_sample_size: bool
) -> list[Goal]:
    """Less regret can cost power, so a trial that has any holds it unless the user says how much."""
    goals = list(asked)
    has_power = not protocol.analysis_obstacle and any(working_arms(protocol, each) for each in scenarios)
    if has_power and not any(goal.figure in POWERS for goal in goals):
        goals.append(power_goal())
        if several_work(protocol, scenarios) and not find_sample_size:
            goals.append(POWER_FOR_ALL)
    if not find_sample_size:
        return goals
    # The given size is only a first guess then, so its power is no guide.
    goals = [
        replace(goal, chance=DEFAULT_POWER, or_as_given=False) if goal.or_as_given else goal for goal in goals
    ]
    if any(goal.firm for goal in goals):
        return goals
    return [replace(goal, or_as_fixed_equal=False) for goal in goals]
