"""Each participant's part in the log-rank score, from which adjustments and covariances are estimated."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Floats, Integers, ratio
from armwise.methods.outcomes.sample import Sample

_INTERVALS = 128  # of a life table, evenly spaced in the root of the time
_UP_TO_DATE = 1.0  # days, since contacts are dated to the day


@dataclass(frozen=True)
class LifeTables:
    """One for each stratum and replicate."""

    sample: Sample
    follow_up_days: float

    def _interval(self, days: NDArray[Any] | None) -> Integers:
        assert days is not None and self.sample.days is not None
        longest = self.sample.days.max(axis=1, keepdims=True, initial=1e-9)
        return np.asarray(np.sqrt(np.clip(days / longest, 0, 1)) * (_INTERVALS - 0.5)).astype(np.int64)

    @cached_property
    def _counts(self) -> tuple[Integers, Floats, Floats]:
        """Each participant's place in the tables, and their events and numbers at risk."""
        sample, replicates = self.sample, len(self.sample.arm)
        table = sample.stratum * np.int64(replicates) + np.arange(replicates)[:, None]
        place, shape = (
            table * _INTERVALS + self._interval(sample.days),
            (sample.strata, replicates, _INTERVALS),
        )
        events, leaving = (
            np.bincount(place[among], minlength=int(np.prod(shape))).reshape(shape).astype(float)
            for among in (sample.value, sample.counted)
        )
        return place, events, leaving[..., ::-1].cumsum(axis=-1)[..., ::-1]

    @cached_property
    def martingale_residuals(self) -> Floats:
        """The event less the stratum's Nelson-Aalen hazard, which is scaled to each arm's own events."""
        sample, (place, events, at_risk) = self.sample, self._counts
        hazard = ratio(events, at_risk).cumsum(axis=-1).take(place) * sample.counted
        observed, expected = (sample.by_cell(each).sum(axis=0) + 1 for each in (sample.value, hazard))
        return np.asarray(
            sample.value - hazard * (observed / expected)[sample.arm, np.arange(len(place))[:, None]]
        )

    def risk_so_far(self) -> Floats:
        """The pooled chance of an event in the days since each participant's assignment."""
        _, events, at_risk = self._counts
        risk = -np.expm1(-ratio(events.sum(axis=0), at_risk.sum(axis=0)).cumsum(axis=-1))
        return np.take_along_axis(risk, self._interval(self.sample.elapsed), axis=1)

    @cached_property
    def lags(self) -> bool:
        """Whether anyone without an event is not known to be free of it up to the date of the look."""
        sample = self.sample
        if not sample.may_lag or sample.days is None or sample.elapsed is None:
            return False
        behind = sample.days < np.minimum(sample.elapsed, self.follow_up_days) - _UP_TO_DATE
        return bool((behind & ~sample.value).any())
