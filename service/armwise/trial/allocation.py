"""Turning the plan in force into one participant's assignment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import count

from armwise.methods.plan import Plan
from armwise.methods.randomisers.draws import draw_arm
from armwise.methods.randomisers.interface import Choice, Counts, DrawWeights, Randomiser
from armwise.protocol.participant import Participant
from armwise.trial.codes import code_for
from armwise.trial.facts import Assignment
from armwise.trial.platforms.changes import Platform
from armwise.trial.platforms.eligibility import TooFewArms, eligibility_group, kept_from, too_few_arms
from armwise.trial.platforms.intake import Intake
from armwise.trial.state import TrialState


@dataclass
class Allocator:
    """Assigns participants under one plan, and keeps the randomiser's `counts` up to date as it goes."""

    randomiser: Randomiser
    plan_number: int
    plan: Plan
    counts: Counts = field(default_factory=dict)
    platform: Platform = field(default_factory=Platform)
    intake: Intake = field(default_factory=Intake)

    @classmethod
    def of(cls, trial: TrialState, randomiser: Randomiser, counts: Counts) -> "Allocator":
        assert trial.plan is not None
        return cls(randomiser, trial.plan_number, trial.plan, counts, trial.amendments.platform, trial.intake)

    def keys(self, cohort: Sequence[Participant]) -> set[str]:
        """Of the counts that their draws need."""
        return {key for who in cohort for key in self.randomiser.keys(self._with_bars(who))}

    def weights(self, cohort: Sequence[Participant]) -> Iterator[DrawWeights]:
        """Take each only after the participant before has been drawn for or followed."""
        if self.platform.added or self.platform.site_arms or any(who.exclude_arms for who in cohort):
            return map(self._among_their_arms, map(self._with_bars, cohort))
        return self.randomiser.cohort_weights(self.plan, cohort, self.plan.open_arms, self.counts)

    def _with_bars(self, who: Participant) -> Participant:
        if not (who.exclude_arms or self.platform.site_arms):
            return who
        kept = kept_from(self.randomiser.protocol, self.platform, who)
        return who._replace(barred=tuple(arm for arm in sorted(kept) if self.plan.open_arms[arm]))

    def _among_their_arms(self, who: Participant) -> DrawWeights:
        plan = self.plan
        if not (withheld := {*who.barred, *(arm for arm in self.intake.full if plan.open_arms[arm])}):
            return self.randomiser.weights(plan, who, plan.open_arms, self.counts)
        possible = [weight > 0 and arm not in withheld for arm, weight in enumerate(plan.weights)]
        if sum(possible) < 2:
            raise TooFewArms(too_few_arms(self.platform, who))
        weights = self.randomiser.weights(plan, who, possible, self.counts)
        return weights._replace(eligibility_group=eligibility_group(withheld))

    def choice(self, secret: bytes, sequence: int, weights: DrawWeights) -> Choice:
        """What the draw gives. It is not counted."""
        for mass, is_open in zip(weights.masses, self.plan.open_arms, strict=bool(weights.masses)):
            if mass < 0 or (mass and not is_open):
                raise ValueError("The randomiser gave a negative mass, or one to an arm that is not open.")
        return weights.or_those_of(self.plan).choice(partial(draw_arm, secret, sequence))

    def draw(
        self,
        secrets: Sequence[bytes],
        sequence: int,
        who: Participant,
        weights: DrawWeights,
        at: datetime,
        entry: int,
    ) -> Assignment:
        """`secrets` are the trial's so far. The last is the one in force."""
        arm, virtual_arm = choice = self.choice(secrets[-1], sequence, weights)
        self.follow(who, choice)
        code = code_for(self.randomiser.protocol, secrets, sequence)
        return Assignment.of(who, sequence, self.plan_number, arm, weights, code, at, entry, virtual_arm)

    def draw_cohort(
        self, secrets: Sequence[bytes], first: int, cohort: Sequence[Participant], at: datetime, entry: int
    ) -> list[Assignment]:
        numbered = zip(count(first), cohort, self.weights(cohort), strict=False)
        return [self.draw(secrets, sequence, who, weights, at, entry) for sequence, who, weights in numbered]

    def follow(self, who: Participant, choice: Choice) -> None:
        """Take note of a draw, even if its secret is not at hand."""
        self.randomiser.count(self.plan, self._with_bars(who), choice.arm, self.counts, choice.virtual_arm)
        if self.platform.added:
            self.intake = self.intake.after_draw(self.randomiser.protocol, self.plan, choice.arm, 0)
