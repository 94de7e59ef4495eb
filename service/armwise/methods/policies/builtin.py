"""The policy for each `policy.type` and `policy.rule`. A type's default rule comes first."""

from armwise.methods.policies.bayesian.policy import Bayesian
from armwise.methods.policies.covariates.distributional import Distributional
from armwise.methods.policies.covariates.switching import LinUcb, SupLinUcb
from armwise.methods.policies.elimination import CalibratedElimination
from armwise.methods.policies.features.calibrated import CalibratedGOptimal
from armwise.methods.policies.features.textbook import TextbookGOptimal
from armwise.methods.policies.fixed import Fixed
from armwise.methods.policies.proposed.external import External
from armwise.methods.policies.textbook import TextbookElimination
from armwise.methods.policies.ucb import UpperConfidenceBound

BUILTIN = {
    "elimination": {"calibrated": CalibratedElimination, "textbook": TextbookElimination},
    "fixed": Fixed,
    "external": External,
    "bayesian": Bayesian,
    "ucb": {"textbook": UpperConfidenceBound},
    "g_optimal": {"calibrated": CalibratedGOptimal, "textbook": TextbookGOptimal},
    "linucb": {"calibrated": LinUcb, "textbook": LinUcb},
    "suplinucb": {"calibrated": SupLinUcb, "textbook": SupLinUcb},
    "distributional": {"calibrated": Distributional, "textbook": Distributional},
}
