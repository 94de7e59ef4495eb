"""The data that a policy decides on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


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
