"""What the Bayesian policy tells a protocol, the planner and the reports about itself."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from armwise.methods.numerics.arrays import Json
from armwise.methods.policies.bayesian import settings as own
from armwise.methods.policies.bayesian import wording
from armwise.methods.policies.bayesian.beliefs import beliefs_for
from armwise.methods.policies.bayesian.limits import limit_problems
from armwise.methods.policies.description import PolicyDescription
from armwise.protocol import PolicySettings, Protocol
from armwise.protocol.fields import Problems
from armwise.protocol.policy_kind import Setting

_USUAL_EXPONENTS = (1.0,)
_OFTEN_DROPS = ": an inferiority of 0.01 can drop a given one of five equal arms in a fifth of trials"


class BayesianDescription(PolicyDescription):
    own_settings: ClassVar[Mapping[str, Setting]] = own.SETTINGS
    allocations = ("weighted", "equal")
    drops_arms = names_a_winner = True
    promises_risk = False

    @classmethod
    def usual_exponents(cls, settings: PolicySettings) -> tuple[float, ...]:
        return _USUAL_EXPONENTS if settings.allocation == "weighted" else ()

    @classmethod
    def with_equal_shares(cls, settings: PolicySettings) -> PolicySettings:
        return replace(cls.with_exponents(settings, ()), own={})

    @classmethod
    def keeps_the_ratios(cls, protocol: Protocol) -> bool:
        return super().keeps_the_ratios(protocol) and not protocol.policy.own.keys() & own.LIMITS

    @classmethod
    def setting_problems(cls, settings: PolicySettings) -> Problems:
        yield from own.setting_problems(settings)
        if settings.risk != PolicySettings.risk:
            yield "risk", "The bayesian policy promises no risk. Remove this, and simulate its thresholds."

    @classmethod
    def conflicts(cls, protocol: Protocol) -> Problems:
        yield from super().conflicts(protocol)
        yield from own.conflicts(protocol)
        yield from limit_problems(protocol)
        if beliefs := beliefs_for(protocol):
            yield from beliefs.problems()
        else:
            yield "policy.type", "The bayesian policy needs a binary or a continuous outcome."

    @classmethod
    def warnings(cls, protocol: Protocol) -> list[str]:
        said, given = [], protocol.policy.own.keys() & own.THRESHOLDS
        if given:
            example = _OFTEN_DROPS if "inferiority" in given else ""
            said.append(
                f"Bayesian thresholds promise no error rate{example}. Simulate this design with equal arms, "
                "and with drift, before activating it."
            )
        if "superiority" in given and protocol.control and protocol.analysis.spending == "none":
            said.append(
                "Almost no alpha is kept for looks, so if one finds a winner, the frequentist analysis will "
                "confirm only an overwhelming result. Set analysis.spending if it should confirm more."
            )
        return said

    @classmethod
    def how_it_decides(cls, protocol: Protocol) -> list[str]:
        beliefs, given = beliefs_for(protocol), protocol.policy.own.get("priors", {})
        assert beliefs is not None
        priors = "the protocol's priors" if given else "a flat prior"
        model = (
            f"An interim analysis gives each arm {beliefs.in_words}, from {priors} and all its outcomes "
            "so far."
        )
        if not (rules := wording.rules(protocol)):
            return [model, "No arm is dropped for its chance of being best."]
        return [model, *rules, "These thresholds promise no error rate."]

    @classmethod
    def how_it_shares(cls, protocol: Protocol, favoured: str = "") -> str:
        powers = ", then ".join(f"{exponent:g}" for exponent in protocol.policy.exponents)
        favoured = f"Shares follow each arm's chance of being best, raised to the power {powers}."
        return " ".join([super().how_it_shares(protocol, favoured), *wording.share_limits(protocol)])

    @classmethod
    def what_the_control_keeps(cls, protocol: Protocol) -> str:
        limited = protocol.policy.own.keys() & own.LIMITS
        return "" if limited else super().what_the_control_keeps(protocol)

    @classmethod
    def what_looks_did(cls, protocol: Protocol) -> str:
        return " ".join(
            [
                "Looks followed Bayesian rules.",
                *cls.how_it_decides(protocol),
                *wording.share_limits(protocol),
                "The estimates, intervals and p-values in this report are frequentist. They use no prior, "
                "and may disagree with those rules.",
            ]
        )

    @classmethod
    def what_open_arms_had(cls, protocol: Protocol) -> str:
        weighted = protocol.policy.allocation == "weighted"
        had = (
            "shares that followed their chances of being best"
            if weighted
            else super().what_open_arms_had(protocol)
        )
        return f"{had}{', within those limits' * bool(wording.share_limits(protocol))}"

    @classmethod
    def look_columns(cls, protocol: Protocol, findings: Json) -> dict[str, list[str]]:
        return wording.columns(protocol, findings)

    @classmethod
    def steps_in_a_batch(cls, protocol: Protocol) -> int:
        margins = len(protocol.policy.own.keys() & {"equivalence", "futility", "versus"})
        return super().steps_in_a_batch(protocol) + 20 * len(protocol.arms) * (1 + 4 * margins)
