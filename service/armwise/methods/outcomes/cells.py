"""Sufficient statistics of the outcomes in one plan period, by replicate and arm."""

from dataclasses import dataclass

import numpy as np

from armwise.methods.numerics.arrays import Floats, Integers, Json, Sums, ratio
from armwise.methods.outcomes.counted import Counted
from armwise.protocol import Outcome


@dataclass(frozen=True)
class Cells:
    """On the scale of comparison, where higher is better. An empty cell's mean is zero.

    A binary outcome is 1 for the better result, and needs no higher moments. A continuous one may be
    measured from any origin that all periods share.
    """

    n: Floats
    mean: Floats
    squares: Floats | None = None  # the sum of squared distances from the cell's mean
    cubes: Floats | None = None

    @classmethod
    def of(cls, values: Floats, cell: Integers, shape: tuple[int, int]) -> "Cells":
        """From single values, each with the index of its cell in C order."""
        size = shape[0] * shape[1]
        n = np.bincount(cell, minlength=size).astype(float)
        # Measuring from a member of the cell makes the spread of equal values exactly zero.
        member = np.zeros(size)
        member[cell] = values
        distance = values - member[cell]
        shift = ratio(np.bincount(cell, distance, size).astype(float), n)
        distance -= shift[cell]
        squared = distance * distance
        moments = np.bincount(cell, squared, size), np.bincount(cell, squared * distance, size)
        return cls(*(part.astype(float).reshape(shape) for part in (n, member + shift, *moments)))

    def merged(self, other: "Cells") -> "Cells":
        """With more outcomes of the same period."""
        n, gap = self.n + other.n, other.mean - self.mean
        theirs = ratio(other.n, n)
        mean = self.mean + gap * theirs
        if self.squares is None or self.cubes is None or other.squares is None or other.cubes is None:
            return Cells(n, mean)
        between = gap * gap * self.n * theirs
        skew_term = between * (1 - 2 * theirs) + 3 * ((1 - theirs) * other.squares - theirs * self.squares)
        return Cells(
            n, mean, self.squares + other.squares + between, self.cubes + other.cubes + gap * skew_term
        )


@dataclass(frozen=True)
class Totals(Sums):
    """Each arm's outcomes, pooled over periods."""

    n: Floats
    total: Floats

    @classmethod
    def of(cls, cells: Cells) -> "Totals":
        return cls(cells.n, cells.n * cells.mean)

    @property
    def mean(self) -> Floats:
        return ratio(self.total, self.n)


def compared(values: Floats, outcome: Outcome) -> Floats:
    """Recorded values on the scale of comparison."""
    if outcome.binary:
        return values if outcome.sign > 0 else 1 - values
    return outcome.sign * (np.log(values) if outcome.scale == "log" else values)


def tabulate(counted: Counted, outcome: Outcome, arms: int, by_period: bool) -> tuple[list[Cells], Json]:
    """One trial's cells, for each period or for all together, and the same as a snapshot to record."""
    values = compared(counted.value, outcome)
    # A large offset would otherwise swamp the differences between means.
    origin = 0.0 if outcome.binary or not len(values) else float(values[0])
    period = counted.period if by_period else np.zeros_like(counted.period)
    periods = int(period.max(initial=0)) + 1
    table = vars(Cells.of(values - origin, period * arms + counted.arm, (periods, arms)))
    kept = {name: table[name] for name in (("n", "mean") if outcome.binary else table)}
    cells = [Cells(**{name: part[[row]] for name, part in kept.items()}) for row in range(periods)]
    recorded = {name: (part.astype(int) if name == "n" else part).tolist() for name, part in kept.items()}
    return cells, {"origin": origin, "by_period": by_period, **recorded}
