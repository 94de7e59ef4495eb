"""The ordinary analysis, which journals ask for. It allows for plan periods, but not looks or other arms."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtr, ndtri

from armwise.methods.analysis import intervals
from armwise.methods.analysis.estimates import Estimates
from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.interface import kind_of, null_difference
from armwise.methods.outcomes.stages import Measure, Stage
from armwise.protocol import Protocol

_BOUND = float(ndtri(0.975))


class Plain(NamedTuple):
    """Of one replicate, by arm other than the control. Intervals are at 95%."""

    limits: Floats  # on the scale of comparison
    z: Floats
    ratios: dict[str, Floats]  # each the estimate, and then its limits

    @property
    def p_value(self) -> Floats:
        """One-sided."""
        return np.asarray(ndtr(-self.z))


def analyse_plainly(protocol: Protocol, stages: Sequence[Stage[Any]], estimates: Estimates) -> Plain:
    outcome, control, arms = kind_of(protocol), protocol.control_index, len(protocol.arms)

    def limits(measure: Measure, rows: slice = slice(None)) -> Floats:
        return intervals.limits(
            lambda value: np.where(measure.present, measure.z_at(value) / _BOUND, np.nan),
            estimates.raw[rows],
            estimates.error[rows],
            outcome.possible(differences=control is not None),
        )

    if control is None and outcome.only_ratios:
        others = limits(stages[0].pooled(stages, 0), slice(1, None))
        return Plain(np.insert(others, 0, np.nan, axis=0), np.full(arms, np.nan), {})
    if control is None:
        stage = stages[0].joined(stages)
        return Plain(limits(stage.arm_means([stage])[0]), np.full(arms, np.nan), {})
    measure = stages[0].pooled(stages, control)
    z = np.where(measure.present, measure.z_at(np.full((arms - 1, 1), null_difference(protocol))), np.nan)[
        :, 0
    ]
    further = {} if outcome.only_ratios else outcome.ratios(stages[0].joined(stages).against(control))
    with np.errstate(invalid="ignore"):
        ratios = {
            name: np.exp(np.hstack([log, log - _BOUND * error, log + _BOUND * error]))
            for name, (log, error) in further.items()
        }
    return Plain(limits(measure), z, ratios)
