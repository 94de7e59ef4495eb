"""Ridge regression of the outcome on the context, apart for each layer and arm."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Sums, ratio
from armwise.methods.policies.covariates.packed import products, quadratic, unpack

NUMBERS_AT_ONCE = 2**20


@dataclass(frozen=True)
class Rows(Sums):
    """Participants with outcomes, by replicate and in order. Higher values are better."""

    sequence: Integers  # the same for every replicate
    contexts: Floats
    arm: Integers
    layer: Integers
    value: Floats

    def __add__(self, later: Self) -> Self:
        joined = {
            name: np.concatenate([mine, getattr(later, name)], axis=min(mine.ndim - 1, 1))
            for name, mine in vars(self).items()
        }
        return type(self)(**joined)

    def only(self, rows: Integers | Flags | slice) -> "Rows":
        return Rows(self.sequence[rows], *(part[:, rows] for part in list(vars(self).values())[1:]))


@dataclass(frozen=True)
class Moments(Sums):
    gram: Floats  # Σxxᵀ, packed, by replicate, layer and arm
    score: Floats  # Σxy, likewise
    n: Floats  # by replicate, as are the rest
    total: Floats
    squares: Floats

    @classmethod
    def of(cls, rows: Rows, layers: int, arms: int) -> "Moments":
        replicates, count, size = rows.contexts.shape
        cells, packed = layers * arms, size * (size + 1) // 2
        gram, score = np.zeros((replicates, cells, packed)), np.zeros((replicates, cells, size))
        step = max(NUMBERS_AT_ONCE // (replicates * max(packed, cells)), 1)
        for start in range(0, count, step):
            some = rows.only(slice(start, start + step))
            member = ((some.layer * arms + some.arm)[:, None] == np.arange(cells)[:, None]).astype(float)
            gram += member @ products(some.contexts)
            score += member @ (some.contexts * some.value[..., None])
        return cls(
            gram.reshape(replicates, layers, arms, packed),
            score.reshape(replicates, layers, arms, size),
            np.full(replicates, float(count)),
            rows.value.sum(axis=1),
            (rows.value**2).sum(axis=1),
        )

    def among(self, replicates: Flags) -> "Moments":
        return Moments(*(part[replicates] for part in vars(self).values()))

    def about_the_mean(self, intercept: float) -> "Moments":
        """So that the ridge draws every arm toward the overall mean, whatever the outcome's origin."""
        mean = ratio(self.total, self.n)
        sums = self.gram[..., : self.score.shape[-1]] / intercept
        score = self.score - mean[:, None, None, None] * sums
        return Moments(self.gram, score, self.n, 0 * mean, np.maximum(self.squares - mean * self.total, 0))

    def pooled_estimate(self, scale: float) -> Floats:
        """θ about the overall mean, by replicate and arm, with a ridge as strong as one participant."""
        score = self.about_the_mean(scale).score.sum(axis=1)[..., None]
        return np.linalg.solve(information(self.gram.sum(axis=1), scale**2), score)[..., 0]

    def noise(self, ridge: float) -> Floats:
        """The residual SD, which starts from the outcome's own. 1 while outcomes have not varied."""
        score = self.score.sum(axis=1)
        estimate = np.linalg.solve(information(self.gram.sum(axis=1), ridge), score[..., None])[..., 0]
        residual = np.maximum(self.squares - (estimate * score).sum(axis=(1, 2)), 0)
        coefficients = score[0].size
        variance = (residual + coefficients * ratio(self.squares, self.n)) / (self.n + coefficients)
        return np.sqrt(np.where(variance > 0, variance, 1))


def information(gram: Floats, ridge: float) -> Floats:
    """U = λI + Σxxᵀ, unpacked."""
    matrices = unpack(gram)
    return matrices + ridge * np.eye(matrices.shape[-1])


def predictions(contexts: Floats, estimate: Floats, inverse: Floats) -> tuple[Floats, Floats]:
    """θᵀx and √(xᵀU⁻¹x), by replicate, participant, layer and arm."""
    spread = np.sqrt(quadratic(products(contexts), inverse))
    mean = contexts @ estimate.reshape(len(estimate), -1, estimate.shape[-1]).mT
    return mean.reshape(spread.shape), spread
