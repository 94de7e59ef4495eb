"""Pocock and Simon's minimisation by variance, over Kuznetsova and Tymofyeyev's virtual arms.

Each arm is split into as many virtual arms as its ratio. The rule treats them all alike, so at every place in
the sequence each is as likely as any other, and the real arms have exactly the protocol's ratios.
"""

import hashlib
import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import ClassVar

from marshmallow import validate
from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats
from armwise.methods.plan import Plan
from armwise.methods.randomisers.batches import apportion, strayed
from armwise.methods.randomisers.interface import NO_DRAW, BatchDraw, Counts, DrawWeights, Randomiser
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.protocol.fields import Number, Problems, listed
from armwise.protocol.participant import Participant
from armwise.protocol.registry import Fields

_TOTAL = "total"
_USUAL_CHANCE = 0.8
_PARTS_OF_CERTAINTY = 10_000  # `chance` is rounded to these


class Minimisation(Randomiser):
    own_settings: ClassVar[Fields] = {
        "chance": Number(validate=validate.Range(0.6, 0.9), load_default=_USUAL_CHANCE)
    }
    needs_fixed_shares = True
    source = "the odds that minimisation gave"

    def __init__(self, protocol: Protocol, method: Method) -> None:
        super().__init__(protocol, method)
        factor = math.gcd(*protocol.ratios)
        edges = [0, *accumulate(ratio // factor for ratio in protocol.ratios)]
        self._virtual = [range(*each) for each in pairwise(edges)]  # by arm: its places among the counts
        self._nobody = [0] * edges[-1]
        self._chance = round(_chance_in(protocol) * _PARTS_OF_CERTAINTY)

    @classmethod
    def conflicts(cls, protocol: Protocol) -> Problems:
        if protocol.policy.allocation != "equal" and not protocol.policy.kind.personalised:
            policy = protocol.policy
            change = (
                "Set policy.allocation to equal" if "equal" in policy.kind.allocations else "Choose another"
            )
            yield (
                "randomisation.method",
                f"Minimisation needs fixed ratios, and this {policy.type} policy moves the shares. "
                f"{change}, or use the urn.",
            )

    @classmethod
    def how_it_balanced(cls, protocol: Protocol) -> str:
        return (
            f"balanced by minimisation on {_factors(protocol)}, which took the best-balancing choice with "
            f"chance {_chance_in(protocol):g}"
        )

    @classmethod
    def how_it_will_balance(cls, protocol: Protocol) -> str:
        return (
            f"Allocation is by minimisation on {_factors(protocol)}, which takes the best-balancing choice "
            f"with probability {_chance_in(protocol):g} and keeps the allocation ratio at every position."
        )

    def keys(self, who: Participant) -> Sequence[str]:
        keys = [_TOTAL, *(_level_key("factor", name, who.strata[name]) for name in self.protocol.strata)]
        if self.protocol.stratify_by_site and who.site:
            keys.append(_level_key("site", who.site))
        return [_level_key(key, repr(who.barred)) for key in keys] if who.barred else keys

    def weights(self, plan: Plan, who: Participant, open_arms: Sequence[bool], counts: Counts) -> DrawWeights:
        """The variance of the counts grows least on the virtual arm with the fewest like this participant."""
        if sum(open_arms) < 2:
            return NO_DRAW
        alike = list(map(sum, zip(*[counts.get(key, self._nobody) for key in self.keys(who)], strict=True)))
        by_arm = list(zip(self._virtual, open_arms, strict=True))
        scores = [alike[place] for places, is_open in by_arm if is_open for place in places]
        fewest = min(scores)
        best, other = _masses(self._chance, scores.count(fewest), len(scores))
        virtual = tuple(
            tuple([(best if alike[place] == fewest else other) * is_open for place in places])
            for places, is_open in by_arm
        )
        return DrawWeights(tuple(map(sum, virtual)), virtual=virtual)

    def count(
        self, plan: Plan, who: Participant, arm: int, counts: Counts, virtual_arm: int | None = None
    ) -> None:
        if virtual_arm is not None:
            for key in self.keys(who):
                counts.setdefault(key, self._nobody.copy())[self._virtual[arm][virtual_arm]] += 1

    def keeps_counts(self, before: Plan, after: Plan) -> bool:
        """An arm that comes back would take most of the draws until it caught up, so then all start level."""
        pairs = zip(before.open_arms, after.open_arms, strict=False)
        return len(before.weights) == len(after.weights) and all(was or not now for was, now in pairs)

    def why_these_odds(self, masses: Sequence[int]) -> str:
        arms = zip(self.protocol.arms, masses, self._virtual, strict=False)
        odds = {arm.name: Fraction(mass, len(places)) for arm, mass, places in arms if mass}
        favoured = [name for name, each in odds.items() if each == max(odds.values())]
        did = "favoured no arm" if len(favoured) == len(odds) else f"favoured {listed(favoured)}"
        return f"To balance {_factors(self.protocol)}, the odds {did}."

    def batch_draw(self, random: Generator, replicates: int) -> BatchDraw:
        choices, chance = len(self._nobody), self._chance / _PARTS_OF_CERTAINTY
        pull = chance - (1 - chance) / (choices - 1)
        # Fitted to real draws. The factors hardly matter, since balancing any of them balances the total too.
        at_most = (0.3 / pull**2 - 0.2) * choices

        def draw(shares: Floats, start: int, stop: int) -> Floats:
            if not start:
                shares = strayed(random, shares, stop, at_most * -math.expm1((1 - stop) / at_most))
            return apportion(random, shares, stop - start)

        return draw


def _chance_in(protocol: Protocol) -> float:
    return float(protocol.randomising.own.get("chance") or _USUAL_CHANCE)


def _factors(protocol: Protocol) -> str:
    return listed(["the total", *protocol.strata, *["site"] * protocol.stratify_by_site])


@lru_cache(maxsize=16384)
def _level_key(*names: str) -> str:
    """Hashed to keep it short enough to index."""
    return hashlib.sha256("\n".join(names).encode()).hexdigest()[:32]


def _masses(chance: int, tied: int, choices: int) -> tuple[int, int]:
    """Of each virtual arm that balances best, and of each other one.

    As if one of those tied were picked by lot and given `chance`, and all the others shared the rest.
    """
    if tied == choices:
        return 1, 1
    rest = _PARTS_OF_CERTAINTY - chance
    best, other = chance * (choices - 1) + rest * (tied - 1), rest * tied
    factor = math.gcd(best, other)
    return best // factor, other // factor
