"""The mass-weighted urn, with one urn for each stratum."""

import hashlib
import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats
from armwise.methods.plan import Plan
from armwise.methods.randomisers.batches import apportion, strayed
from armwise.methods.randomisers.interface import NO_DRAW, BatchDraw, Counts, DrawWeights, Randomiser
from armwise.methods.versions import current_method
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant


class Urn(Randomiser):
    source = "the urn of their stratum"

    @classmethod
    def how_it_balanced(cls, protocol: Protocol) -> str:
        factors = [*protocol.strata, *["site"] * protocol.stratify_by_site]
        return f"balanced within {', '.join(factors)}" if factors else ""

    @classmethod
    def how_it_will_balance(cls, protocol: Protocol) -> str:
        within = f" It is {balanced}." if (balanced := cls.how_it_balanced(protocol)) else ""
        return (
            "Allocation is by Zhao's mass-weighted urn design, which keeps each arm close to its target "
            f"share without fixed blocks.{within}"
        )

    @classmethod
    def warnings(cls, protocol: Protocol) -> list[str]:
        """With fewer people than balls, an urn leaves two thirds or more of the gaps that a coin would."""
        sites = len(protocol.sites) if protocol.stratify_by_site else 1
        strata = sites * math.prod(map(len, protocol.strata.values()))
        needed = _balls_at_first(protocol.ratios, current_method().urn_balls_per_arm)
        if strata <= 1 or protocol.sample_size >= needed * strata:
            return []
        also = "" if protocol.policy.allocation == "equal" else " and needs fixed shares"
        return [
            f"The {protocol.sample_size:,} participants are spread over {strata:,} strata, and the urn needs "
            f"about {needed} in each to balance the arms. Set randomisation.method to minimisation, which "
            f"balances each factor by itself{also}, or stratify by less."
        ]

    def keys(self, who: Participant) -> Sequence[str]:
        levels = list(map(who.strata.__getitem__, sorted(self.protocol.strata)))
        if self.protocol.stratify_by_site and who.site:
            levels.append(who.site)
        return _stratum_key(*levels, repr(who.barred)) if who.barred else _stratum_key(*levels)

    def weights(self, plan: Plan, who: Participant, open_arms: Sequence[bool], counts: Counts) -> DrawWeights:
        if sum(open_arms) < 2:
            return NO_DRAW
        (key,), weights = self.keys(who), list(map(mul, plan.weights, open_arms))
        so_far = counts.get(key) or [0] * len(weights)
        if open_arms is not plan.open_arms:  # an arm may have filled up since it was counted
            so_far = list(map(mul, so_far, open_arms))
        return DrawWeights(urn_masses(weights, so_far, self.method.urn_balls_per_arm))

    def batch_draw(self, random: Generator, replicates: int) -> BatchDraw:
        def draw(shares: Floats, start: int, stop: int) -> Floats:
            return apportion(
                random, shares if start else _as_the_urn_strays(random, shares, stop), stop - start
            )

        return draw


@lru_cache(maxsize=4096)
def _stratum_key(*levels: str) -> tuple[str]:
    """Hashed to keep it short enough to index."""
    return (hashlib.sha256("\n".join(levels).encode()).hexdigest()[:32] if levels else "",)


def urn_masses(weights: Sequence[int], counts: Sequence[int], balls_per_arm: int) -> tuple[int, ...]:
    """The mass-weighted urn: max((α + i)·w − n, 0) for each arm, scaled by the total weight.

    `counts` are the stratum's assignments since the weights last changed. α is `balls_per_arm` for each
    arm in use, or more if the rarest arm would otherwise start with less than one ball.
    """
    total = sum(weights)
    balls = _balls_at_first(weights, balls_per_arm) + sum(counts)
    return tuple(
        [max(balls * weight - count * total, 0) for weight, count in zip(weights, counts, strict=True)]
    )


def _balls_at_first(weights: Sequence[int], balls_per_arm: int) -> int:
    in_use = list(filter(None, weights))
    return max(balls_per_arm * len(in_use), -(-sum(in_use) // min(in_use)))


def _as_the_urn_strays(random: Generator, shares: Floats, participants: int) -> Floats:
    """The urn leaves an equal share's count about 1 from its target, rounding included."""
    arms = shares.shape[1]
    settled = 1 - (1 - 1 / (2 * arms)) ** (2 * (participants - 1))
    return strayed(random, shares, participants, 0.85 * settled * arms)
