"""What a protocol asks of its policy before anything is frozen."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from marshmallow import fields

from armwise.protocol.analysis import size_obstacle
from armwise.protocol.fields import Problems
from armwise.protocol.schedule import MOST_BATCHES

if TYPE_CHECKING:
    from armwise.protocol.policy import PolicySettings
    from armwise.protocol.trial import Protocol


class Setting(NamedTuple):
    """A field of `policy` that only some policies have."""

    field: fields.Field[Any]
    elsewhere: str  # what to say if it is given to a policy that does not use it


class PolicyKind:
    """The part of a policy that needs no statistics. `methods.policies.interface` adds what a look asks.

    All of it is asked of the class, while the protocol is loaded and before anything is frozen.
    """

    own_settings: ClassVar[Mapping[str, Setting]] = {}
    allocations: ClassVar[tuple[str, ...]] = ("weighted",)  # those that it offers, with the default first
    usual_schedule: ClassVar[str] = "minimax"
    drops_arms: ClassVar[bool] = False
    spends_risk: ClassVar[bool] = False  # its bounds are solved over all earlier looks, which limits them
    # Each participant has shares of their own, so no arm is best or selected for everyone.
    personalised: ClassVar[bool] = False
    # What must be hidden with the results: that a participant's arm was not left to chance.
    draws_reveal_results: ClassVar[bool] = False
    # Whether it can decide on a `Sample`, as adjustment and some kinds of outcome need.
    compares_participants: ClassVar[bool] = False
    # A statistician proposes its shares, and those that the committee approves are its `State.preference`.
    takes_proposals: ClassVar[bool] = False

    @classmethod
    def uses(cls, settings: "PolicySettings") -> Mapping[str, Any]:
        """Those of `own_settings` that apply beside the other settings, each with its default or None."""
        return dict.fromkeys(cls.own_settings)

    @classmethod
    def usual_exponents(cls, settings: "PolicySettings") -> tuple[float, ...]:
        """None at all if the shares do not follow a power of each arm's chance."""
        return ()

    @classmethod
    def has_textbook_constant(cls, settings: "PolicySettings") -> bool:
        """Whether its bounds are a multiple of `constant`, which the outcome's range gives by default."""
        return False

    @classmethod
    def without_rule(cls, settings: "PolicySettings") -> str:
        return f"{settings.type} has no {settings.rule} rule. Remove this."

    @classmethod
    def setting_problems(cls, settings: "PolicySettings") -> Problems:
        """Paths start at `policy`."""
        if settings.allocation not in cls.allocations:
            yield "allocation", f"{settings.type} sets its own shares. Remove this, or use elimination."

    @classmethod
    def conflicts(cls, protocol: "Protocol") -> Problems:
        """What the policy cannot do with the rest of a protocol. Paths start at the protocol."""
        if protocol.control and protocol.policy.on_winner == "continue":
            yield "policy.on_winner", "This applies only to a trial without a control. Remove one of them."
        schedule, size = protocol.schedule, protocol.schedule.final or protocol.sample_size
        most, who = cls.most_batches(protocol.policy)
        asked = {
            "batches": schedule.batches or 0,
            "at": len(schedule.at),
            "every": size // (schedule.every or size),
        }
        for name, batches in asked.items():
            if batches > most:
                yield f"schedule.{name}", f"{who} takes at most {most:,} batches."

    @classmethod
    def most_batches(cls, settings: "PolicySettings") -> tuple[int, str]:
        """The limit, and what sets it."""
        return MOST_BATCHES, f"The {settings.type} policy"

    @classmethod
    def dimension(cls, protocol: "Protocol") -> int:
        """How many numbers describe the arms' means."""
        return len(protocol.arms)

    @classmethod
    def smallest_batch(cls, protocol: "Protocol") -> int:
        """A batch that is analysed by itself takes two participants on each arm in use."""
        return 2 * len(protocol.arms)

    @classmethod
    def boundaries(cls, protocol: "Protocol") -> tuple[int, ...]:
        return protocol.schedule.counts(protocol.dimension, protocol.sample_size, protocol.smallest_batch)

    @classmethod
    def keeps_the_ratios(cls, protocol: "Protocol") -> bool:
        """Whether open arms always share in their ratios, which fixes how their tests are correlated."""
        return protocol.policy.allocation == "equal"

    @classmethod
    def looks_only_to_switch(cls, protocol: "Protocol") -> bool:
        """Whether a boundary may pass without a look."""
        return False

    @classmethod
    def analysis_obstacle(cls, protocol: "Protocol") -> str | None:
        """Why the analysis is not valid for this design, if it is not."""
        return size_obstacle(protocol.policy.type, len(protocol.arms), protocol.boundaries)
