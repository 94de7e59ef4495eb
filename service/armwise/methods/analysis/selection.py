"""The leading arm, and its estimate corrected for having been picked. Arrays are by arm and replicate."""

import numpy as np

from armwise.methods.analysis.estimates import Estimates
from armwise.methods.numerics.arrays import TINY, Flags, Floats, Integers

# Of the spread that chance alone would give. All of it corrects an arm that truly leads too far.
_PUT_DOWN_TO_CHANCE = 0.8


def leading(merits: Floats, remaining: Flags) -> Integers:
    """By replicate: the best arm that remains, or the best of all if none does."""
    eligible = (remaining | ~remaining.any(axis=0)) & ~np.isnan(merits)
    return np.asarray(np.where(eligible, merits, -np.inf).argmax(axis=0))


def selected_estimate(estimates: Estimates, leader: Integers, remaining: Flags) -> Floats:
    """By replicate. It is drawn toward the arms that it was picked from, and is never made to look better.

    Where several arms remain the choice was among those, and not among arms that were plainly worse.
    """
    known = np.isfinite(estimates.raw) & (estimates.own_variance > 0)
    rivals = known & remaining
    rivals = np.where(rivals.sum(axis=0) > 1, rivals, known)
    picked = leader, np.arange(len(leader))
    # A correction upward is for the chance of being dropped, and those that were picked from had not been.
    values = np.minimum(estimates.corrected, estimates.raw)
    drawn, own = _toward(values, estimates.own_variance, rivals)[picked], estimates.corrected[picked]
    return np.where(rivals[picked] & (rivals.sum(axis=0) > 1), np.minimum(drawn, own), own)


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
    # By the root of the precision, since weighted shares make the luckiest arms the most precise.
    centre = mean(group / np.sqrt(variance + between))
    shrunk: Floats = centre + (value - centre) * between / (variance + between)
    return shrunk
