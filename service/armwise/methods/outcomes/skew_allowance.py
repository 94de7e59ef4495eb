"""How far to distrust a t statistic of skewed outcomes.

A sample that misses a long upper tail has both a low mean and a low variance, so its arm seems to trail with
confidence. The same sample also understates its skewness, so the usual correction falls short. The constants
are set by simulation; `benchmarks/risk.py` checks them.
"""

import numpy as np

from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.pairs import Pairs

_UNDERSTATEMENT = 3
_LONG_TAIL = 16
_NORMAL_NOISE = 20  # a normal sample's squared skewness is under this over n, 93 times in 100
_LARGEST_ALLOWANCE = 3.0  # so that a plainly worse arm is still dropped


def skew_allowance(skewness: Floats, variance: Floats, n: Floats, bound: float, pairs: Pairs) -> Floats:
    """By rival, on the scale of z. The arguments are by arm."""
    everyone = n.sum(axis=1, keepdims=True)
    common = (n * skewness).sum(axis=1, keepdims=True) / everyone

    # Cornish and Fisher's shift of the t quantile, if all arms have the same shape.
    error = variance / n
    both = np.add(*pairs.sides(error)) + 1e-200
    skew_term = common * np.subtract(*pairs.sides(error * np.sqrt(variance) / n)) / (both * np.sqrt(both))
    shift = skew_term * (_UNDERSTATEMENT * (2 * bound * bound + 1) / 6)
    lopsided = np.maximum(pairs.by_rival(-shift, shift), 0)

    # A tail may be hiding outcomes: above for the arm that trails, below for its rival.
    in_common = np.maximum(common**2 - _NORMAL_NOISE / everyone, 0)
    in_own = skewness**2 - _NORMAL_NOISE / n
    above = np.maximum(in_own * (skewness > 0), in_common) / n
    below = np.maximum(in_own * (skewness < 0), in_common) / n
    hidden = np.maximum(above[:, :, None], below[:, pairs.rivals])

    allowance: Floats = np.minimum(lopsided + _LONG_TAIL * hidden, _LARGEST_ALLOWANCE)
    return allowance
