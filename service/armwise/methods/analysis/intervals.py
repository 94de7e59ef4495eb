"""Repeated confidence intervals: the values that the combined stages do not rule out."""

from collections.abc import Sequence

import numpy as np

from armwise.methods.analysis.combination import combine, latest
from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.stages import Measure

_HALVINGS = 36
_FARTHEST = 14.0  # sinh of this many scales is as good as unbounded


def excess(
    measures: Sequence[Measure], information: Sequence[float], bounds: Sequence[float], value: Floats
) -> Floats:
    """The combined statistic over its bound, at each arm's last stage. NaN for an arm in no stage.

    Above 1 the value is ruled out as too low, and below −1 as too high.
    """
    present = np.array([measure.present for measure in measures])
    z = measures[0].to_combine([measure.z_at(value) for measure in measures], measures, information, value)
    combined = combine(z, present, information)
    return latest(combined / np.array(bounds)[:, None, None], present)


def limits(
    measures: Sequence[Measure],
    information: Sequence[float],
    bounds: Sequence[float],
    centre: Floats,
    scale: Floats,
    possible: tuple[float, float] = (-np.inf, np.inf),
) -> Floats:
    """Of one replicate: by arm, the lower and upper limit. The search starts from `centre` and `scale`."""
    centre = np.nan_to_num(centre)
    scale = np.where(scale > 0, scale, 1)

    def value_at(place: Floats) -> Floats:
        return np.clip(centre + scale * np.sinh(place), *possible)

    target = np.array([1.0, -1.0])
    place, step = np.zeros((len(centre), 2)), 2 * _FARTHEST
    for _ in range(_HALVINGS):
        step /= 2
        found = excess(measures, information, bounds, value_at(place))
        place += np.where(found > target, step, -step)
    unbounded = np.abs(place) > _FARTHEST
    ends = np.where(unbounded, np.where(place < 0, *possible), value_at(place))
    return np.where(np.isnan(found), np.nan, ends)
