"""The ordinary analysis, which journals ask for. It allows for plan periods, but not looks or other arms."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtr, ndtri

from armwise.methods.analysis import intervals
from armwise.methods.analysis.estimates import Estimates
from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.stages import Measure, Stage
from armwise.protocol import Protocol

_BOUND = float(ndtri(0.975))


class Plain(NamedTuple):
    """Of one replicate, by arm other than the control. Intervals are at 95%."""

    limits: Floats  # on the scale of comparison
    p_value: Floats  # one-sided
    ratios: dict[str, Floats]  # each the estimate, and then its limits


def analyse_plainly(protocol: Protocol, stages: Sequence[Stage[Any]], estimates: Estimates) -> Plain:
    outcome, stage, control = kind_of(protocol), stages[0].joined(stages), protocol.control_index

    def limits(measure: Measure) -> Floats:
        return intervals.limits(
            lambda value: np.where(measure.present, measure.z_at(value) / _BOUND, np.nan),
            estimates.raw,
            estimates.error,
            outcome.possible(differences=control is not None),
        )

    if control is None:
        return Plain(limits(stage.arm_means([stage])[0]), np.full(len(protocol.arms), np.nan), {})
    contrast = stage.against(control)
    p = np.where(contrast.present, ndtr(-contrast.z_at(np.zeros(1))), np.nan)[:, 0]
    with np.errstate(invalid="ignore"):
        ratios = {
            name: np.exp(np.hstack([log, log - _BOUND * error, log + _BOUND * error]))
            for name, (log, error) in outcome.ratios(contrast).items()
        }
    return Plain(limits(contrast), p, ratios)
