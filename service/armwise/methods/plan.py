"""The allocation in force."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal

from armwise.methods.versions import Method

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

    @classmethod
    def of(
        cls,
        statuses: Sequence[ArmStatus],
        shares: Iterable[float],
        method: Method,
        rule: RuleName | None = None,
        ratios: Sequence[int] = (),
    ) -> "Plan":
        """Weights have no common factor. If every remaining arm is suspended, all are zero.

        Shares that are in the arms' `ratios` give exactly those proportions.
        """
        # Rounding all of them down keeps the equal part and a control's share from falling short.
        parts = zip(statuses, ratios or [1] * len(statuses), strict=True)
        whole = method.weight_of_an_equal_share * sum(ratio for status, ratio in parts if status == "open")
        weights = [math.floor(share * whole + 1e-6) for share in shares]
        factor = math.gcd(*weights) or 1
        return cls(tuple(statuses), tuple(weight // factor for weight in weights), rule)

    @classmethod
    def unseen(cls, arms: int) -> "Plan":
        """Stands for one that a bundle withholds. Nothing relies on its values."""
        status: ArmStatus = "open"
        return cls((status,) * arms, (1,) * arms)

    @cached_property
    def open_arms(self) -> tuple[bool, ...]:
        return tuple(status == "open" for status in self.statuses)

    @property
    def shares(self) -> tuple[float, ...]:
        total = sum(self.weights) or 1
        return tuple(weight / total for weight in self.weights)

    def is_in(self, ratios: Sequence[int]) -> bool:
        """Whether the arms that have any weight have it in these proportions."""
        return len({Fraction(*pair) for pair in zip(self.weights, ratios, strict=False)} - {0}) == 1

    def without(self, arms: Collection[int]) -> "Plan":
        """The others keep their proportions."""
        return replace(
            self,
            statuses=tuple("dropped" if arm in arms else each for arm, each in enumerate(self.statuses)),
            weights=tuple(0 if arm in arms else each for arm, each in enumerate(self.weights)),
        )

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

    def lacks_arms(self, control: int | None) -> bool:
        """Suspensions have left nothing to randomise between, or no control to compare with."""
        return "suspended" in self.statuses and (not self.randomised or control in self.suspended)
