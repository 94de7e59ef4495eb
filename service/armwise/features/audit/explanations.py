"""Asking the ledger why a participant got their arm."""

from collections.abc import Iterator
from typing import Annotated

from armwise.features.oversight.closing import recorded
from armwise.features.participants.views import AssignmentView, probabilities
from armwise.ledger import records
from armwise.ledger.checks.restores import way_entered
from armwise.ledger.entry import Sealed, read_public, readable
from armwise.methods.randomisers.interface import Randomiser
from armwise.protocol.fields import listed
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import ABSENT, INTERNAL, Absent, Open, Reveals
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, plan_view
from armwise.storage import entries, facts
from armwise.trial.facts import Assignment
from armwise.trial.recovery import REDRAWN


class ExplainedAssignment(AssignmentView, frozen=True):
    arm: Annotated[str | Absent, Reveals.ARM, Reveals.ARM_BESIDE_LEDGER]
    randomised: Annotated[bool | Absent, Reveals.WHETHER_DRAWN, Reveals.ARM_BESIDE_LEDGER]
    entry: Open[int]
    enrolled_by: Open[str]
    plan_in_force: Open[PlanView]
    look: Open[int | None]
    probabilities: Annotated[dict[str, float] | Absent, Reveals.RESULTS]
    by_hand: Annotated[bool, Reveals.PARTICIPANT, INTERNAL]
    lost: Annotated[str | None, Reveals.PARTICIPANT, INTERNAL]  # how it was entered after a restore
    after_amendment: Annotated[bool, Reveals.NOTHING, INTERNAL]  # the plan followed one
    limits: Annotated[list[str], Reveals.PARTICIPANT, INTERNAL]  # their exclusions, and their site's arms
    arm_name: Annotated[str | Absent, Reveals.ARM, Reveals.ARM_BESIDE_LEDGER, INTERNAL]
    draw: Annotated[str | Absent, Reveals.ARM, Reveals.ARM_BESIDE_LEDGER, Reveals.WHETHER_DRAWN, INTERNAL]
    odds: Annotated[str | Absent, Reveals.RESULTS, INTERNAL]  # they hint at earlier participants' arms

    @property
    def explanation(self) -> str:
        if self.look:
            origin = f"after look {self.look}"
        elif self.after_amendment:
            origin = "after an amendment to the arms"
        else:
            origin = "by the committee" if self.plan > 1 else "at activation"
        story = [f"Number {self.sequence} was enrolled under plan {self.plan}, published {origin}."]
        if self.lost and self.lost != REDRAWN:
            return (
                f"Number {self.sequence} was lost in a restore, and entered as recorded without a new draw."
            )
        if self.lost:
            story.append("The assignment was lost in a restore, and drawn again with the earlier secret.")
        story += [] if self.by_hand else self.limits
        if self.by_hand:
            story.append("Their arm was chosen by hand during an outage, and entered later.")
        elif self.arm_name is ABSENT:
            story.append("The arm is hidden until the trial closes.")
        elif self.draw is ABSENT:
            story.append(f"The plan gave them {self.arm_name}. Its odds are hidden until the trial closes.")
        else:
            story.append(self.draw)
        if self.probabilities and self.arm and self.randomised:
            story += [self.odds] if self.odds else []
            story.append(f"Its chance in that draw was {self.probabilities[self.arm]:.1%}.")
        return " ".join(story)


def explain_assignment(
    service: Service, actor: Actor, trial_id: str, participant_id: str
) -> ExplainedAssignment:
    """The plan, the look behind it, and the draw."""
    with reading(service, actor, trial_id, Right.EXPLAIN_ASSIGNMENTS) as context:
        assignment = context.participant(participant_id, Right.EXPLAIN_ASSIGNMENTS)
        plan = facts.plans.one(context.connection, trial_id, "number", assignment.plan)
        assert plan is not None
        (entry,) = entries.page(context.connection, trial_id, assignment.entry - 1, assignment.entry, 1)
        public, arm_name = read_public(entry.text), context.trial.arms[assignment.arm].name
        randomiser, amendments = context.randomiser(plan.plan), recorded(context, records.AMENDED)
        explained = ExplainedAssignment.of(
            context.trial,
            assignment,
            entry=entry.sequence,
            enrolled_by=public.actor,
            plan_in_force=plan_view(context, plan, assignment.sequence),
            look=plan.look,
            probabilities=probabilities(context.trial, assignment),
            by_hand=public.action == records.EMERGENCY_ALLOCATION,
            lost=way_entered(public, assignment.sequence),
            after_amendment=any(each.sequence == plan.entry - 1 for each in amendments),
            limits=list(_limits(context, assignment, amendments)),
            arm_name=arm_name,
            draw=_describe_draw(assignment, randomiser, arm_name),
            odds=randomiser.why_these_odds(assignment.masses) if assignment.randomised else "",
        )
        return disclose(context, explained, "assignment", about=assignment)


def _limits(context: TrialContext, assignment: Assignment, amendments: list[Sealed]) -> Iterator[str]:
    """As they were asked for, whichever arms were open."""
    names = {arm.id: arm.name for arm in context.trial.arms}
    if assignment.exclude_arms:
        yield f"They were not to be given {listed([names[arm] for arm in assignment.exclude_arms])}."
    changes = (
        readable(each, ()).details["change"] for each in amendments if each.sequence < assignment.entry
    )
    by_site = {
        each["site_arms"]["site"]: each["site_arms"]["arms"] for each in changes if "site_arms" in each
    }
    if own := by_site.get(assignment.site):
        yield f"Their site gave no arm but {listed([names[arm] for arm in own])}."


def _describe_draw(assignment: Assignment, randomiser: Randomiser, arm_name: str) -> str:
    if not assignment.randomised:
        return f"Only {arm_name} was still open, so there was no draw."
    if not assignment.left_to_chance:
        return f"The rule left only {arm_name} for their covariates, so there was no draw."
    return f"The trial's secret and that number drew {arm_name} from {randomiser.source}."
