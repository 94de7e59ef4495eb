"""The allocation in force."""

from dataclasses import dataclass
from typing import Literal

ArmStatus = Literal["open", "dropped", "suspended"]


@dataclass(frozen=True)
class Plan:
    """Each arm's status and weight, in the protocol's order. Whole weights keep draws exact everywhere."""

    statuses: tuple[ArmStatus, ...]
    weights: tuple[int, ...]

    @property
    def shares(self) -> tuple[float, ...]:
        total = sum(self.weights)
        return tuple(weight / total for weight in self.weights)

    @property
    def randomised(self) -> bool:
        return self.statuses.count("open") > 1
