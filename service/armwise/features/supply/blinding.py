"""The two ways past the blind: a pharmacist's codes, and unblinding one participant in an emergency."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from armwise.errors import NotFound
from armwise.ledger import records
from armwise.methods.randomisers.draws import tidy_code
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import Absent, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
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


def list_codes(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
    newest_first: bool = False,
) -> ResultPage[Treatment]:
    """What to dispense, in order of enrolment. In an open trial there are no codes, only ids."""
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as context:
        sites = context.access.sites(Right.RESOLVE_CODES)
        found = facts.assignments_at(
            context.connection, trial_id, sites, after, limit + 1, newest_first=newest_first
        )
        return disclose(context, _page(context, found, limit), "codes")


def list_on_closed_arms(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[Treatment]:
    """Who was assigned to an arm that is now dropped or suspended, and has not withdrawn."""
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as context:
        statuses = context.trial.plan.statuses if context.trial.plan else ()
        closed = [arm for arm, status in enumerate(statuses) if status != "open"]
        sites, last = (
            context.access.sites(Right.RESOLVE_CODES),
            facts.last_on(context.connection, trial_id, closed),
        )
        found = facts.assignments_at(
            context.connection, trial_id, sites, after, limit + 1, *facts.still_on(closed), through=last
        )
        page = _page(context, found, limit)
        return disclose(context, page, "participants on closed arms", also=Reveals.OPEN_ARMS)


def resolve_code(service: Service, actor: Actor, trial_id: str, code: str) -> Treatment:
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as context:
        found = facts.assignments.one(context.connection, trial_id, "code", tidy_code(code))
        if found is None or not context.access.may_at(Right.RESOLVE_CODES, found.site):
            raise NotFound(
                f"No participant at your sites has the code {code!r}. Check it against the receipt."
                + context.trial.recovery.caution
            )
        return disclose(context, _treatment(context, found), "code", about=found)


def unblind(service: Service, actor: Actor, trial_id: str, participant_id: str, reason: str) -> Treatment:
    """The arm goes to the requester alone. The ledger says who asked, for whom and why."""
    with changing(service, actor, trial_id, Right.UNBLIND) as transaction:
        assignment = transaction.participant(participant_id, Right.UNBLIND)
        transaction.record(records.unblinded(assignment.sequence, reason))
    return disclose(transaction, _treatment(transaction, assignment), "unblinding", about=assignment)


def _page(context: TrialContext, found: Sequence[Assignment], limit: int) -> ResultPage[Treatment]:
    return page_of(
        found, limit, lambda each: each.sequence, lambda some: [_treatment(context, a) for a in some]
    )


def _treatment(context: TrialContext, assignment: Assignment) -> Treatment:
    arm = context.trial.arms[assignment.arm]
    return Treatment(
        participant=assignment.id,
        sequence=assignment.sequence,
        site=assignment.site,
        code=assignment.code,
        assigned_at=assignment.assigned_at,
        arm=arm.id,
        arm_name=arm.name,
        arm_status=context.plan.statuses[assignment.arm],
    )
