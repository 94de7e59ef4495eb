"""From a policy's preference among the open arms to their shares of a batch."""

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, proportions
from armwise.protocol import Protocol


def shares_from(preference: Floats | None, is_open: Flags, protocol: Protocol) -> Floats:
    """The equal part goes to the open arms in their ratios, and the rest by preference.

    A control keeps at least what the ratios alone would give it.
    """
    equal = proportions(is_open * np.array(protocol.ratios, dtype=float))
    if preference is None:
        return equal
    # The trace of `equal` decides only if every preferred arm has been suspended since the look.
    preferred = proportions(preference * is_open + 1e-200 * equal)
    if (control := protocol.control_index) is not None:
        kept = np.maximum(preferred[:, control], equal[:, control])
        preferred[:, control] = 0
        preferred = proportions(preferred) * (1 - kept)[:, None]
        preferred[:, control] = kept
    part = protocol.policy.equal_part
    return part * equal + (1 - part) * preferred
