"""The optimal design on any number of points: solved on a working set, and checked against them all."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.optimal.interior import central_weights
from armwise.methods.numerics.optimal.rounding import whole_counts
from armwise.methods.numerics.optimal.span import in_their_span, variances
from armwise.methods.numerics.optimal.support import thinned

HIGHEST_EFFICIENCY = 1 - 1e-9
HIGHEST_RANK = 200
_MOST_ROUNDS = 200
_ROUGH_GAP = 1e-3
_CROWDED = 0.9


@dataclass(frozen=True)
class Design:
    """By Kiefer and Wolfowitz no design's largest xᵀV⁻¹x is under the rank, which certifies this one."""

    weights: Floats
    rank: int
    largest_variance: float

    @property
    def efficiency(self) -> float:
        return min(self.rank / self.largest_variance, 1.0) if self.rank else 1.0

    def counts(self, participants: int) -> NDArray[np.int64]:
        """Whole numbers that add up to n, and keep 1 − support/n of the efficiency."""
        support = np.count_nonzero(self.weights)
        if not isinstance(participants, int | np.integer) or participants < support:
            raise Invalid(
                {"participants": [f"Must be a whole number, at least the {support} points in use."]}
            )
        return whole_counts(self.weights, int(participants))


def optimal_design(features: ArrayLike, efficiency: float = 0.999999) -> Floats:
    """The G- and D-optimal weights of the n rows of `features`. At most rank·(rank+1)/2 are above zero.

    >>> optimal_design([[1, -1], [1, 0], [1, 1]]).round(3).tolist()
    [0.5, 0.0, 0.5]
    """
    return certified_design(features, efficiency).weights


def certified_design(features: ArrayLike, efficiency: float = 0.999999) -> Design:
    if not isinstance(efficiency, int | float | np.floating) or not 0 < efficiency <= HIGHEST_EFFICIENCY:
        raise Invalid({"efficiency": [f"Must be above 0 and at most {HIGHEST_EFFICIENCY:.9f}."]})
    points = in_their_span(_checked(features))
    count, rank = points.shape
    if rank > HIGHEST_RANK:
        raise Invalid({"features": [f"Their rank is {rank}, and may be at most {HIGHEST_RANK}."]})
    weights = np.zeros(count)
    if rank <= 1:
        weights[np.argmax(np.abs(points).sum(axis=1))] = 1
        return Design(weights, rank, float(rank))
    support, on_support, largest = _solve(points, rank / efficiency)
    weights[support] = on_support
    return Design(weights, rank, largest)


def _checked(features: Any) -> Floats:
    try:
        points = np.asarray(features)
        points = points.astype(float, copy=False) if points.dtype.kind in "biufO" else np.zeros(0)
    except (TypeError, ValueError, OverflowError):
        points = np.zeros(0)
    if points.ndim != 2 or not points.size:
        raise Invalid({"features": ["Give one or more rows of real numbers, all of the same length."]})
    if not np.isfinite(points).all():
        row = np.argmin(np.isfinite(points).all(axis=1))
        raise Invalid({"features": [f"Row {row} holds NaN or infinity."]})
    return points


def _solve(points: Floats, allowed: float) -> tuple[NDArray[np.intp], Floats, float]:
    rank = points.shape[1]
    fine = (allowed / rank - 1) / 100
    working = _spanning(points)
    weights, gap = np.full(rank, 1 / rank), _ROUGH_GAP
    for _ in range(_MOST_ROUNDS):
        variance = variances(points, points[working], weights)
        if variance.max() <= allowed:
            support, on_support = _cleaned(points[working], weights, variance[working], gap)
            largest = float(variances(points, points[working[support]], on_support).max())
            if largest <= allowed:
                return working[support], on_support, largest
            fine /= 10
        # Precision is wasted while points that matter are still being found.
        gap = max(min(gap, (variance.max() / rank - 1) / 100), min(fine, gap))
        working = _revised(points, working, weights, variance, gap)
        weights = central_weights(points[working][None], gap)[0]
    raise Invalid({"efficiency": ["Rounding error keeps these features from reaching it. Ask for less."]})


def _spanning(points: Floats) -> NDArray[np.intp]:
    """Each is the furthest from the span of those before it."""
    left, chosen = np.einsum("ij,ij->i", points, points), []
    axes = np.zeros((0, points.shape[1]))
    for _ in range(points.shape[1]):
        chosen.append(np.argmax(left))
        axis = points[chosen[-1]] - (axes @ points[chosen[-1]]) @ axes
        axes = np.vstack([axes, axis / np.linalg.norm(axis)])
        left -= (points @ axes[-1]) ** 2
    return np.array(chosen)


def _revised(
    points: Floats, working: NDArray[np.intp], weights: Floats, variance: Floats, gap: float
) -> NDArray[np.intp]:
    """Points that carry weight, or nearly would, stay. The least well predicted of the others join them."""
    rank = points.shape[1]
    kept = working[(variance[working] > 0.95 * rank) | (weights * len(weights) > np.sqrt(gap))]
    others = variance.copy()
    others[kept] = 0
    joining = np.flatnonzero(others > 0.98 * rank)
    room = max(4 * rank, len(kept) // 2)
    if len(joining) and len(working) > rank and len(kept) > _CROWDED * len(working):
        # Hardly any point left, so many are tied. The worst predicted are then alike, and one does for many.
        information = (points[working].T * weights) @ points[working]
        joining = joining[_unlike(points[joining], variance[joining], information, room)]
    elif len(joining) > room:
        joining = joining[np.argpartition(others[joining], -room)[-room:]]
    return np.concatenate([kept, joining])


def _unlike(points: Floats, variance: Floats, information: Floats, steps: int) -> NDArray[np.intp]:
    """Those that Fedorov's steps visit: each adds weight where the variance is then the largest."""
    rank, inverse, total = points.shape[1], np.linalg.inv(information), 1.0
    chosen = [variance.argmax()]
    for _ in range(steps):
        if (largest := variance[chosen[-1]] * total) <= rank:
            break
        added = total * (largest - rank) / (largest * (rank - 1))
        direction = inverse @ points[chosen[-1]] * np.sqrt(added / (1 + added * largest / total))
        inverse -= np.outer(direction, direction)
        variance, total = variance - (points @ direction) ** 2, total + added
        chosen.append(variance.argmax())
    return np.unique(chosen)


def _cleaned(
    points: Floats, weights: Floats, variance: Floats, gap: float
) -> tuple[NDArray[np.intp], Floats]:
    """Without the traces that the barrier leaves on points outside the support."""
    support = np.flatnonzero(weights * len(weights) > 1 - variance / points.shape[1])
    on_support = thinned(points[support], central_weights(points[support][None], gap)[0])
    return support[on_support > 0], on_support[on_support > 0]
