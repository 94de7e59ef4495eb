"""What a randomiser is. The service and the verifier draw through it, and the simulator counts by it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats
from armwise.methods.plan import ArmStatus, Plan
from armwise.methods.randomisers.draws import arm_at
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant
from armwise.protocol.randomisation import RandomiserKind

# A randomiser's stored state: whole numbers under keys of its own choosing.
Counts = dict[str, list[int]]
# From the shares, by replicate and arm, and a stretch of participants, to the number that each arm gets.
BatchDraw = Callable[[Floats, int, int], Floats]


class Choice(NamedTuple):
    arm: int
    virtual_arm: int | None = None  # which of that arm's, from 0, if the randomiser splits arms


class DrawWeights(NamedTuple):
    masses: tuple[int, ...]  # by arm; each one's chance is its mass over their sum. Empty if there is no draw
    layer: int | None = None  # where the policy will count the participant's outcome, if it has layers
    virtual: tuple[tuple[int, ...], ...] = ()  # by arm: how its mass divides among its virtual arms, if any
    eligibility_group: int = 0  # stands for the open arms that this participant could not be given

    def or_those_of(self, plan: Plan) -> "DrawWeights":
        """Where there is no draw, the plan's weights give the one open arm."""
        return self if self.masses else DrawWeights(plan.weights)

    def choice(self, draw: Callable[[Sequence[int]], int]) -> Choice:
        """One draw settles both, since an arm's virtual arms fill its stretch of the masses."""
        if not self.virtual:
            return Choice(draw(self.masses))
        choices = [Choice(arm, each) for arm, parts in enumerate(self.virtual) for each in range(len(parts))]
        return choices[draw([mass for parts in self.virtual for mass in parts])]

    def allows(self, choice: Choice) -> bool:
        """Whether the draw could have given it."""
        arm, part = choice
        if not self.virtual:
            return part is None and bool(not self.masses or self.masses[arm])
        return type(part) is int and 0 <= part < len(self.virtual[arm]) and self.virtual[arm][part] > 0


NO_DRAW = DrawWeights(())


class Randomiser(RandomiserKind, ABC):
    """A randomiser is a subclass of this, and a line in `builtin`. One instance serves many requests at once.

    An enrolment loads the counts under `keys`. Then for each participant in turn it asks for `weights`, draws
    an arm from them with the trial's secret, and calls `count`. The counts are stored with the assignments,
    and are emptied at each new plan unless `keeps_counts`. The verifier does the same from the ledger.

    It must define `weights`. `RandomiserKind` has its settings, limits and wording.
    """

    source: ClassVar[str] = "the plan"  # completes "drew the arm from …"
    # By how much a recorded mass may differ, if masses are rounded from floating point.
    tolerance: ClassVar[int] = 0

    def __init__(self, protocol: Protocol, method: Method) -> None:
        self.protocol, self.method = protocol, method

    def keys(self, who: Participant) -> Sequence[str]:
        """Of the counts that this participant's draw reads and changes. A key is at most 64 characters.

        Those who are `barred` from different arms share no counts, so that each such group is balanced.
        """
        return ()

    @abstractmethod
    def weights(self, plan: Plan, who: Participant, open_arms: Sequence[bool], counts: Counts) -> DrawWeights:
        """Only `open_arms` may get any mass. A key is absent from `counts` until it has been counted."""

    def cohort_weights(
        self, plan: Plan, cohort: Sequence[Participant], open_arms: Sequence[bool], counts: Counts
    ) -> Iterator[DrawWeights]:
        """Each is taken only after the draw before it has been counted."""
        return (self.weights(plan, who, open_arms, counts) for who in cohort)

    def count(
        self, plan: Plan, who: Participant, arm: int, counts: Counts, virtual_arm: int | None = None
    ) -> None:
        for key in self.keys(who):
            counts.setdefault(key, [0] * len(plan.weights))[arm] += 1

    def keeps_counts(self, before: Plan, after: Plan) -> bool:
        """Balance carries over into a plan with the same shares, and starts afresh otherwise."""
        return before.weights == after.weights

    def admits(self, weights: DrawWeights, recorded: Sequence[Any]) -> bool:
        """Whether recorded masses are these, but for rounding. No arm may gain or lose its chance."""
        return len(recorded) == len(weights.masses) and all(
            type(theirs) is int and abs(theirs - mine) <= self.tolerance * bool(mine)
            for theirs, mine in zip(recorded, weights.masses, strict=True)
        )

    def why_these_odds(self, masses: Sequence[int]) -> str:
        """A sentence for someone who may see a draw's masses, or nothing."""
        return ""

    def batch_draw(self, random: Generator, replicates: int) -> BatchDraw:
        """For one chunk of virtual trials, whose participants are all alike. It is called in their order.

        This makes every draw. Override it with an approximation, and test that against this.
        """
        first_levels = {name: levels[0] for name, levels in self.protocol.strata.items()}
        who = Participant("", next(iter(self.protocol.sites), None), first_levels)
        plans: list[Plan | None] = [None] * replicates
        counts: list[Counts] = [{} for _ in range(replicates)]

        def draw(shares: Floats, start: int, stop: int) -> Floats:
            given = np.zeros_like(shares)
            for row in np.flatnonzero(shares.any(axis=1)).tolist():
                statuses: list[ArmStatus] = ["open" if share else "dropped" for share in shares[row]]
                before = plans[row]
                plan = Plan.of(statuses, shares[row], self.method, ratios=self.protocol.ratios)
                if before is None or not self.keeps_counts(before, plan):
                    counts[row] = {}
                plans[row] = plan
                for number in random.integers(2**62, size=stop - start).tolist():
                    weights = self.weights(plan, who, plan.open_arms, counts[row]).or_those_of(plan)
                    arm, virtual_arm = weights.choice(partial(arm_at, number, 62))
                    self.count(plan, who, arm, counts[row], virtual_arm)
                    given[row, arm] += 1
            return given

        return draw
