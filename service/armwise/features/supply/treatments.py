"""What is told of one participant's treatment, to someone who gives it."""

from datetime import datetime
from typing import Annotated, Any, Self

from armwise.runtime.context import TrialContext
from armwise.runtime.results import Absent, Result, Reveals
from armwise.trial.facts import Assignment


class Treatment(Result, frozen=True):
    participant: Annotated[str, Reveals.PARTICIPANT]
    sequence: Annotated[int, Reveals.ENROLMENT_COUNT]
    site: Annotated[str | None, Reveals.PARTICIPANT]
    code: Annotated[str | None, Reveals.PARTICIPANT]
    assigned_at: Annotated[datetime, Reveals.PARTICIPANT]
    arm: Annotated[str, Reveals.ARM_TO_GIVE]
    arm_name: Annotated[str, Reveals.ARM_TO_GIVE]
    arm_status: Annotated[str | Absent, Reveals.OPEN_ARMS]

    @classmethod
    def of(cls, context: TrialContext, assignment: Assignment, **more: Any) -> Self:
        """`more` are a subclass's own fields."""
        arm = context.trial.arms[assignment.arm]
        return cls(
            participant=assignment.id,
            sequence=assignment.sequence,
            site=assignment.site,
            code=assignment.code,
            assigned_at=assignment.assigned_at,
            arm=arm.id,
            arm_name=arm.name,
            arm_status=context.plan.statuses[assignment.arm],
            **more,
        )
