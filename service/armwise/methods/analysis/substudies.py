"""The parts of a platform trial that are each tested as a trial of their own, against the shared control.

The protocol's arms are one. Each added arm is another, with its own alpha and with stages from its first
participant. So is an arm that an amendment closed, once it has ended.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.monitoring import Extent, is_cumulative, measuring_arm
from armwise.methods.analysis.own_bounds import level_of
from armwise.methods.numerics.arrays import Integers
from armwise.methods.numerics.dunnett import level_for_each
from armwise.methods.outcomes.counted import Counted
from armwise.methods.outcomes.sample import Sample
from armwise.methods.versions import Method
from armwise.protocol import Protocol, Schedule
from armwise.protocol.adjustment import obstacle_to_participants
from armwise.protocol.arms import AddedArm
from armwise.protocol.schedule import LARGEST_TRIAL


def obstacle_to_platform(protocol: Protocol, method: Method) -> str | None:
    """Why the trial must offer the same arms to everyone, if it must."""
    if obstacle := obstacle_to_participants(protocol):
        return f"{obstacle} assumes that everyone could have had every arm"
    if not (method.adjusts and is_cumulative(protocol, method)):
        return "This trial's test, which its activation froze, assumes that everyone could have had every arm"
    return None


def ends_closed_arms(protocol: Protocol, method: Method) -> bool:
    """Whether an arm that is closed has a last stage of its own. Otherwise it stays in the trial's stages."""
    tests_arms = protocol.control is not None and not protocol.policy.kind.personalised
    return tests_arms and is_cumulative(protocol, method)


