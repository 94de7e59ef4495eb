"""Arms' means as they compare inside plan periods, which drift cannot confound."""

from dataclasses import dataclass

import numpy as np

from armwise.methods.numerics.arrays import Floats, Sums, proportions
from armwise.methods.outcomes.cells import Cells


@dataclass(frozen=True)
class ArmEffects(Sums):
    """The normal equations of least squares on arm and period, with the periods eliminated."""

    information: Floats  # by replicate, arm and arm
    score: Floats  # by replicate and arm

    @classmethod
    def of(cls, period: Cells) -> "ArmEffects":
        n, part = period.n, proportions(period.n)
        information = n[:, :, None] * (np.eye(n.shape[1]) - part[:, None, :])
        return cls(information, n * (period.mean - (part * period.mean).sum(axis=1, keepdims=True)))

    def solved(self) -> Floats:
        """By replicate and arm, from an arbitrary origin. An arm that shared no period counts as average."""
        ridge = 1e-6 * np.eye(self.score.shape[1])
        return np.asarray(np.linalg.solve(self.information + ridge, self.score[:, :, None])[:, :, 0])
