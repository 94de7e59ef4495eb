"""Each arm's difference from the control, from that arm and its controls alone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from armwise.methods.analysis.efficacy import Spending, stopping_bias
from armwise.methods.analysis.monitoring import Monitoring
from armwise.methods.numerics.arrays import Floats, ratio
from armwise.methods.outcomes.stages import Contrast, Stage


class Estimates(NamedTuple):
    """By arm and replicate. NaN for an arm that has none."""

    raw: Floats
    error: Floats  # the raw one's standard error
    corrected: Floats  # for the arm's own course
    own_variance: Floats  # the part of the raw one's that no other arm's shares


def estimate_differences(
    stages: Sequence[Stage[Any]], contrasts: Sequence[Contrast], monitoring: Monitoring, stopping: Spending
) -> Estimates:
    """The raw estimate weights each stage by its size, which favours the stages that followed good luck.

    The corrected one is where the score with frozen weights is zero, less the bias that stopping at the
    efficacy bounds gives an effect of that size (Whitehead).
    """
    weight = np.sum([contrast.weight for contrast in contrasts], axis=0)
    weight = np.where(weight > 0, weight, np.nan)
    raw = np.sum([contrast.score for contrast in contrasts], axis=0) / weight
    variance = stages[0].common_variance(stages)
    error = np.sqrt(variance / weight)
    shared = np.sum([contrast.reference_load for contrast in contrasts], axis=0) / weight**2

    score = slope = reached = np.zeros(1)
    for contrast, information in zip(contrasts, monitoring.reached, strict=True):
        scale = contrast.scale(information - reached)
        score, slope = score + scale * contrast.score, slope + scale * contrast.weight
        reached = np.where(contrast.weight > 0, information, reached)
    frozen = score / np.where(slope > 0, slope, np.nan)
    unit = np.nan_to_num(error * np.sqrt(reached))
    looks = (*monitoring.planned[:-1], 1.0)
    bias = np.interp(ratio(frozen * (unit > 0), unit), *stopping_bias(stopping, looks))
    return Estimates(
        raw, error, frozen - bias * unit, variance * (1 / weight - np.fmin.reduce(shared, axis=0))
    )
