"""The evidence behind weighted shares."""

import numpy as np
from scipy.special import ndtr

from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.numerics.pairs import pairs_of


def chance_of_leading(mean: Floats, variance: Floats, is_open: Flags, largest_z: float) -> Floats:
    """By replicate and arm: the chance that it is better than its strongest open rival.

    It allocates as well as the chance of being best of all, which needs an integral. Unlike dropping, it
    pools the periods: that is more precise, and a share that drift has skewed is put right at a later look.
    """
    pairs = pairs_of(mean.shape[1])
    z = np.subtract(*pairs.sides(mean)) / np.sqrt(np.add(*pairs.sides(variance)) + 1e-300)
    z = np.clip(z, -largest_z, largest_z)
    leads = pairs.by_rival(z, -z) - 2 * largest_z * ~pairs.open_rivals(is_open)
    chance: Floats = ndtr(-leads.max(axis=2))
    return chance
