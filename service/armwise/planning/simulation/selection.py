"""The arm that a simulated or rehearsed trial selects at its end."""

from typing import Any

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, proportions
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.cells import Totals
from armwise.methods.policies.interface import Policy

_TIE = 1e-6  # of the largest effect. The fit is no more exact than this.


def selected_arms(policy: Policy[Any], effects: ArmEffects, remaining: Flags) -> Floats:
    """By replicate and arm: the open arm that compares best inside periods. Tied arms split the credit."""
    n = effects.n.T
    merits = policy.merits(Totals(n, n * effects.solved()))
    tie = _TIE * np.fmax.reduce(np.abs(merits), axis=1, keepdims=True, initial=0)
    merits = np.fmax(merits, -1e300)  # an open arm without outcomes comes last
    best = np.where(remaining, merits, -np.inf).max(axis=1, keepdims=True)
    return proportions((remaining & (merits >= best - tie)).astype(float))
