"""The inverse-normal combination of stages."""

from collections.abc import Sequence

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats


def combine(z: Floats, present: Flags, information: Sequence[float]) -> Floats:
    """The statistic after each stage, which is the first axis. It is −∞ where a stage has nothing to test.

    A stage's squared weight is the information that it adds. A hypothesis that is absent from a stage
    carries that weight forward, so under the null each statistic is a point on the same Brownian motion.
    """
    combined = np.empty(z.shape)
    total, reached = np.zeros(z.shape[1:]), np.zeros(present.shape[1:])
    for stage, fraction in enumerate(information):
        total += np.sqrt(fraction - reached) * np.where(present[stage], z[stage], 0)
        reached = np.where(present[stage], fraction, reached)
        combined[stage] = np.where(present[stage], total / np.sqrt(fraction), -np.inf)
    return combined


def latest(by_stage: Floats, present: Flags) -> Floats:
    """The value at the last stage that is present, or NaN."""
    found = np.full(np.broadcast_shapes(by_stage.shape, present.shape)[1:], np.nan)
    for values, here in zip(by_stage, present, strict=True):
        found = np.where(here, values, found)
    return found
