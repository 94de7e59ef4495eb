"""Independent posteriors of the arms' means, by replicate and arm."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from scipy.special import betaincinv, betaln, ndtri

from armwise.methods.numerics.arrays import Flags, Floats

_REACH = 5.0  # in standard deviations. Less than a millionth of a posterior lies beyond it.
_SMOOTH_COUNT = 5  # with less in either count, a beta density meets 0 or 1 too abruptly for a polynomial


@dataclass(frozen=True)
class Posteriors(ABC):
    def __getitem__(self, index: Any) -> Self:
        return type(self)(*(part[index] for part in vars(self).values()))

    @abstractmethod
    def moments(self) -> tuple[Floats, Floats]:
        """The mean and the standard deviation."""

    @abstractmethod
    def quantile(self, chance: float) -> Floats: ...

    @abstractmethod
    def span(self) -> tuple[Floats, Floats]:
        """Between which all but a negligible part lies."""

    @abstractmethod
    def smooth(self) -> Flags:
        """Whether the density fades away at both ends of its span."""

    @abstractmethod
    def log_density(self, x: Floats) -> Floats:
        """By arm, node and replicate, at points that are by node and replicate."""

    def centred(self) -> Self:
        """With the same differences between arms, and no offset large enough to cost them their digits."""
        return self


@dataclass(frozen=True)
class Normals(Posteriors):
    mean: Floats
    sd: Floats

    def moments(self) -> tuple[Floats, Floats]:
        return self.mean, self.sd

    def quantile(self, chance: float) -> Floats:
        return self.mean + float(ndtri(chance)) * self.sd

    def span(self) -> tuple[Floats, Floats]:
        return self.mean - _REACH * self.sd, self.mean + _REACH * self.sd

    def smooth(self) -> Flags:
        return np.ones_like(self.mean, dtype=bool)

    def log_density(self, x: Floats) -> Floats:
        logs: Floats = x - _by_node(self.mean)
        logs *= logs
        logs *= _by_node(-0.5 / self.sd**2)
        logs -= _by_node(np.log(self.sd * np.sqrt(2 * np.pi)))
        return logs

    def centred(self) -> Self:
        nearest = np.take_along_axis(self.mean, self.sd.argmin(axis=1)[:, None], axis=1)
        return replace(self, mean=self.mean - nearest)


@dataclass(frozen=True)
class Betas(Posteriors):
    """Both counts are at least a half."""

    good: Floats
    bad: Floats

    def moments(self) -> tuple[Floats, Floats]:
        total = self.good + self.bad
        return self.good / total, np.sqrt(self.good * self.bad / (total + 1)) / total

    def quantile(self, chance: float) -> Floats:
        return np.asarray(betaincinv(self.good, self.bad, chance))

    def span(self) -> tuple[Floats, Floats]:
        """By the arcsine of the root, on which scale the tails are nearly normal whatever the rate."""
        total = self.good + self.bad
        sine, cosine = np.sqrt(self.good / total), np.sqrt(self.bad / total)
        tangent = _REACH / 2 / np.sqrt(np.maximum(total - _REACH**2 / 4, 1e-9))  # of the reach
        low, high = np.maximum(sine - cosine * tangent, 0), np.maximum(cosine - sine * tangent, 0)
        return low**2 / (1 + tangent**2), 1 - high**2 / (1 + tangent**2)

    def smooth(self) -> Flags:
        return np.minimum(self.good, self.bad) >= _SMOOTH_COUNT

    def log_density(self, x: Floats) -> Floats:
        x = x.clip(1e-300, 1 - 1e-16)
        logs: Floats = np.log(x) * _by_node(self.good - 1)
        logs += np.log(1 - x) * _by_node(self.bad - 1)
        logs -= _by_node(betaln(self.good, self.bad))
        return logs


def _by_node(by_arm: Floats) -> Floats:
    return np.ascontiguousarray(by_arm.T)[:, None]
