"""Two arms' successes and failures: the exact test of no difference, and the score test of any other."""

import math

import numpy as np
from scipy.special import gammaln, ndtri_exp, xlogy

from armwise.methods.numerics.arrays import Floats, ratio


def table_variance(successes: Floats, n: Floats, other_successes: Floats, other_n: Floats) -> Floats:
    """Of the first arm's successes, given the margins."""
    both, all_successes = n + other_n, successes + other_successes
    return n * other_n * all_successes * (both - all_successes) / np.maximum(both * both * (both - 1), 1)


def hypergeometric_moments(
    rate: Floats, n: Floats, other_rate: Floats, other_n: Floats
) -> tuple[Floats, Floats, Floats]:
    """The first arm's successes less those expected, and that score's variance and third moment."""
    both, gap = n + other_n, rate - other_rate
    part = ratio(n, both)
    weight = part * other_n
    pooled = other_rate + part * gap
    variance = weight * pooled * (1 - pooled) * both / np.maximum(both - 1, 1)
    return weight * gap, variance, variance * (other_n - n) * (1 - 2 * pooled) / np.maximum(both - 2, 1)


def mid_p_z(
    successes: Floats, n: Floats, other_successes: Floats, other_n: Floats, exact_up_to: float
) -> Floats:
    """−Φ⁻¹ of the hypergeometric mid-p value that the first arm is better. The arrays share a shape.

    Past a variance of `exact_up_to`, the corrected likelihood root stands in.
    """
    variance = table_variance(successes, n, other_successes, other_n)
    cells = np.array([successes, n - successes, other_successes, other_n - other_successes])
    z = np.zeros(variance.shape)
    if (small := (variance > 0) & (variance <= exact_up_to)).any():
        z[small] = _summed(cells[:, small], math.sqrt(variance[small].max()))
    if (large := variance > exact_up_to).any():
        z[large] = _likelihood_root(cells[:, large], variance[large])
    return z


def _summed(cells: Floats, spread: float) -> Floats:
    """Over the nearer tail, each term from the one before."""
    ahead = cells[0] * cells[3] >= cells[1] * cells[2]
    a, b, c, d = np.where(ahead, cells, cells[[2, 3, 0, 1]])
    margins = gammaln(np.array([a + b, c + d, a + c, b + d]) + 1).sum(axis=0) - gammaln(a + b + c + d + 1)
    log_observed = margins - gammaln(cells + 1).sum(axis=0)
    term, tail = np.ones(len(a)), np.full(len(a), 0.5)
    for step in range(math.ceil(6 * spread) + 8):
        term *= (b - step) * (c - step) / ((a + (step + 1)) * (d + (step + 1)))
        tail += term
    z: Floats = ndtri_exp(log_observed + np.log(tail)) * np.where(ahead, -1, 1)
    return z


def _likelihood_root(cells: Floats, variance: Floats) -> Floats:
    a, b, c, d = cells
    both = a + b + c + d
    expected = np.array([(a + b) * (a + c), (a + b) * (b + d), (c + d) * (a + c), (c + d) * (b + d)]) / both
    deviance = np.maximum(2 * xlogy(cells, cells / expected).sum(axis=0), 0)
    root = np.sign(a * d - b * c) * np.sqrt(deviance * (1 - 1 / both) / (1 + 1 / (6 * variance)))
    skewness = (c + d - a - b) * (b + d - a - c) / (both * (both - 2) * np.sqrt(variance))
    z: Floats = root + skewness / 6
    return z


def rates_at(
    difference: Floats, rate: Floats, n: Floats, other_rate: Floats, other_n: Floats
) -> tuple[Floats, Floats]:
    """Miettinen and Nurminen's: the likeliest two rates that differ by so much."""
    ratio = other_n / n
    cubic, pooled = 1 + ratio, rate + ratio * other_rate
    b = -(cubic + pooled + difference * (ratio + 2)) / (3 * cubic)
    c = (difference * (difference + 2 * rate + cubic) + pooled) / (3 * cubic)
    v = b * (b * b - 1.5 * c) - rate * difference * (1 + difference) / (2 * cubic)
    u = np.sqrt(np.maximum(b * b - c, 1e-30))
    own = 2 * u * np.cos((math.pi + np.arccos(np.clip(v / (u * u * u), -1, 1))) / 3) - b
    return own, own - difference
