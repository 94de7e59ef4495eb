"""The Mantel-Haenszel risk ratio and odds ratio, from 2 by 2 tables that lie along the first axis.

`a` of the arm's `n` had the event, and `c` of the reference's `m`. Each gives the log and its standard error,
which are not finite where a side has no events.
"""

import numpy as np

from armwise.methods.numerics.arrays import Floats, ratio


def risk_ratio(a: Floats, n: Floats, c: Floats, m: Floats) -> tuple[Floats, Floats]:
    """With the variance of Greenland and Robins."""
    both = np.maximum(n + m, 1)
    top, bottom = (a * m / both).sum(axis=0), (c * n / both).sum(axis=0)
    spread = ((n * m * (a + c) - a * c * both) / both**2).sum(axis=0)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.log(top / bottom), np.sqrt(spread / (top * bottom))


def odds_ratio(a: Floats, n: Floats, c: Floats, m: Floats) -> tuple[Floats, Floats]:
    """With the variance of Robins, Breslow and Greenland."""
    both = n + m
    r, s, p = ratio(a * (m - c), both), ratio(c * (n - a), both), ratio(a + m - c, both)
    top, bottom = r.sum(axis=0), s.sum(axis=0)
    with np.errstate(divide="ignore", invalid="ignore"):
        variance = ((p / top + (1 - p) / bottom) * (r / top + s / bottom)).sum(axis=0) / 2
        return np.log(top / bottom), np.sqrt(variance)
