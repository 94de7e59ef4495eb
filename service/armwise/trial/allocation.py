"""Turning the plan in force into one participant's assignment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from armwise.methods.plan import Plan
from armwise.methods.randomisers.draws import draw_arm, draw_code
from armwise.methods.randomisers.interface import Counts, DrawWeights, Randomiser
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant
from armwise.trial.facts import Assignment


def code_for(protocol: Protocol, secret: bytes, sequence: int) -> str | None:
    return draw_code(secret, sequence) if protocol.blinded else None


@dataclass
class Allocator:
    """Assigns participants under one plan, and keeps the randomiser's `counts` up to date as it goes."""

    randomiser: Randomiser
    plan_number: int
    plan: Plan
    counts: Counts = field(default_factory=dict)

    def weights(self, cohort: Sequence[Participant]) -> Iterator[DrawWeights]:
        """Take each only after the participant before has been drawn for or followed."""
        return self.randomiser.cohort_weights(self.plan, cohort, self.plan.open_arms, self.counts)

    def draw(
        self, secret: bytes, sequence: int, who: Participant, weights: DrawWeights, at: datetime, entry: int
    ) -> Assignment:
        for mass, is_open in zip(weights.masses, self.plan.open_arms, strict=bool(weights.masses)):
            if mass < 0 or (mass and not is_open):
                raise ValueError("The randomiser gave a negative mass, or one to an arm that is not open.")
        arm = draw_arm(secret, sequence, weights.masses or self.plan.weights)
        self.follow(who, arm)
        code = code_for(self.randomiser.protocol, secret, sequence)
        return Assignment.of(who, sequence, self.plan_number, arm, weights, code, at, entry)

    def draw_cohort(
        self, secret: bytes, first: int, cohort: Sequence[Participant], at: datetime, entry: int
    ) -> list[Assignment]:
        numbered = zip(count(first), cohort, self.weights(cohort), strict=False)
        return [self.draw(secret, sequence, who, weights, at, entry) for sequence, who, weights in numbered]

    def follow(self, who: Participant, arm: int) -> None:
        """Take note of a draw, even if its secret is not at hand."""
        self.randomiser.count(self.plan, who, arm, self.counts)
