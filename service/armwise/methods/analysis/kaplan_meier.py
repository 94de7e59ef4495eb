"""Kaplan and Meier's curve, and the median and restricted mean time that follow from it."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from scipy.special import ndtri

from armwise.methods.numerics.arrays import Flags, Floats, Integers

_Z = float(ndtri(0.975))
_ROUNDING = 1e-9


class Measured(NamedTuple):
    estimate: float
    variance: float

    @property
    def limits(self) -> tuple[float, float]:
        """95%, or NaN where nothing has been seen to vary."""
        margin = _Z * math.sqrt(self.variance) if self.variance else math.nan
        return self.estimate - margin, self.estimate + margin

    def less(self, other: "Measured") -> "Measured":
        return Measured(self.estimate - other.estimate, self.variance + other.variance)


@dataclass(frozen=True)
class Curve:
    """The chance of being free of the event, just after each day on which there was one."""

    days: Floats
    event_free: Floats
    greenwood: Floats  # what each of those days adds to the variance of its log
    last_day: float  # on which anyone was at risk

    @classmethod
    def of(cls, time: Floats, event: Flags, weight: Floats | None = None) -> Self:
        """Someone who is censored on the day of an event was at risk of it.

        With weights, the variance uses the effective number at risk (Xie and Liu).
        """
        weight = np.ones(len(time)) if weight is None else weight
        days, day = np.unique(time, return_inverse=True)
        at_risk, squares = (np.bincount(day, each)[::-1].cumsum()[::-1] for each in (weight, weight**2))
        events = np.bincount(day, weight * event)
        steps = events > 0
        hazard, effective = events[steps] / at_risk[steps], at_risk[steps] ** 2 / squares[steps]
        spared = 1 - hazard
        greenwood = np.divide(hazard, effective * spared, out=np.zeros(len(hazard)), where=spared > 0)
        return cls(days[steps], spared.cumprod(), greenwood, float(time.max(initial=0)))

    @property
    def known_until(self) -> float:
        """A curve that has reached zero stays there."""
        return math.inf if len(self.days) and not self.event_free[-1] else self.last_day

    def limits(self) -> tuple[Floats, Floats]:
        """95% on each day, from Greenwood's variance on the log-log scale. NaN once the curve is at zero."""
        log = np.log(np.where(self.event_free > 0, self.event_free, np.nan))
        stretch = np.exp(_Z * np.sqrt(self.greenwood.cumsum()) / -log)
        return np.exp(log * stretch), np.exp(log / stretch)

    def median(self) -> tuple[float, float, float]:
        """With Brookmeyer and Crowley's 95% limits. Each is NaN if it has not been reached."""
        low, high = self.limits()
        low = np.nan_to_num(low)
        return self._halfway(self.event_free), self._halfway(low), self._halfway(high)

    def _halfway(self, chances: Floats) -> float:
        """Where the curve rests on one half between two events, the middle of that stretch."""
        reached, passed = (self.days[chances <= 0.5 + slack] for slack in (_ROUNDING, -_ROUNDING))
        if not len(reached):
            return math.nan
        return float(reached[0] + passed[0]) / 2 if len(passed) else float(reached[0])

    def restricted_mean(self, until: float) -> Measured:
        """The mean days free of the event up to this day, which is the area under the curve."""
        within = self.days < until
        areas = np.diff(np.r_[0, self.days[within], until]) * np.r_[1, self.event_free[within]]
        after_each_event = areas[::-1].cumsum()[::-1][1:]
        return Measured(float(areas.sum()), float(after_each_event**2 @ self.greenwood[within]))


def numbers_at_risk(time: Floats, days: Floats) -> Integers:
    """At the start of each of these days."""
    return len(time) - np.searchsorted(np.sort(time), days)


def concurrent_weights(period: Integers, other_period: Integers) -> tuple[Floats, Floats]:
    """For the participants of two arms, so that each plan period weighs the same on both.

    These are Mantel and Haenszel's weights. They are zero in a period that only one of the arms was in.
    """
    periods = int(max(period.max(initial=0), other_period.max(initial=0))) + 1
    n, other_n = (np.bincount(each, minlength=periods) for each in (period, other_period))
    both = np.maximum(n + other_n, 1)
    return (other_n / both)[period], (n / both)[other_period]
