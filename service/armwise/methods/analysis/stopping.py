"""What the comparisons with the control decide at a look: a stop for efficacy, and drops for futility."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.substudies import AddedComparison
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
    promise: Floats  # the z by which futility was judged
    added: dict[int, "StoppingVerdict"] = field(
        default_factory=dict
    )  # by added arm: its own, with its control


class Promise(NamedTuple):
    """Each arm's z against the control, by replicate and arm, and how far the trial has come."""

    z: Floats
    progress: float


def judge(
    comparisons: Comparisons,
    remained: Flags,
    boundary: int,
    promise: Promise | None = None,
    progress: float | None = None,
) -> StoppingVerdict:
    """Of the arms that `remained` until this look. `progress` chooses an added arm's listed bound."""
    settings, arms = comparisons.protocol.analysis, comparisons.arms
    statistic, rejected = np.full_like(remained, np.nan, dtype=float), np.zeros_like(remained)
    information, bound = 0.0, np.inf
    if comparisons.stages:
        information, bound = comparisons.information[-1], float(comparisons.bounds[-1])
        statistic[:, arms] = np.where(remained[:, arms], comparisons.statistic().T, np.nan)
        rejected[:, arms] = comparisons.rejected(remained[:, arms].T).T
    promise = promise or Promise(
        statistic, information if progress is None or not settings.look_fractions else progress
    )
    futility = None if comparisons.end else settings.futility_at(promise.progress, boundary)
    futile = remained & ~rejected & (promise.z < (-np.inf if futility is None else futility))
    return StoppingVerdict(information, bound, futility, statistic, rejected, futile, promise.z)


def with_added_arms(
    verdict: StoppingVerdict, added: Sequence[AddedComparison], remained: Flags, control: int, early: bool
) -> StoppingVerdict:
    """Each is judged by its own stages and bounds, or for futility by the `early` outcome's promise."""
    merged = {name: getattr(verdict, name).copy() for name in ("statistic", "rejected", "futile", "promise")}
    by_arm = {}
    for arm, comparisons, progress in added:
        promise = Promise(verdict.promise[:, [control, arm]], progress) if early else None
        by_arm[arm] = judge(
            comparisons, remained[:, [control, arm]], len(comparisons.stages), promise, progress
        )
        for name, whole in merged.items():
            whole[:, arm] = getattr(by_arm[arm], name)[:, 1]
    return replace(verdict, **merged, added=by_arm)


def outranked(merits: Floats, contenders: Flags, most: int) -> Flags:
    """Those not among the best so many. An arm without a figure is average, and order breaks ties."""
    order = np.argsort(np.where(contenders, -np.nan_to_num(merits), np.inf), axis=1, kind="stable")
    return np.asarray(contenders & (order.argsort(axis=1) >= most))
