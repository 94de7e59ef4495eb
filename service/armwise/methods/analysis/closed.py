"""Closed testing: the evidence on an arm is the weakest on any set of arms that includes it.

The weakest set is found by branch and bound. A branch has members that may still be left out, and `top`,
each stage's largest z among those that must stay. No set in it is weaker than that z tested among all its
members, and a member that beats `top` in no stage can only weaken a set, so it needs no branch.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from armwise.methods.analysis.combination import combine
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.numerics.dunnett import dunnett_z

Indices = NDArray[np.intp]
# From combined statistics, by stage and set, to a strength of 0 or more that never falls as they rise.
Strength = Callable[[Floats], Floats]

# An arm's open branches are limited to this over the number of arms squared. The rest count at their
# bounds, which can only make a p-value larger.
_EFFORT, _FEWEST_BRANCHES = 2**16, 4
_NUMBERS_AT_ONCE = 2**18


@dataclass(frozen=True)
class Evidence:
    """By stage, arm and replicate. An arm that is absent from a stage has a z of −∞."""

    z: Floats
    loading: Floats
    information: Sequence[float]

    def own(self) -> Floats:
        """Each arm's combined statistic, with no allowance for the other arms."""
        return combine(self.z, self.z > -np.inf, self.information)


class _Branches(NamedTuple):
    owner: Indices  # the arm and replicate, as an index into the flattened result
    members: Flags  # by arm and branch
    top: Floats  # by stage and branch

    def among(self, kept: Indices) -> "_Branches":
        return _Branches._make(part.take(kept, axis=-1) for part in self)


def rejections(evidence: Evidence, bounds: Sequence[float], among: Flags | bool = True) -> Flags:
    """By arm and replicate: whether every set that includes the arm has reached a bound at some stage."""

    def reached(combined: Floats) -> Floats:
        crossed: Floats = (np.array(bounds) <= combined.T).any(axis=-1).T.astype(float)
        return crossed

    return weakest(evidence, reached, among) > 0


def weakest(evidence: Evidence, strength: Strength, among: Flags | bool = True) -> Floats:
    """By arm and replicate. It is 0 outside `among`."""
    stages, arms, replicates = evidence.z.shape
    least: Floats = (
        strength(evidence.own().reshape(stages, -1)) * np.broadcast_to(among, (arms, replicates)).ravel()
    )
    owner = np.flatnonzero(least > 0)
    owner = owner[np.argsort(owner % replicates, kind="stable")]
    top = evidence.z.reshape(stages, -1)[:, owner]
    search = _Search(evidence, strength, least)
    roots = _Branches(owner, np.ones((arms, len(owner)), dtype=bool), top)
    at_once = max(_NUMBERS_AT_ONCE // (min(arms, search.widest) * arms * stages), 1)
    for first in range(0, len(owner) if arms > 1 else 0, at_once):
        search.run(roots.among(np.arange(first, min(first + at_once, len(owner)))))
    return least.reshape(arms, replicates)


class _Search:
    """Lowers `least` in place."""

    def __init__(self, evidence: Evidence, strength: Strength, least: Floats) -> None:
        self.evidence, self.strength, self.least = evidence, strength, least
        _, arms, self.replicates = evidence.z.shape
        self.widest = max(_EFFORT // arms**2, _FEWEST_BRANCHES)
        self.weights = np.sqrt(np.diff(evidence.information, prepend=0))

    def run(self, branches: _Branches) -> None:
        # The set of all arms is the same for each arm of a replicate.
        _, first, same = np.unique(branches.owner % self.replicates, return_index=True, return_inverse=True)
        np.minimum.at(self.least, branches.owner, self._with_all_members(branches.among(first))[same])
        while len((branches := self._promising(branches)).owner):
            z = self._z(branches)
            # Branch on the member that stands highest above those that must stay.
            gain = np.tensordot(self.weights, np.maximum(z - np.maximum(branches.top, -1e6)[:, None], 0), 1)
            arm, column = gain.argmax(axis=0), np.arange(len(branches.owner))
            stays = branches._replace(top=np.maximum(branches.top, z[:, arm, column]))
            leaves = branches._replace(members=branches.members.copy())
            leaves.members[arm, column] = False
            np.minimum.at(self.least, leaves.owner, self._with_all_members(leaves))
            branches = _Branches(*(np.concatenate(pair, axis=-1) for pair in zip(stays, leaves, strict=True)))

    def _z(self, branches: _Branches) -> Floats:
        return np.where(
            branches.members, self.evidence.z.take(branches.owner % self.replicates, axis=2), -np.inf
        )

    def _with_all_members(self, branches: _Branches) -> Floats:
        z = self._z(branches)
        return self.strength(self._combined(branches, z, z.max(axis=1)))

    def _promising(self, branches: _Branches) -> _Branches:
        """Those that may hold a weaker set than any found so far."""
        branches = branches.among(np.flatnonzero(self.least[branches.owner] > 0))
        z = self._z(branches)
        largest = z.max(axis=1)
        combined = self._combined(branches, z, branches.top)
        # Where the set's presence in a stage is still open, so are the weights from there on.
        unsettled = (branches.top == -np.inf) & (largest > -np.inf)
        bound = self.strength(np.where(np.logical_or.accumulate(unsettled, axis=0), -np.inf, combined))
        live = np.flatnonzero((largest > branches.top).any(axis=0) & (bound < self.least[branches.owner]))
        if len(live) > self.widest and np.bincount(branches.owner[live]).max() > self.widest:
            order = live[np.lexsort((bound[live], branches.owner[live]))]
            owners = branches.owner[order]
            surplus = order[np.arange(len(order)) - np.searchsorted(owners, owners) >= self.widest]
            np.minimum.at(self.least, branches.owner[surplus], bound[surplus])
            live = live[bound[live] < self.least[branches.owner[live]]]
        return branches.among(live)

    def _combined(self, branches: _Branches, z: Floats, largest: Floats) -> Floats:
        loading = self.evidence.loading.take(branches.owner % self.replicates, axis=2)
        tested = np.array([dunnett_z(*stage) for stage in zip(largest, loading, z > -np.inf, strict=True)])
        return combine(tested, largest > -np.inf, self.evidence.information)
