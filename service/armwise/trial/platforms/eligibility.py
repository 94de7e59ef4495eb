"""Which arms one participant may be given."""

import hashlib
from collections.abc import Collection, Iterable, Sequence

from armwise.errors import Conflict
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant
from armwise.trial.facts import Assignment, RefusedEnrolment
from armwise.trial.platforms.changes import Platform


class CannotDraw(Conflict):
    """It depends on which arms are open, so its words never name one."""


class TooFewArms(CannotDraw):
    def __init__(self, who: Participant) -> None:
        limits = "their exclusions and their site" if who.site else "their exclusions"
        why = limits if who.exclude_arms else "their site's arms"
        super().__init__(
            f"Participant {who.id!r} cannot be randomised, since {why} leave fewer than two arms."
        )


def kept_from(protocol: Protocol, platform: Platform, who: Participant | Assignment) -> set[int]:
    """By their own exclusions, and by their site's arms. It takes no account of which arms are open."""
    kept = set(map(protocol.arm_ids.index, who.exclude_arms))
    if who.site in platform.site_arms:
        kept |= set(range(len(protocol.arms))) - set(platform.site_arms[who.site or ""])
    return kept


def require_two_arms(protocol: Protocol, platform: Platform, who: Participant, arms: Iterable[int]) -> None:
    if (kept := kept_from(protocol, platform, who)) and len(set(arms) - kept) < 2:
        raise TooFewArms(who)


def eligibility_group(withheld: Collection[int]) -> int:
    """A number for a set of open arms that a draw could not give. It is 0 if there are none."""
    if not withheld:
        return 0
    return int.from_bytes(hashlib.sha256(bytes(sorted(withheld))).digest()[:6]) + 1


def require_as_refused(
    protocol: Protocol, platform: Platform, who: Participant, refusals: Sequence[RefusedEnrolment]
) -> None:
    """Otherwise one id could try set after set.

    An arm that has been added since may be excluded too, and one that an amendment has closed need not be.
    """
    for earlier in refusals:
        fixed = {protocol.arm_ids[arm] for arm in set(range(earlier.arms)) - platform.closed_arms}
        if who.site != earlier.site or fixed & ({*who.exclude_arms} ^ {*earlier.exclude_arms}):
            raise Conflict(
                f"Participant {who.id!r} was refused before, and that fixed their site and `exclude_arms`."
            )
