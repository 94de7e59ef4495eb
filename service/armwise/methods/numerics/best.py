"""Chances about the best of independent posteriors, by Gauss-Legendre quadrature and without random numbers.

The arms of a replicate share their nodes. Each distribution function comes from integrating the polynomial
through the density's values there, which is one product of matrices and calls no special function.
A replicate's nodes depend on its own posteriors alone, so a live look and a simulated one agree.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.polynomial import legendre

from armwise.methods.numerics.arrays import Flags, Floats, proportions
from armwise.methods.numerics.posteriors import Posteriors

# One panel serves if it is at most so many times as wide as the narrowest posterior in it, with these nodes.
_ONE_PANEL = ((1.23, 24), (1.77, 34), (2.71, 52), (4.63, 88))
_NODES_IN_A_PIECE = 40
_ARMS_FOR_MORE_NODES = 6  # the largest of many is more sharply placed than any one of them
_NUMBERS_AT_ONCE = 2**15
_NEGLIGIBLE = 1e-12


class _Curves(NamedTuple):
    """By arm, node and replicate. An arm that is left out has no mass, and is below everything."""

    mass: Floats  # the density times the node's weight
    below: Floats  # the chance of being below the node


def chance_of_best(posteriors: Posteriors, among: Flags) -> Floats:
    """By replicate and arm, and zero for an arm that is not `among` those compared."""
    return proportions(chance_of_leading_by(posteriors, among, 0))


def chance_of_leading_by(posteriors: Posteriors, among: Flags, lead: float) -> Floats:
    """By replicate and arm: that it is above every other by more than `lead`, which may be negative."""
    return _integrate(posteriors, among, lead, lambda own, moved: moved.below)


def chance_of_all_within(posteriors: Posteriors, among: Flags, difference: float) -> Floats:
    """By replicate: that the highest and the lowest are less than `difference` apart."""
    parts = _integrate(posteriors, among, difference, lambda own, moved: own.below - moved.below)
    return np.asarray(parts.sum(axis=1).clip(max=1))


def _integrate(
    posteriors: Posteriors, among: Flags, shift: float, factor: Callable[[_Curves, _Curves], Floats]
) -> Floats:
    """Each arm's density times every other's `factor`, which is given its curves as they are and moved up."""
    chances, posteriors = among.astype(float), posteriors.centred()
    low, high = posteriors.span()
    for rows, edges, nodes in _layouts(low, high, posteriors.smooth(), among, shift):
        part, kept = posteriors[rows], among[rows].T[:, None]
        ends = (low[rows].T[:, None], high[rows].T[:, None]) if len(edges) > 2 else None
        own = _curves(part, kept, edges, nodes, ends)
        factors = factor(own, _curves(part, kept, edges - shift, nodes, ends) if shift else own)
        factors = np.maximum(factors, _NEGLIGIBLE if kept.all() else np.where(kept, _NEGLIGIBLE, 1))
        chances[rows] = np.einsum("anr,nr->ra", own.mass / factors, factors.prod(axis=0))
    return chances.clip(0, 1)


def _layouts(
    low: Floats, high: Floats, smooth: Flags, among: Flags, shift: float
) -> Iterator[tuple[np.ndarray[tuple[int], np.dtype[np.intp]], Floats, int]]:
    """Blocks of the replicates that have a contest, with their panels' edges and the nodes in a panel."""
    arms = among.shape[1]
    # Below the highest lower end, the integrand is nothing.
    start = np.where(among, low, -np.inf).max(axis=1) + min(shift, 0)
    stop = np.where(among, high, -np.inf).max(axis=1) + max(shift, 0)
    matters = among & (high + max(shift, 0) > start[:, None])
    waiting = among.sum(axis=1) > 1
    with np.errstate(invalid="ignore"):
        stretch = (stop - start) / np.where(matters, high - low, np.inf).min(axis=1)
    stretch[(matters & ~smooth).any(axis=1)] = np.inf
    more = 1 + arms // _ARMS_FOR_MORE_NODES / 2
    for widest, nodes in _ONE_PANEL:
        fits = waiting & (stretch <= widest)
        waiting &= ~fits
        for rows in _blocks(fits, arms * nodes):
            yield rows, np.array([start[rows], stop[rows]]), round(nodes * more)
    # Otherwise a piece ends wherever a posterior does, so that none is narrower than a piece that it is in.
    for rows in _blocks(waiting, arms * arms * _NODES_IN_A_PIECE // 4):
        cuts = [high[rows], *((low[rows], low[rows] + shift, high[rows] + shift) if shift else ())]
        edges = np.vstack([start[rows], np.sort(np.hstack(cuts), axis=1).T]).clip(start[rows], stop[rows])
        yield rows, edges, round(_NODES_IN_A_PIECE * more)


def _blocks(chosen: Flags, numbers_each: int) -> Iterator[np.ndarray[tuple[int], np.dtype[np.intp]]]:
    """Small enough to stay in the processor's cache."""
    rows, size = np.flatnonzero(chosen), max(_NUMBERS_AT_ONCE // numbers_each, 1)
    return (rows[first : first + size] for first in range(0, len(rows), size))


def _curves(
    posteriors: Posteriors, kept: Flags, edges: Floats, nodes: int, ends: tuple[Floats, Floats] | None
) -> _Curves:
    """`edges` are by panel and replicate. With several panels, each density is cut off at its `ends`."""
    places, weights, above = _rule(nodes, crowded=ends is not None)
    widths, replicates = np.diff(edges, axis=0)[:, None], edges.shape[1]
    x = (edges[:-1, None] + widths * places[:, None]).reshape(-1, replicates)
    mass = posteriors.log_density(x)
    np.exp(np.maximum(mass, -100, out=mass), out=mass)  # underflow is slow
    mass *= (widths * weights[:, None]).reshape(-1, replicates)
    if ends:
        mass *= kept & (ends[0] < x) & (x < ends[1])
    elif not kept.all():
        mass *= kept
    by_panel = mass.reshape(len(mass), -1, nodes, replicates)
    higher = above @ by_panel
    if ends:
        totals = by_panel.sum(axis=2, keepdims=True)
        higher += totals.sum(axis=1, keepdims=True) - totals.cumsum(axis=1)
    return _Curves(mass, np.subtract(1, higher, out=higher).reshape(mass.shape))


@cache
def _rule(nodes: int, crowded: bool) -> tuple[Floats, Floats, Floats]:
    """Places from 0 to 1, their weights, and the matrix that takes masses to the mass above each place.

    Places that are `crowded` towards the ends integrate a density that is infinite there.
    """
    roots, weights = legendre.leggauss(nodes)
    series = np.linalg.inv(legendre.legvander(roots, nodes - 1))
    above = -legendre.legvander(roots, nodes) @ legendre.legint(series, lbnd=1) / weights
    if not crowded:
        return (roots + 1) / 2, weights / 2, above
    angles = np.pi / 4 * (roots + 1)
    return np.sin(angles) ** 2, weights * np.pi / 4 * np.sin(2 * angles), above
