"""Arms' means as they compare inside plan periods, which drift cannot confound."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from armwise.methods.numerics.arrays import TINY, Floats, Sums
from armwise.methods.outcomes.cells import Cells

_RIDGE = 1e-6  # settles the origin, which comparisons leave open
_MOST_ARMS_SOLVED_IN_STEP = 10


@dataclass(frozen=True)
class ArmEffects(Sums):
    """The normal equations of least squares on arm and period, with the periods eliminated.

    The replicate is the last axis, along which NumPy is fastest.
    """

    overlap: Floats  # Σ nᵢnⱼ/N over periods, for each pair of arms i < j in order
    score: Floats  # by arm
    n: Floats  # by arm

    @classmethod
    def of(cls, period: Cells) -> "ArmEffects":
        n, mean = period.n.T, period.mean.T
        everyone = n.sum(axis=0) + TINY
        part = n / everyone
        overlap = np.empty((len(n) * (len(n) - 1) // 2, n.shape[1]))
        for arm, later in enumerate(_by_first_arm(overlap, len(n))):
            np.multiply(n[arm + 1 :], part[arm], out=later)
        score = n * mean
        score -= n * (score.sum(axis=0) / everyone)
        return cls(overlap, score, n)

    def solved(self) -> Floats:
        """By replicate and arm, from an arbitrary origin. An arm that shared no period counts as average."""
        arms = len(self.score)
        if arms <= _MOST_ARMS_SOLVED_IN_STEP:
            return self._eliminated().T
        information = np.zeros((arms, *self.score.shape))
        first, second = np.triu_indices(arms, 1)
        information[first, second] = information[second, first] = -self.overlap
        information[np.diag_indices(arms)] = _RIDGE - information.sum(axis=1)
        return np.asarray(np.linalg.solve(information.T, self.score.T[:, :, None])[:, :, 0])

    def _eliminated(self) -> Floats:
        """Gaussian elimination of all replicates at once. With few arms, that is faster than LAPACK."""
        arms, effects = len(self.score), self.score.copy()
        later = _by_first_arm(self.overlap.copy(), arms)
        ridge = np.full_like(effects, _RIDGE)
        for arm, own in enumerate(later):
            pivot = own.sum(axis=0) + ridge[arm]
            effects[arm] /= pivot
            effects[arm + 1 :] += own * effects[arm]
            passed_on = own / pivot
            ridge[arm + 1 :] += passed_on * ridge[arm]
            for place in range(len(own) - 1):
                later[arm + 1 + place] += own[place + 1 :] * passed_on[place]
            later[arm] = passed_on
        for arm in reversed(range(arms - 1)):
            effects[arm] += np.einsum("ar,ar->r", later[arm], effects[arm + 1 :])
        return effects


def _by_first_arm(pairs: Floats, arms: int) -> list[Floats]:
    """Views of each arm's pairs with the arms after it."""
    edges = accumulate(reversed(range(arms)), initial=0)
    return [pairs[start:stop] for start, stop in pairwise(edges)]
