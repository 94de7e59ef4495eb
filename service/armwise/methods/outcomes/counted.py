"""The data that a policy decides on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Floats, Json
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.interface import OutcomeKind
from armwise.methods.outcomes.sample import Baseline, Sample
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.protocol.adjustment import Term


@dataclass(frozen=True)
class Counted:
    """One trial's outcomes that count at a look: a row for each randomised participant, in sequence order."""

    sequence: NDArray[np.int64]
    arm: NDArray[np.int64]  # index into the protocol's arms
    # From 0: the plan that the participant was assigned under, divided by any eligibility groups.
    period: NDArray[np.int64]
    value: NDArray[np.float64]  # as recorded: neither logged nor turned so that higher is better
    # Only for a covariate policy.
    contexts: NDArray[np.float64] | None = None
    layer: NDArray[np.int64] | None = None
    baseline: NDArray[np.float64] | None = None  # with a column for each of the protocol's `terms`
    # Only for a timed outcome, whose `value` is 1 where the event was seen.
    days: NDArray[np.float64] | None = None  # at risk
    elapsed: NDArray[np.float64] | None = None  # since assignment
    cut: "Cut | None" = None
    as_seen_at: "Callable[[Cut], Counted] | None" = None  # an earlier cut, with any corrections made since
    has_exclusions: bool = False  # whether anyone in the trial was kept from an open arm

    def mapped(self, change: "Callable[[Counted], Counted]") -> "Counted":
        """Changed in the same way at every cut."""
        earlier = self.as_seen_at
        return replace(
            change(self), as_seen_at=(lambda cut: earlier(cut).mapped(change)) if earlier else None
        )

    def among(self, kept: NDArray[np.bool_]) -> "Counted":
        return replace(self, **{name: column[kept] for name, column in self._columns().items()})

    def followed_by(self, more: "Counted") -> "Counted":
        columns = self._columns()
        for name, theirs in more._columns().items():
            columns[name] = np.concatenate([columns[name], theirs])
        return replace(self, **columns)

    def _columns(self) -> dict[str, Any]:
        return {name: column for name, column in vars(self).items() if isinstance(column, np.ndarray)}

    @property
    def event(self) -> NDArray[np.bool_]:
        return self.value > 0

    def outcomes_on(self, arm: int | None) -> int:
        """On one arm, or on all."""
        return (self if arm is None else self.among(self.arm == arm)).outcomes

    @property
    def outcomes(self) -> int:
        """What measures its information: the events of a timed outcome, and otherwise the rows."""
        return len(self.value) if self.days is None else int(self.event.sum())


class Cut(NamedTuple):
    """How far a look saw of times to event."""

    entry: int  # the last report in the ledger
    as_of: int  # in microseconds
    enrolled: int


def adjusted_for(protocol: Protocol, method: Method) -> tuple[Term, ...]:
    return protocol.terms if method.adjusts else ()


def by_participant(protocol: Protocol, outcome: OutcomeKind, method: Method) -> bool:
    """Whether this outcome is compared from a `Sample`, and not from cells."""
    return outcome.needs_participants or bool(adjusted_for(protocol, method))


def is_uneven(protocol: Protocol, counted: Counted) -> bool:
    """See `Sample.uneven`. Such outcomes are always compared from a `Sample`."""
    return counted.has_exclusions or bool(protocol.added)


def sample_of(counted: Counted, compared: Floats, protocol: Protocol, method: Method) -> Sample:
    """As one replicate, with the plan periods as its strata."""
    terms, known = adjusted_for(protocol, method), counted.baseline
    days, elapsed = (None if part is None else part[None] for part in (counted.days, counted.elapsed))
    return Sample(
        len(protocol.arms),
        int(counted.period.max(initial=0)) + 1,
        counted.arm[None],
        counted.period[None],
        np.ones((1, len(counted.arm)), dtype=bool),
        (compared if days is None else counted.event)[None],
        Baseline.of(terms, known.T[:, None], bool(protocol.analysis.adjust_for))
        if terms and known is not None
        else None,
        days,
        elapsed,
        may_lag=True,
        uneven=is_uneven(protocol, counted),
    )


def tabulate(counted: Counted, outcome: OutcomeKind, arms: int, by_period: bool) -> tuple[list[Cells], Json]:
    """One trial's cells, for each period or for all together, and the same as a snapshot to record."""
    values = outcome.compared(counted.value)
    origin = outcome.origin(values)
    period = counted.period if by_period else np.zeros_like(counted.period)
    periods = int(period.max(initial=0)) + 1
    cells = outcome.cells_type.of(values, period * arms + counted.arm, (periods, arms), origin)
    recorded = {
        name: (part.astype(int) if name == "n" else part).tolist() for name, part in cells.snapshot().items()
    }
    return list(map(cells.row, range(periods))), {"origin": origin, "by_period": by_period, **recorded}
