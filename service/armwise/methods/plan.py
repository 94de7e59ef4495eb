"""The allocation in force."""

from dataclasses import dataclass
from typing import Literal

ArmStatus = Literal["open", "dropped", "suspended"]


@dataclass(frozen=True)
class RuleName:
    look: int  # whose state holds the rule, or 0 for the one fixed at activation
    sha256: str


@dataclass(frozen=True)
class Plan:
    """Each arm's status and weight, in the protocol's order. Whole weights keep draws exact everywhere."""

    statuses: tuple[ArmStatus, ...]
    weights: tuple[int, ...]
    rule: RuleName | None = None  # under a covariate policy it gives the shares, and the weights are not used

    @property
    def shares(self) -> tuple[float, ...]:
        total = sum(self.weights) or 1
        return tuple(weight / total for weight in self.weights)

    @property
    def randomised(self) -> bool:
        return self.statuses.count("open") > 1

    @property
    def remaining(self) -> list[int]:
        """The arms that have not been dropped."""
        return [arm for arm, status in enumerate(self.statuses) if status != "dropped"]

    @property
    def suspended(self) -> frozenset[int]:
        return frozenset(arm for arm, status in enumerate(self.statuses) if status == "suspended")

    @property
    def has_winner(self) -> bool:
        return self.statuses.count("dropped") == len(self.statuses) - 1

    def lacks_arms(self, control: int | None) -> bool:
        """Suspensions have left nothing to randomise between, or no control to compare with."""
        return "suspended" in self.statuses and (not self.randomised or control in self.suspended)
