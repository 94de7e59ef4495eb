"""What a policy tells the planner and the reports about itself. No outcome is needed."""

import math
from dataclasses import replace
from typing import ClassVar

from armwise.methods.numerics.arrays import Json
from armwise.protocol import PolicySettings, Protocol
from armwise.protocol.arms import unequal_ratios
from armwise.protocol.fields import Problems
from armwise.protocol.policy import MOST_CALIBRATED_LOOKS
from armwise.protocol.policy_kind import PolicyKind

_VAST = 100_000


class PolicyDescription(PolicyKind):
    tunable_shares: ClassVar[bool] = True  # the search may choose its equal part
    equal_at_first: ClassVar[bool] = True  # or in the arms' ratios
    switches_rarely: ClassVar[bool] = False  # a boundary is only a chance to switch, so there are many
    promises_risk: ClassVar[bool] = (
        True  # if it drops arms, `policy.risk` bounds how often it drops a best one
    )
    names_a_winner: ClassVar[bool] = False  # it has a verdict of its own on a trial that runs to its end
    textbook_name: ClassVar[str] = "The textbook rule"

    @classmethod
    def conflicts(cls, protocol: Protocol) -> Problems:
        policy = protocol.policy
        if cls.has_textbook_constant(policy) and policy.constant is None and protocol.outcome.limits is None:
            yield "outcome.range", f"{cls.textbook_name} needs the outcome's range, or policy.constant."
        if unequal_ratios(protocol.ratios) and (cls.personalised or not cls.equal_at_first):
            yield "arms", f"{policy.type} sets its own shares, so it cannot keep a `ratio`. Remove them."
        yield from super().conflicts(protocol)

    @classmethod
    def smallest_batch(cls, protocol: Protocol) -> int:
        """Enough for two participants on the arm with the smallest ratio."""
        return math.ceil(2 * sum(protocol.ratios) / min(protocol.ratios))

    @classmethod
    def most_batches(cls, settings: PolicySettings) -> tuple[int, str]:
        if cls.spends_risk:
            return MOST_CALIBRATED_LOOKS, "The calibrated rule"
        return super().most_batches(settings)

    @classmethod
    def warnings(cls, protocol: Protocol) -> list[str]:
        """Each says why the design could hardly adapt, and what to change. Registration waits for them."""
        policy = protocol.policy
        if not cls.has_textbook_constant(policy) or policy.constant or protocol.sample_size > _VAST:
            return []
        return [
            f"The textbook constants of {policy.type} are very wide at this size, so it may hardly adapt. "
            "Simulate it, or set policy.rule to calibrated."
        ]

    @classmethod
    def how_it_adapts(cls, protocol: Protocol) -> list[str]:
        """Sentences for an ethics committee."""
        policy = protocol.policy
        said = [*cls.how_it_decides(protocol), cls.how_it_shares(protocol)]
        if protocol.control_index is not None:
            name = protocol.arms[protocol.control_index].name
            said.append(f"The control, {name}, is never dropped{cls.what_the_control_keeps(protocol)}.")
        if (analysis := protocol.analysis).tests_at_looks:
            follows = (
                "An arm is closed, and the others go on, if it"
                if analysis.closes_successful_arms
                else "Enrolment ends early if an arm"
            )
            said.append(f"{follows} is shown to be {analysis.claim} the control.")
        if protocol.analysis.futility is not None:
            said.append(
                "An arm that shows too little promise against the control is also dropped, for futility."
            )
        if cls.drops_arms:
            ends = "enrolment ends" if policy.on_winner == "stop" else "later participants all receive it"
            said.append(f"If only one arm is left, {ends}.")
        return said

    @classmethod
    def what_the_control_keeps(cls, protocol: Protocol) -> str:
        floor = "its share by those ratios" if unequal_ratios(protocol.ratios) else "an equal share"
        return f" and keeps at least {floor}"

    @classmethod
    def most_kept(cls, protocol: Protocol, boundary: int) -> int | None:
        """How many arms, besides the control, may go on after the look at a boundary, if there is a limit."""
        return None

    @classmethod
    def how_it_decides(cls, protocol: Protocol) -> list[str]:
        if not cls.drops_arms:
            return ["No arm is dropped."]
        if not cls.spends_risk:
            return ["An arm is dropped for good if its mean trails another's by more than a set threshold."]
        return [
            "An arm is dropped for good if it trails another by more than chance would explain. The rule "
            f"is set so that a given best arm is dropped in at most {100 * protocol.policy.risk:g}% "
            "of trials."
        ]

    @classmethod
    def how_it_shares(cls, protocol: Protocol, favoured: str = "") -> str:
        ratios = unequal_ratios(protocol.ratios)
        evenly = f"in the protocol's ratios of {ratios}" if ratios else "equally"
        if protocol.policy.allocation == "equal":
            return f"The arms that remain open share later participants {evenly}."
        favoured = favoured or "Arms that are doing better get more of the later participants."
        return (
            f"{favoured} Every open arm keeps a chance, because {100 * protocol.policy.equal_part:g}% of the "
            f"allocation is shared {evenly}."
        )

    @classmethod
    def what_looks_did(cls, protocol: Protocol) -> str:
        """A sentence for the final report's methods."""
        return f"Allocation followed the {protocol.policy.type} policy."

    @classmethod
    def what_open_arms_had(cls, protocol: Protocol) -> str:
        if protocol.policy.allocation != "equal":
            return "shares that favoured the leaders"
        ratios = unequal_ratios(protocol.ratios)
        return f"shares in the protocol's ratios of {ratios}" if ratios else "equal shares"

    @classmethod
    def look_columns(cls, protocol: Protocol, findings: Json) -> dict[str, list[str]]:
        """What a table of a look shows by heading and arm, if not each arm's statistic and bound."""
        return {}

    @classmethod
    def steps_in_a_batch(cls, protocol: Protocol) -> int:
        """The work of simulating one look. A step is about that of comparing two arms once."""
        return len(protocol.arms) * (len(protocol.arms) + 2)

    @classmethod
    def steps_for_participants(cls, protocol: Protocol, columns: int, batches: int) -> int:
        """The work of simulating a whole trial, if it is `personalised`."""
        return len(protocol.arms) * protocol.sample_size

    @classmethod
    def with_exponents(cls, settings: PolicySettings, exponents: tuple[float, ...]) -> PolicySettings:
        """For the search: weighted by these, or equal if there are none, where the policy has that choice."""
        if len(cls.allocations) == 1:
            return settings
        return replace(settings, allocation="weighted" if exponents else "equal", exponents=exponents)

    @classmethod
    def with_equal_shares(cls, settings: PolicySettings) -> PolicySettings:
        """Settings under which a trial without looks is the plain one."""
        return cls.with_exponents(settings, ())
