"""Turning the plan in force into one participant's assignment."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from armwise.methods.plan import Plan
from armwise.methods.randomisers.draws import draw_arm, draw_code, urn_masses
from armwise.protocol import Protocol
from armwise.trial.covariate_rule import DrawWeights
from armwise.trial.facts import Assignment, Participant

# Each stratum's assignments to each arm since the shares last changed.
Urns = dict[str, list[int]]


def stratum_key(protocol: Protocol, site: str | None, strata: Mapping[str, str]) -> str:
    """Names the group inside which allocation is balanced. It is hashed to keep it short enough to index."""
    levels = [strata[name] for name in sorted(protocol.strata)]
    if protocol.stratify_by_site and site:
        levels.append(site)
    return hashlib.sha256("\n".join(levels).encode()).hexdigest()[:32] if levels else ""


def code_for(protocol: Protocol, secret: bytes, sequence: int) -> str | None:
    return draw_code(secret, sequence) if protocol.blinded else None


def keeps_urns(before: Plan | None, after: Plan) -> bool:
    """Balance carries over into a plan with the same shares, and starts afresh otherwise."""
    return before is not None and before.weights == after.weights


def draw_by_rule(
    protocol: Protocol,
    secret: bytes,
    sequence: int,
    who: Participant,
    plan: int,
    odds: DrawWeights,
    at: datetime,
    entry: int,
) -> Assignment:
    """Each participant has odds of their own, so there is no urn."""
    arm, code = draw_arm(secret, sequence, odds.masses), code_for(protocol, secret, sequence)
    return Assignment.of(who, sequence, plan, arm, odds.masses, code, at, entry)._replace(layer=odds.layer)


@dataclass
class Allocator:
    """Assigns participants under one plan, and keeps `urns` up to date as it goes."""

    protocol: Protocol
    plan_number: int
    plan: Plan
    urns: Urns = field(default_factory=dict)

    def draw(self, secret: bytes, sequence: int, who: Participant, at: datetime, entry: int) -> Assignment:
        counts, masses = self._urn(who)
        arm = draw_arm(secret, sequence, masses or self.plan.weights)
        counts[arm] += 1
        code = code_for(self.protocol, secret, sequence)
        return Assignment.of(who, sequence, self.plan_number, arm, masses, code, at, entry)

    def follow(self, who: Participant, arm: int) -> tuple[int, ...]:
        """Take note of a draw whose secret is not at hand, and return the masses that it was made from."""
        counts, masses = self._urn(who)
        counts[arm] += 1
        return masses

    def _urn(self, who: Participant) -> tuple[list[int], tuple[int, ...]]:
        """The participant's stratum's counts, and the masses of the next draw: none if one arm is open."""
        key = stratum_key(self.protocol, who.site, who.strata)
        counts = self.urns.setdefault(key, [0] * len(self.protocol.arms))
        return counts, urn_masses(self.plan.weights, counts) if self.plan.randomised else ()
