"""Regret: what participants lose by not each getting the arm that is best for them."""

import numpy as np
from numpy.typing import ArrayLike

from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.interface import kind_of
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol


def shortfalls(protocol: Protocol, means: ArrayLike) -> Floats:
    """How far each true mean is from the best, in recorded units. The arm is the last axis."""
    merit = protocol.outcome.sign * np.asarray(means, dtype=float)
    return np.asarray(merit.max(axis=-1, keepdims=True) - merit)


def gaps_to_best(protocol: Protocol, scenario: Scenario) -> Floats:
    merits = kind_of(protocol).merits(scenario)
    return np.asarray(merits.max() - merits)


def fixed_equal_regret(protocol: Protocol, means: ArrayLike) -> float:
    """Over the whole sample size. `means` is by arm, or by kind of participant and arm."""
    return protocol.sample_size * float(shortfalls(protocol, means).mean())
