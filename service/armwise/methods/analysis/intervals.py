"""Repeated confidence intervals: the values that the combined stages do not rule out."""

from collections.abc import Callable, Sequence

import numpy as np

from armwise.methods.analysis.combination import combine, latest
from armwise.methods.numerics.arrays import Floats, Integers
from armwise.methods.outcomes.stages import Measure

_FARTHEST = 14.0  # sinh of this many scales is as good as unbounded


def excess(
    measures: Sequence[Measure], information: Sequence[float], bounds: Floats, value: Floats
) -> Floats:
    """The combined statistic over its bound, at each arm's last stage. NaN for an arm in no stage.

    Above 1 the value is ruled out as too low, and below −1 as too high.
    """
    present = np.array([measure.present for measure in measures])
    z = measures[0].to_combine([measure.z_at(value) for measure in measures], measures, information, value)
    combined = combine(z, present, information)
    return latest(combined / bounds[:, None, None], present)


def limits(
    excess_at: Callable[[Floats], Floats], centre: Floats, scale: Floats, possible: tuple[float, float]
) -> Floats:
    """Of one replicate: by arm, the lower and upper limit, where a function such as `excess` is 1 and −1.

    The search goes outward from `centre`, in steps of `scale`.
    """
    # Imported here, since it takes as long as a whole simulation, which needs no limits.
    from scipy.optimize.elementwise import find_root

    centre = np.nan_to_num(centre)
    scale = np.where(scale > 0, scale, 1)

    def value_at(place: Floats) -> Floats:
        return np.clip(centre + scale * np.sinh(place), *possible)

    def beyond(place: Floats, index: Integers) -> Floats:
        """The solver passes only the limits that it has yet to find."""
        places = np.zeros(every.shape)
        places.flat[index] = place
        return np.asarray((excess_at(value_at(places)) - [1, -1]).flat[index])

    every = np.arange(2 * len(centre)).reshape(-1, 2)
    at_centre = beyond(np.zeros(every.shape), every)
    far = np.where(at_centre > 0, _FARTHEST, -_FARTHEST)
    found = find_root(
        beyond, (np.minimum(far, 0), np.maximum(far, 0)), args=(every,), tolerances={"xatol": 1e-10}
    )
    ends = np.where(found.success, value_at(found.x), np.where(far > 0, possible[1], possible[0]))
    return np.where(np.isnan(at_centre), np.nan, ends)
