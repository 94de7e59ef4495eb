"""Allowing for skewness in a rule's gain, whose error is that of one side less that of another.

The sides are those who were given the rule's choice, and those who were given the compared arm. A side that
has yet to show its long tail or its rare events has both a wrong mean and a low variance. So the interval
must reach further one way than the other.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from armwise.methods.numerics.arrays import Floats, Sums, ratio
from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.outcomes.interface import OutcomeKind
from armwise.methods.outcomes.tails import Shapes, Side, Support, Tail, before_guarding, guarded
from armwise.methods.versions import Method

_LARGEST_Z = 40.0  # beyond it a normal tail rounds to 0
_HALVINGS = 50


@dataclass(frozen=True)
class SideSums(Sums):
    """By side, replicate and compared arm. A load is the size of what multiplies a residual in the score."""

    n: Floats
    total: Floats  # of the outcomes, on the scale of comparison
    positives: Floats
    negatives: Floats
    residuals: Floats
    squared_residuals: Floats
    cubed_residuals: Floats
    loads: Floats
    squared_loads: Floats
    cubed_loads: Floats
    loaded_total: Floats
    variance: Floats  # the side's part in that of the score, as it was seen

    @classmethod
    def of(cls, signed_load: Floats, outcome: Floats, residual: Floats) -> "SideSums":
        """By replicate, participant and compared arm. The last two arguments are alike for every such arm."""
        load = np.maximum(np.stack([signed_load, -signed_load]), 0)
        member, squared_load, square = (load > 0).astype(float), load * load, residual * residual
        one = np.ones_like(outcome)
        plain = one, outcome, outcome > 0, outcome < 0, residual, square, square * residual
        products = (
            *((member, each) for each in plain),
            *((power, one) for power in (load, squared_load, squared_load * load)),
            (load, outcome),
            (squared_load, square),
        )
        return cls(*((each.mT @ by)[..., 0] for each, by in products))

    @classmethod
    def none(cls, replicates: int, compared: int) -> "SideSums":
        return cls(*np.zeros((len(cls.__dataclass_fields__), 2, replicates, compared)))

    @property
    def shapes(self) -> Shapes:
        """The spread is that of the residuals, since the fit takes the rest out of the score."""
        mean = ratio(self.residuals, self.n)
        squares = np.maximum(self.squared_residuals - mean * self.residuals, 0)
        cubes = self.cubed_residuals - mean * (3 * squares + mean * self.residuals)
        return Shapes.of(
            MeasuredCells(self.n, mean, squares, cubes, self.total, self.positives, self.negatives)
        )


class SkewedTest(Protocol):
    """Each method is the other's inverse. Results are by replicate and compared arm."""

    def z(self, distance: Floats) -> Floats:
        """How far out, as a z that is never negative, a score lies that is so far above its mean."""

    def distance(self, z: Floats, sign: int) -> Floats:
        """How far above its mean, or below if `sign` is −1, a score lies that is so far out."""


def skewed_test(sums: SideSums, kind: OutcomeKind, method: Method) -> SkewedTest:
    # Of the outcomes that covariate policies take, only a binary one's mean decides its variance.
    return _Rates(sums) if kind.fixed_dispersion else _Measurements(sums, kind.support, method)


class _Measurements:
    """The guard against long tails that a comparison of two arms has."""

    def __init__(self, sums: SideSums, support: Support, method: Method) -> None:
        shapes = sums.shapes
        tails = shapes.tails(support, method, arm_axis=0)
        cubed = ratio(sums.variance, sums.squared_loads) ** 1.5 * sums.cubed_loads
        on_rule, on_arm = (
            Side(sums.variance[side], cubed[side], *(Tail(*(part[side] for part in each)) for each in tails))
            for side in range(2)
        )
        self._guard = on_rule, on_arm, np.maximum(shapes.df.min(axis=0), 1), method
        self._error = np.sqrt(sums.variance.sum(axis=0))

    def z(self, distance: Floats) -> Floats:
        return ratio(np.abs(guarded(distance, *self._guard)), self._error)

    def distance(self, z: Floats, sign: int) -> Floats:
        return np.abs(before_guarding(sign * z * self._error, *self._guard))


class _Rates:
    """Wilson's score limit for each side, squared and added as in Newcombe's interval for a difference.

    Wilson's limit takes the variance that the side would have there, so it needs no event to have been seen.
    """

    def __init__(self, sums: SideSums) -> None:
        rate = ratio(sums.loaded_total, sums.loads)
        self._variance = sums.variance
        # A side's part in the score, moved up by d, has the variance plus slope·d less curvature·d².
        self._slope = ratio(sums.squared_loads, sums.loads) * (1 - 2 * rate)
        self._curvature = ratio(sums.squared_loads, sums.loads**2)

    def z(self, distance: Floats) -> Floats:
        z, step = np.zeros_like(distance), _LARGEST_Z
        for _ in range(_HALVINGS):
            step /= 2
            z = z + step * (self.distance(z + step, np.sign(distance)) < np.abs(distance))
        return z

    def distance(self, z: Floats, sign: int | Floats) -> Floats:
        # A score is above its mean if the rule's side has a lower true rate, and the other a higher one.
        half = z * z * sign * np.stack([-self._slope[0], self._slope[1]]) / 2
        scale = 1 + z * z * self._curvature
        by_side = (half + np.sqrt(half * half + scale * z * z * self._variance)) / scale
        return np.asarray(np.hypot(*by_side))
