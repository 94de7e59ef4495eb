"""What activation freezes."""

from dataclasses import dataclass

from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol


@dataclass(frozen=True)
class Rules:
    """Everything that a running trial's decisions depend on, apart from its data and its secret."""

    protocol: Protocol
    method: int  # see `versions`
    boundaries: tuple[int, ...]
    constants: Json  # what the policy worked out in advance, such as the risk that each look may spend
