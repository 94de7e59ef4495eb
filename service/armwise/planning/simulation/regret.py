"""Regret: what participants lose by not each getting the arm that is best for them."""

import numpy as np
from numpy.typing import ArrayLike

from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.interface import kind_of
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol
from armwise.protocol.arms import unequal_ratios


def shortfalls(protocol: Protocol, means: ArrayLike) -> Floats:
    """How far each true mean is from the best, in recorded units. The arm is the last axis."""
    merit = protocol.outcome.sign * np.asarray(means, dtype=float)
    return np.asarray(merit.max(axis=-1, keepdims=True) - merit)


def gaps_to_best(protocol: Protocol, scenario: Scenario) -> Floats:
    merits = kind_of(protocol).merits(scenario)
    return np.asarray(merits.max() - merits)


def fixed_equal_regret(protocol: Protocol, means: ArrayLike) -> float:
    """Over the whole sample size. `means` is by arm, or by kind of participant and arm."""
    return regret_in_ratios(protocol, shortfalls(protocol, means))


def regret_in_ratios(protocol: Protocol, gaps: Floats) -> float:
    """Of a trial that keeps the protocol's ratios to the end. The arm is the last axis."""
    return protocol.sample_size * float(np.average(gaps, axis=-1, weights=protocol.ratios).mean())


def comparator_name(protocol: Protocol) -> str:
    """Of that trial."""
    return f"fixed {unequal_ratios(protocol.ratios) or 'equal'} allocation"
