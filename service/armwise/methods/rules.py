"""What activation freezes."""

from dataclasses import dataclass
from typing import Any

from armwise.protocol import Protocol

Json = dict[str, Any]


@dataclass(frozen=True)
class Rules:
    """Everything that a running trial's decisions depend on, apart from its data and its secret."""

    protocol: Protocol
    method: int  # the version of the decision procedure
    boundaries: tuple[int, ...]
    constants: Json  # what the policy worked out in advance, such as the risk that each look may spend
