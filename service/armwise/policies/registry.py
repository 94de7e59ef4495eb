"""The policy for each `policy.type` and `policy.rule`."""

from typing import Any

from armwise.policies.elimination import CalibratedElimination
from armwise.policies.interface import Policy
from armwise.policies.textbook import TextbookElimination
from armwise.policies.ucb import UpperConfidenceBound
from armwise.protocol import Protocol

_POLICIES: dict[tuple[str, str], type[Policy[Any]]] = {
    ("elimination", "calibrated"): CalibratedElimination,
    ("elimination", "textbook"): TextbookElimination,
    ("ucb", "textbook"): UpperConfidenceBound,
}


def policy_class(protocol: Protocol) -> type[Policy[Any]]:
    return _POLICIES[protocol.policy.type, protocol.policy.rule]
