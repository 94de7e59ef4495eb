"""The settings, limits and wording that the covariate policies share."""

from collections.abc import Mapping
from typing import Any, ClassVar

from marshmallow import validate

from armwise.methods.policies.description import PolicyDescription
from armwise.protocol import PolicySettings, Protocol
from armwise.protocol.covariates import MOST_COLUMNS
from armwise.protocol.fields import Number, Problems
from armwise.protocol.policy_kind import Setting

MOST_COEFFICIENTS = 512


class CovariateDescription(PolicyDescription):
    own_settings: ClassVar[Mapping[str, Setting]] = {
        "exploration": Setting(
            Number(validate=validate.Range(0.01, 100)),
            "Only a covariate policy with the calibrated rule has this. Remove it.",
        )
    }
    usual_exploration: ClassVar[float]
    personalised = True
    # The rule skips the draw only on strong evidence for one arm, which is an interim result.
    draws_reveal_results = True

    @classmethod
    def has_textbook_constant(cls, settings: PolicySettings) -> bool:
        return settings.rule == "textbook"

    @classmethod
    def uses(cls, settings: PolicySettings) -> Mapping[str, Any]:
        return {"exploration": cls.usual_exploration} if settings.rule == "calibrated" else {}

    @classmethod
    def conflicts(cls, protocol: Protocol) -> Problems:
        yield from super().conflicts(protocol)
        policy, arms = protocol.policy.type, len(protocol.arms)
        columns = 1 + sum(covariate.columns for covariate in protocol.covariates.values())
        if not protocol.covariates:
            yield "covariates", f"The {policy} policy allocates by covariates. List at least one."
        elif columns > (most := min(MOST_COLUMNS, MOST_COEFFICIENTS // arms)):
            yield (
                "covariates",
                f"These take {columns} columns to encode, and {arms} arms allow {most}. Merge some levels.",
            )
        for name in ("strata", "stratify_by_site"):
            if getattr(protocol, name):
                yield name, f"{policy} balances no groups. Make this a covariate."
        if protocol.randomisation:
            yield "randomisation", f"{policy} draws by its own rule. Remove this."

    @classmethod
    def analysis_obstacle(cls, protocol: Protocol) -> str:
        policy = protocol.policy.type
        return (
            f"A test between arms is not valid for the {policy} policy, whose arms get unlike participants."
        )

    @classmethod
    def how_it_adapts(cls, protocol: Protocol) -> list[str]:
        when = (
            "when the information gathered has doubled" if cls.switches_rarely else "at each interim analysis"
        )
        said = [
            "A frozen rule turns a participant's covariates into their chance of each arm. "
            f"It changes {when}.",
            "No arm is dropped for everyone, but one can be ruled out for a participant. The arms that are "
            f"not ruled out share {100 * protocol.policy.equal_part:g}% of that participant's chances "
            "equally.",
        ]
        if protocol.control_index is not None:
            said.append(f"The control, {protocol.arms[protocol.control_index].name}, is never ruled out.")
        return said

    @classmethod
    def what_open_arms_had(cls, protocol: Protocol) -> str:
        return "shares that depended on each participant’s covariates"
