"""What the comparisons with the control decide at a look: a stop for efficacy, and drops for futility."""

from dataclasses import dataclass

import numpy as np

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.numerics.arrays import Flags, Floats


@dataclass(frozen=True)
class StoppingVerdict:
    """By replicate and arm. The statistic is NaN for the control, and for an arm that was dropped earlier."""

    information: float
    efficacy_bound: float
    futility_bound: float | None
    statistic: Floats
    rejected: Flags
    futile: Flags


def judge(comparisons: Comparisons, remained: Flags, kept: Flags) -> StoppingVerdict:
    """An arm that `remained` until this look may be effective. One that the policy `kept` may be futile."""
    settings, arms, information = comparisons.protocol.analysis, comparisons.arms, comparisons.information[-1]
    statistic, rejected = np.full_like(kept, np.nan, dtype=float), np.zeros_like(kept)
    statistic[:, arms] = np.where(remained[:, arms], comparisons.statistic().T, np.nan)
    rejected[:, arms] = comparisons.rejected(remained[:, arms].T).T
    futility = settings.futility_at(information)
    futile = kept & ~rejected & (statistic < (-np.inf if futility is None else futility))
    return StoppingVerdict(information, float(comparisons.bounds[-1]), futility, statistic, rejected, futile)
