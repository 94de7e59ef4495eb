"""The policy for each `policy.type` and `policy.rule`."""

from typing import Any

from armwise.methods.policies.covariates.distributional import Distributional
from armwise.methods.policies.covariates.switching import LinUcb, SupLinUcb
from armwise.methods.policies.elimination import CalibratedElimination
from armwise.methods.policies.features.calibrated import CalibratedGOptimal
from armwise.methods.policies.features.textbook import TextbookGOptimal
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.textbook import TextbookElimination
from armwise.methods.policies.ucb import UpperConfidenceBound
from armwise.protocol import Protocol

_POLICIES: dict[tuple[str, str], type[Policy[Any]]] = {
    ("elimination", "calibrated"): CalibratedElimination,
    ("elimination", "textbook"): TextbookElimination,
    ("ucb", "textbook"): UpperConfidenceBound,
    ("g_optimal", "calibrated"): CalibratedGOptimal,
    ("g_optimal", "textbook"): TextbookGOptimal,
    ("linucb", "calibrated"): LinUcb,
    ("linucb", "textbook"): LinUcb,
    ("suplinucb", "calibrated"): SupLinUcb,
    ("suplinucb", "textbook"): SupLinUcb,
    ("distributional", "calibrated"): Distributional,
    ("distributional", "textbook"): Distributional,
}


def policy_class(protocol: Protocol) -> type[Policy[Any]]:
    return _POLICIES[protocol.policy.type, protocol.policy.rule]
