"""What amendments have made of a trial's arms and its size. No rule here depends on which arms are open."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import starmap
from typing import NamedTuple

from armwise.errors import Conflict, Invalid
from armwise.methods.analysis.substudies import obstacle_to_platform
from armwise.methods.numerics.arrays import Json
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.protocol.arms import AddedArm, ArmSchema
from armwise.protocol.fields import suggestion
from armwise.protocol.platforms import ChangeSchema, SiteArmsSchema
from armwise.protocol.trial import MOST_ARMS, new_arm_problems

CHANGES_TO_ARMS = frozenset({"add_arm", "close_arm"})
PLATFORM_CHANGES = CHANGES_TO_ARMS | {"sample_size", "site_arms"}
_CHANGE, _SITE_ARMS, _ARM = ChangeSchema(), SiteArmsSchema(), ArmSchema()


class Progress(NamedTuple):
    """Where the trial stands at an amendment."""

    enrolled: int
    looks: int = 0
    entry: int = 0
    full: Collection[int] = ()  # the arms that have reached their own size


@dataclass(frozen=True)
class ClosedArm:
    arm: int
    after: int  # the trial's participants by then
    entry: int = 0


@dataclass(frozen=True)
class Platform:
    added: tuple[AddedArm, ...] = ()
    closed: tuple[ClosedArm, ...] = ()
    site_arms: dict[str, tuple[int, ...]] = field(default_factory=dict)  # a site that is absent has them all
    sample_size: int | None = None

    @property
    def closed_by_amendment(self) -> frozenset[int]:
        return frozenset(each.arm for each in self.closed)

    def not_closed(self, protocol: Protocol) -> set[int]:
        """The arms that no amendment has closed. Blind roles may know it, since looks play no part."""
        return set(range(len(protocol.arms))) - self.closed_by_amendment

    def may_have_closed(self, protocol: Protocol, arm: int, entry: int | None = None) -> bool:
        """Whether an arm that a plan lists as dropped could have left it otherwise, as by succeeding.

        `entry` is that of the plan, unless it is the one in force. Which it was is an interim result.
        """
        added, then = protocol.added_arms.get(arm), self.arms_before(entry) if entry else self
        by_itself = protocol.analysis.closes_successful_arms or bool(added and added.sample_size)
        return by_itself or arm in then.closed_by_amendment

    def arms_before(self, entry: int) -> "Platform":
        """With only the additions and closures that came before this ledger entry."""
        return replace(
            self,
            added=tuple(each for each in self.added if each.entry < entry),
            closed=tuple(each for each in self.closed if each.entry < entry),
        )

    def changed(self, protocol: Protocol, method: Method, change: Json, now: Progress) -> "Platform":
        """`change` has one of `PLATFORM_CHANGES`, and `protocol` the arms that have been added so far."""
        ((name, given),) = change.items()
        if name in ("add_arm", "site_arms") and (obstacle := obstacle_to_platform(protocol, method)):
            raise Conflict(f"{obstacle}, so it cannot take `{name}`.")
        if name == "site_arms":
            return self._with_site_arms(protocol, **_SITE_ARMS.read(given))
        given = _CHANGE.read(change)[name]
        if name == "add_arm":
            return self._with_arm(protocol, given, now)
        if name == "close_arm":
            return self._without_arm(protocol, given, now)
        return self._with_size(protocol, given, now)

    def _with_arm(self, protocol: Protocol, given: Json, now: Progress) -> "Platform":
        if len(protocol.arms) >= MOST_ARMS:
            raise Conflict(f"A trial has at most {MOST_ARMS} arms.")
        if "alpha" in given and protocol.control is None:
            raise Invalid({"add_arm": {"alpha": ["This trial has no control to test an arm against."]}})
        alpha, size = given.pop("alpha", protocol.analysis.alpha), given.pop("sample_size", None)
        new = AddedArm(_ARM.model(**given), alpha, size, now.enrolled, 0, now.looks, now.entry)
        longer = replace(protocol, arms=(*protocol.arms, new.arm))
        problems = [message for _, message in longer.arm_problems()]
        if problems := problems or list(new_arm_problems(new.arm, protocol.arms)):
            raise Invalid({"add_arm": problems})
        if size and size >= (left := self.size_of(protocol) - now.enrolled):
            advice = "Raise the trial's sample size first, or give the arm a smaller one."
            raise Invalid({"add_arm": {"sample_size": [f"The trial has {left:,} places left. {advice}"]}})
        return replace(self, added=(*self.added, new))._with_spans(longer, now)

    def _without_arm(self, protocol: Protocol, arm_id: str, now: Progress) -> "Platform":
        arm = index_of(protocol, arm_id, "close_arm")
        if arm == protocol.control_index:
            raise Conflict("The control cannot be closed. To end enrolment, stop the trial.")
        if arm in self.closed_by_amendment:
            raise Conflict(f"An amendment has closed the arm {arm_id!r} already.")
        closed = replace(self, closed=(*self.closed, ClosedArm(arm, now.enrolled, now.entry)))
        return closed._with_spans(protocol, now)

    def _with_size(self, protocol: Protocol, size: int, now: Progress) -> "Platform":
        if protocol.policy.kind.personalised:
            raise Conflict(
                f"The {protocol.policy.type} policy's rule depends on the sample size, which stays."
            )
        if size <= now.enrolled:
            said = (
                f"Must be more than the {now.enrolled:,} who are enrolled. To end enrolment, stop the trial."
            )
            raise Invalid({"sample_size": [said]})
        if size == self.size_of(protocol):
            raise Conflict(f"The sample size is {size:,} already.")
        return replace(self, sample_size=size)._with_spans(protocol, now)

    def _with_site_arms(self, protocol: Protocol, site: str, arms: tuple[str, ...] | None) -> "Platform":
        others = {name: own for name, own in self.site_arms.items() if name != site}
        own = (
            {} if arms is None else {site: tuple(sorted(index_of(protocol, id, "site_arms") for id in arms))}
        )
        return replace(self, site_arms=others | own)

    def size_of(self, protocol: Protocol) -> int:
        return self.sample_size or protocol.sample_size

    def _with_spans(self, protocol: Protocol, now: Progress) -> "Platform":
        """An added arm's span follows the amendments until its first look or its closure freezes it."""
        parts = sum(ratio for arm, ratio in enumerate(protocol.ratios) if arm not in self.closed_by_amendment)

        def with_span(arm: int, added: AddedArm) -> AddedArm:
            if added.looks_before != now.looks or arm in self.closed_by_amendment or arm in now.full:
                return added
            left = self.size_of(protocol) - added.after
            own = added.sample_size and added.sample_size * parts // (added.arm.ratio or 1)
            return replace(added, span=min(left, own or left), places=left if own and own < left else 0)

        by_arm = enumerate(self.added, len(protocol.arms) - len(self.added))
        return replace(self, added=tuple(starmap(with_span, by_arm)))


def index_of(protocol: Protocol, arm_id: str, field_name: str) -> int:
    if arm_id not in protocol.arm_ids:
        raise Invalid({field_name: [f"Unknown arm {arm_id!r}. {suggestion(arm_id, protocol.arm_ids)}"]})
    return protocol.arm_ids.index(arm_id)


def with_its_alpha(protocol: Protocol, change: Json) -> Json:
    """The ledger states an added arm's alpha, even where that is the protocol's."""
    if "add_arm" in change and protocol.control:
        return change | {"add_arm": {"alpha": protocol.analysis.alpha} | change["add_arm"]}
    return change
