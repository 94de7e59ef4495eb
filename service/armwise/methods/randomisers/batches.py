"""How many each arm gets of a virtual trial's batch, without drawing for each participant."""

import numpy as np
from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats, proportions


def apportion(random: Generator, shares: Floats, participants: int) -> Floats:
    """Each arm's target, rounded up or down at random without bias."""
    counts = np.empty_like(shares)
    reached, given = random.random(len(shares)), np.zeros(len(shares))
    for arm in range(shares.shape[1]):
        reached += shares[:, arm] * participants
        edge = np.floor(reached)
        counts[:, arm], given = edge - given, edge
    return counts


def strayed(random: Generator, shares: Floats, participants: int, unbalanced: float) -> Floats:
    """Shares whose counts miss their targets as far as they would with `unbalanced` plain random draws.

    That matters only in the first batch: exactly equal counts would keep binary scores on a lattice.
    """
    stray = random.standard_normal(shares.T.shape).T * np.sqrt(unbalanced * shares)
    stray -= stray.sum(axis=1, keepdims=True) * shares
    return proportions(np.maximum(shares * participants + stray, 0))
