"""The designs that the search may choose from, each a point in the unit cube."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from armwise.methods.numerics.arrays import Floats
from armwise.methods.policies.interface import policy_class
from armwise.protocol import Protocol, Schedule, load_protocol

LEAST_EQUAL_PART = 0.03
# The axes: the first and the last look's boundaries, the first and the last exponent, and the equal part.
SCHEDULE_AXES, AXES = 2, 5
# Looks well spread and mild weights, which select the best arm about as often as any design does.
CAUTIOUS = np.array([0.65, 0.85, 0.25, 0.25, 0.4])
# The schedule's axes describe this many batches. With more, the first look comes sooner.
MOST_BATCHES_SEARCHED = 6

_EXPONENTS = (0.3, 12.0)
_LARGEST_EQUAL_PART = 0.5
_LATEST_LOOK = 0.9
_SPACING = 0.2  # boundaries are evenly spaced in this power: a little more evenly than a geometric grid


@dataclass(frozen=True)
class Space:
    """All else stays as in `protocol`: its policy's type, rule and risk, and a calendar's dates."""

    protocol: Protocol
    weighted: bool
    least_equal_part: float

    def sized(self, sample_size: int) -> "Space":
        """Numbers of events grow in proportion."""
        protocol = self.protocol

        def scaled(events: int | None) -> int | None:
            return events and max(events * sample_size // protocol.sample_size, 1)

        schedule = replace(protocol.schedule, final=scaled(protocol.schedule.final))
        analysis = replace(protocol.analysis, expected_events=scaled(protocol.analysis.expected_events))
        return replace(
            self, protocol=replace(protocol, sample_size=sample_size, schedule=schedule, analysis=analysis)
        )

    def at(self, point: Floats, batches: int) -> Protocol:
        first, last, first_exponent, last_exponent, equal_part = point.tolist()
        schedule, policy = self.protocol.schedule, self.protocol.policy
        if not schedule.by_date:
            schedule = _by_counts(schedule, self._boundaries(first, last, batches))
        looks = max(batches - 1 if schedule.every_months else len(schedule.at), 1)
        if self.weighted:
            part = _between(
                self.least_equal_part, max(_LARGEST_EQUAL_PART, self.least_equal_part), equal_part
            )
            policy = replace(policy, equal_part=max(round(part, 2), self.least_equal_part))
        rising = np.linspace(first_exponent, last_exponent, looks).tolist() if self.weighted else []
        exponents = tuple(round(_between(*_EXPONENTS, each), 1) for each in rising)
        return self._changed(
            schedule=schedule, policy=policy_class(self.protocol).with_exponents(policy, exponents)
        )

    def fixed_equal(self) -> Protocol:
        policy = policy_class(self.protocol).with_equal_shares(self.protocol.policy)
        return self._changed(schedule=_by_counts(self.protocol.schedule, ()), policy=policy)

    def _boundaries(self, first: float, last: float, batches: int) -> tuple[int, ...]:
        arms, size = self.protocol.dimension, self.protocol.schedule.final or self.protocol.sample_size
        smallest = max(self.protocol.smallest_batch, arms)
        start = _between(max(math.sqrt(arms * size) / 4, smallest), size / 2, first)
        end = _between(start, _LATEST_LOOK * size, 0.2 + 0.8 * last)
        start *= min(MOST_BATCHES_SEARCHED / batches, 1) ** 0.5
        kept = [0]
        for point in np.linspace(start**_SPACING, end**_SPACING, batches - 1) ** (1 / _SPACING):
            boundary = max(round(float(f"{point:.2g}")), smallest)
            if min(boundary - kept[-1], size - boundary) >= smallest:
                kept.append(boundary)
        return tuple(kept[1:])

    def _changed(self, **changes: Any) -> Protocol:
        """Loaded like any other, so that what is printed can be registered."""
        return load_protocol(replace(self.protocol, **changes).to_json())


def _between(low: float, high: float, part: float) -> float:
    return float(low * (high / low) ** part)


def _by_counts(schedule: Schedule, at: tuple[int, ...]) -> Schedule:
    zone = None if schedule.by_date else schedule.timezone
    kind, batches = ("counts", None) if at else ("even", 1)
    return replace(schedule, type=kind, batches=batches, at=at, every=None, timezone=zone, every_months=None)
