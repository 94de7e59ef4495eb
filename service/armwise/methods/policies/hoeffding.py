"""The constant of the textbook rules, which rest on Hoeffding's inequality."""

import math

from armwise.methods.outcomes.interface import kind_of
from armwise.protocol import Protocol


def hoeffding_constant(protocol: Protocol) -> float:
    """The protocol's own c, or else √2 times the outcome's range on the scale of comparison."""
    if protocol.policy.constant is not None:
        return protocol.policy.constant
    return math.sqrt(2) * kind_of(protocol).span
