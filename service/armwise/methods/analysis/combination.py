"""The inverse-normal combination of stages."""

from collections.abc import Sequence

import numpy as np

from armwise.methods.numerics.crossing import Floats
from armwise.methods.outcomes.stages import TINY, Flags, Measure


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


def allowing_for_skewness(
    z: Sequence[Floats],
    measures: Sequence[Measure],
    information: Sequence[float],
    value: Floats | None = None,
) -> Floats:
    """The stages' z statistics for a value, or for no difference, moved where outcomes are plainly skewed.

    Skewness biases every stage's t the same way, so combining stages would add the biases up. Each stage
    therefore moves the combination by the gap between one discounted test of all outcomes so far and their
    stages' own tests, pooled by size. It leaves the earlier stages, and the weights, as they were.
    """
    moved = []
    pooled = weight = given = reached = np.zeros(1)
    for own, measure, fraction in zip(z, measures, information, strict=True):
        if (so_far := measure.so_far) is None:
            return np.array(z)
        added = measure.weight * measure.present
        pooled, weight = pooled + np.sqrt(added) * np.where(measure.present, own, 0), weight + added
        whole = so_far.discounted_at_zero if value is None else so_far.discounted_at(value)
        due = so_far.plainly_skewed * (whole - pooled / np.sqrt(weight + TINY)) * np.sqrt(fraction)
        moved.append(own + (due - given) / np.sqrt(fraction - reached))
        given, reached = np.where(measure.present, due, given), np.where(measure.present, fraction, reached)
    return np.array(moved)


def latest(by_stage: Floats, present: Flags) -> Floats:
    """The value at the last stage that is present, or NaN."""
    found = np.full(np.broadcast_shapes(by_stage.shape, present.shape)[1:], np.nan)
    for values, here in zip(by_stage, present, strict=True):
        found = np.where(here, values, found)
    return found
