"""Which of the arms that trail beyond their bound are dropped."""

import numpy as np

from armwise.methods.numerics.arrays import Floats, Integers
from armwise.methods.policies.state import LookContext, State
from armwise.protocol import Protocol


def drop_trailing(state: State, excess: Floats, look: LookContext, control: int | None) -> Integers:
    """The new `dropped_at`, given by how much each arm's statistic exceeds its bound (NaN for none).

    Comparisons made in different periods can run in a circle, so the open arm that trails least is kept.
    """
    trailing = state.remaining & (excess > 0)
    is_open = state.remaining & look.available
    if (circle := ~(is_open & ~trailing).any(axis=1)).any():
        among_open = np.where(is_open[circle], excess[circle], np.inf)
        trailing[circle] &= among_open > among_open.min(axis=1, keepdims=True)
    if control is not None:
        trailing[:, control] = False
    return state.dropped_at + look.number * trailing


def dropped_by(protocol: Protocol, bound: str) -> str:
    which = "" if protocol.control is None else " other than the control"
    return f"A look dropped an arm{which} that another led by more than {bound}."