@dataclass(frozen=True)
class Substudy:
    protocol: Protocol  # with just its arms
    arms: tuple[int, ...]  # their places among the trial's
    after: int = 0  # its participants are those after so many of the trial's
    through: int = 2 * LARGEST_TRIAL
    added: AddedArm | None = None

    @classmethod
    def of_registered_arms(cls, protocol: Protocol) -> "Substudy":
        return cls(protocol.registered, tuple(range(len(protocol.registered.arms))))

    @classmethod
    def of_added_arm(cls, protocol: Protocol, arm: int) -> "Substudy":
        """It takes the trial's looks as they come. Like dates, they promise it no counts."""
        added, settings, schedule = protocol.added_arms[arm], protocol.analysis, protocol.schedule

        def scaled(count: int | None) -> int | None:
            return count and max(count * added.span // protocol.sample_size, 1)

        listed = len(settings.futility) if isinstance(settings.futility, tuple) else 0
        fractions = [
            look / (listed + 1)
            if schedule.by_date
            else protocol.boundaries[look - 1] / _whole(protocol, added)
            for look in range(1, listed + 1)
        ]
        spending = "obrien_fleming" if settings.efficacy and settings.tests_at_looks else settings.spending
        own = replace(
            _pair(protocol, arm),
            sample_size=added.span,
            schedule=Schedule("calendar", counting=schedule.counting, final=scaled(schedule.final)),
            analysis=replace(
                settings,
                alpha=added.alpha,
                spending=spending,
                efficacy=(),
                look_fractions=tuple(fractions),
                expected_events=scaled(settings.expected_events),
            ),
        )
        return cls(own, (protocol.control_index or 0, arm), added.after, added=added)

    @classmethod
    def of_closed_arm(cls, protocol: Protocol, arm: int) -> "Substudy":
        """One of the protocol's. It keeps its part of the family's alpha (Šidák), and passes none on."""
        settings, own = protocol.analysis, _pair(protocol, arm)
        family = 1 if settings.pairwise else len(protocol.registered.arms) - 1
        own = replace(own, analysis=replace(settings, alpha=level_for_each(settings.alpha, family, 0.0)))
        vars(own)["boundaries"] = protocol.boundaries
        return cls(own, (protocol.control_index or 0, arm))

    @property
    def alpha(self) -> float:
        """Of one arm's test. Where listed bounds decide it, this is their level with the looks as planned."""
        protocol, listed = self.protocol, self.protocol.analysis.efficacy
        if not listed:
            return protocol.analysis.alpha
        places = range(1, len(listed) + 1) if protocol.schedule.by_date else protocol.boundaries
        by_look = zip(places, listed, strict=True)
        return level_of(tuple((place / places[-1], bound or math.inf) for place, bound in by_look))

    @property
    def can_fill(self) -> bool:
        """Whether it is expected to fill before the trial does."""
        return bool(self.added and self.added.places)

    def towards_its_span(self, everyone: int, eligible: int) -> int:
        """A count since it opened, on the way to whichever is the nearer: its own size, or the trial's.

        Only those who could have had the arm bring it nearer to its own.
        """
        if not (self.added and self.can_fill):
            return everyone
        return max(eligible, everyone * self.added.span // self.added.places)

    def measured(self, own: Counted, count: Callable[[Counted], int] | None = None) -> int:
        """`towards_its_span`, for outcomes from `while_open`. The eligible share a stratum with its own."""
        count = count or partial(Counted.outcomes_on, arm=measuring_arm(self.protocol))
        eligible = own.among(np.isin(own.period, own.period[own.arm == 1]))
        return self.towards_its_span(count(own), count(eligible))

    def sample_eligible(self, own: Sample) -> Sample:
        """As in `measured`."""
        if not self.can_fill:
            return own
        return own.only(np.take_along_axis(own.n[:, 1].T > 0, own.stratum.astype(np.int64), axis=1))

    def extent(self, outcomes: int, measured: int, participants: int, complete: bool) -> Extent | None:
        """The counts are since it opened. Once it is complete, its events stand for the whole of its span."""
        if not (self.added and self.added.sample_size):
            return None
        scale = self.added.span / max(participants, 1) if complete else measured / max(outcomes, 1)
        return Extent(scale, complete)

    def place_of(self, arm: NDArray[Any]) -> NDArray[Any]:
        """Among its own arms. Every other arm has the place after the last."""
        places = np.full(max(*self.arms, int(arm.max(initial=0))) + 1, len(self.arms))
        places[list(self.arms)] = np.arange(len(self.arms))
        return np.asarray(places.astype(arm.dtype)[arm])

    def while_open(self, counted: Counted) -> Counted:
        """On all the trial's arms. These measure its information, since no result can change their number."""

        def change(each: Counted) -> Counted:
            kept = each.among((each.sequence > self.after) & (each.sequence <= self.through))
            return replace(kept, arm=self.place_of(kept.arm))

        return counted.mapped(change)

    def compared(self, counted: Counted) -> Counted:
        return self.while_open(counted).mapped(lambda each: each.among(each.arm < len(self.arms)))

    def sample_while_open(self, sample: Sample, through: Integers) -> Sample:
        """For a simulation, whose participants are all there and in order. `through` is by replicate."""
        numbers = np.arange(sample.arm.shape[1])
        kept = (numbers >= self.after) & (numbers < through[:, None])
        return replace(sample.only(kept), arms=len(self.arms) + 1, arm=self.place_of(sample.arm))

    def sample_compared(self, while_open: Sample) -> Sample:
        kept = while_open.arm < len(self.arms)
        return replace(while_open.only(kept), arms=len(self.arms), arm=while_open.arm * kept)


def _whole(protocol: Protocol, added: AddedArm) -> float:
    """What the schedule will have counted, among the participants since an arm was added, by its end."""
    if protocol.schedule.by_date:
        return added.span
    return max(protocol.boundaries) * added.span / protocol.sample_size


def _pair(protocol: Protocol, arm: int) -> Protocol:
    return replace(protocol, arms=(protocol.arms[protocol.control_index or 0], protocol.arms[arm]), added=())


class AddedComparison(NamedTuple):
    """An added arm at a look."""

    arm: int
    comparisons: Comparisons
    progress: float  # for futility: what part of the way it has come

    @classmethod
    def of(cls, protocol: Protocol, arm: int, comparisons: Comparisons, count: int) -> "AddedComparison":
        """`count` is what the schedule counts, among the participants since the arm was added."""
        return cls(arm, comparisons, count / _whole(protocol, protocol.added_arms[arm]))
