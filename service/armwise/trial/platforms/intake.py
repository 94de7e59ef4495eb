"""Closing an added arm once it has its own sample size.

No plan follows, since one would tell blind staff that the arm had not been dropped. Draws pass over the arm.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from armwise.methods.plan import Plan
from armwise.protocol import Protocol
from armwise.protocol.schedule import COUNTED_IN_GROUPS_OF
from armwise.trial.facts import Assignment


@dataclass(frozen=True)
class Intake:
    given: dict[int, int] = field(default_factory=dict)  # by arm, of those that have a size of their own
    full: dict[int, int] = field(default_factory=dict)  # by arm: the trial's participants when it closed

    def after_draw(self, protocol: Protocol, plan: Plan, arm: int, sequence: int) -> "Intake":
        """An arm that is needed for there to be a draw stays open for now: see `after_cohort`."""
        added = protocol.added_arms.get(arm)
        if not (added and added.sample_size):
            return self
        given = self.given | {arm: self.given.get(arm, 0) + 1}
        spared = sum(is_open and each not in self.full for each, is_open in enumerate(plan.open_arms)) > 2
        is_full = given[arm] >= added.sample_size and spared
        return Intake(given, self.full | {arm: sequence} if is_full else self.full)

    def after_cohort(self, protocol: Protocol, plan: Plan, cohort: Sequence[Assignment]) -> "Intake":
        """The last arm's closure pauses enrolment. In a blinded trial that must not point to one person."""
        intake = self
        for each in cohort:
            intake = intake.after_draw(protocol, plan, each.arm, each.sequence) if each.randomised else intake
        if protocol.blinded and all(each.sequence % COUNTED_IN_GROUPS_OF for each in cohort):
            return intake
        sizes = {arm: protocol.added_arms[arm].sample_size or 0 for arm in intake.given}
        filled = {arm: cohort[-1].sequence for arm, given in intake.given.items() if given >= sizes[arm]}
        return Intake(intake.given, filled | intake.full)
