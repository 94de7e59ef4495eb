"""Which arms one participant may be given."""

import hashlib
from collections.abc import Collection, Iterable, Sequence

from armwise.errors import Conflict
from armwise.protocol import Protocol
from armwise.protocol.fields import listed
from armwise.protocol.participant import Participant
from armwise.trial.facts import Assignment, RefusedEnrolment
from armwise.trial.platforms.changes import Platform


class CannotDraw(Conflict):
    """It depends on which arms are open, so its words never name one."""


class TooFewArms(CannotDraw):
    pass


def too_few_arms(platform: Platform, who: Participant) -> str:
    limits = ["their exclusions"] * bool(who.exclude_arms) + ["their site's arms"] * (
        who.site in platform.site_arms
    )
    why = f"{listed(limits)} leave fewer than two arms" if limits else "fewer than two arms are open"
    return f"Participant {who.id!r} cannot be randomised, since {why}."


def kept_from(protocol: Protocol, platform: Platform, who: Participant | Assignment) -> set[int]:
    """By their own exclusions, and by their site's arms. It takes no account of which arms are open."""
    kept = set(map(protocol.arm_ids.index, who.exclude_arms))
    if who.site in platform.site_arms:
        kept |= set(range(len(protocol.arms))) - set(platform.site_arms[who.site or ""])
    return kept


def require_two_arms(protocol: Protocol, platform: Platform, who: Participant, arms: Iterable[int]) -> None:
    if (kept := kept_from(protocol, platform, who)) and len(set(arms) - kept) < 2:
        raise Conflict(too_few_arms(platform, who))


def eligibility_group(withheld: Collection[int]) -> int:
    """A number for a set of open arms that a draw could not give. It is 0 if there are none."""
    if not withheld:
        return 0
    return int.from_bytes(hashlib.sha256(bytes(sorted(withheld))).digest()[:6]) + 1


def unreleased(refusals: Iterable[RefusedEnrolment], released: Collection[int]) -> list[RefusedEnrolment]:
    """Of one id's refusals, in order. To release one releases the earlier ones too."""
    own = sorted(refusals, key=lambda each: each.number)
    last = max((each.number for each in own if each.number in released), default=0)
    return [each for each in own if each.number > last]


def require_as_refused(
    protocol: Protocol, platform: Platform, who: Participant, refusals: Sequence[RefusedEnrolment]
) -> None:
    """Otherwise one id could try set after set.

    An arm that has been added since may be excluded too, and one that an amendment has closed need not be.
    """
    for earlier in refusals:
        fixed = [arm for arm in sorted(platform.not_closed(protocol)) if arm < earlier.arms]
        changed = {*who.exclude_arms} ^ {*earlier.exclude_arms}
        if who.site != earlier.site:  # whose staff may not read this site's participants
            what = "at another site, and that fixed their site"
        elif any(protocol.arm_ids[arm] in changed for arm in fixed):
            names = [
                protocol.arms[arm].name for arm in fixed if protocol.arm_ids[arm] in earlier.exclude_arms
            ]
            what = (
                f"and that fixed the arms that they must not be given: {listed(names) if names else 'none'}"
            )
        else:
            continue
        raise Conflict(
            f"Participant {who.id!r} was refused before, {what}. If that is wrong, do not enrol them. "
            f"First ask the committee or the statistician to release refusal {refusals[-1].number}."
        )
