"""The data that a policy decides on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.interface import OutcomeKind


@dataclass(frozen=True)
class Counted:
    """One trial's outcomes that count at a look: a row for each randomised participant, in sequence order."""

    sequence: NDArray[np.int64]
    arm: NDArray[np.int64]  # index into the protocol's arms
    period: NDArray[np.int64]  # the number of the plan that the participant was assigned under, less one
    value: NDArray[np.float64]  # as recorded: neither logged nor turned so that higher is better
    # Only for a covariate policy.
    contexts: NDArray[np.float64] | None = None
    layer: NDArray[np.int64] | None = None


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
