"""Estimates corrected for choosing among arms. Arrays are by arm and replicate."""

import numpy as np

from armwise.methods.numerics.arrays import TINY, Flags, Floats

# Of the spread that chance alone would give. All of it corrects an arm that truly leads too far.
_PUT_DOWN_TO_CHANCE = 0.8


def shrink(raw: Floats, variance: Floats, remaining: Flags) -> Floats:
    """Draw estimates together by as much of their spread as chance explains. NaN stays NaN.

    The choice of a winner is among the arms that remain, so where there are several they are drawn toward
    each other, and not toward arms that were plainly worse.
    """
    known = np.isfinite(raw) & (variance > 0)
    rivals = known & remaining
    rivals &= rivals.sum(axis=0) > 1
    return np.where(
        rivals, _toward(raw, variance, rivals), np.where(known, _toward(raw, variance, known), raw)
    )


def _toward(raw: Floats, variance: Floats, group: Flags) -> Floats:
    """Empirical Bayes, with DerSimonian and Laird's estimate of the variance between arms."""
    value, variance = np.where(group, raw, 0), np.where(group, variance, 1)

    def mean(weight: Floats) -> Floats:
        centre: Floats = (weight * value).sum(axis=0) / (weight.sum(axis=0) + TINY)
        return centre

    precision = group / variance
    total = precision.sum(axis=0) + TINY
    surplus = (precision * (value - mean(precision)) ** 2).sum(axis=0) - _PUT_DOWN_TO_CHANCE * (
        group.sum(axis=0) - 1
    )
    several = group.sum(axis=0) > 1
    between = (
        several * np.maximum(surplus, 0) / np.where(several, total - (precision**2).sum(axis=0) / total, 1)
    )
    centre = mean(group / (variance + between))
    shrunk: Floats = centre + (value - centre) * between / (variance + between)
    return shrunk
