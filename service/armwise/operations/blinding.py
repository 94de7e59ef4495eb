"""The two ways past the blind: a pharmacist's codes, and unblinding one participant in an emergency."""

from armwise.conduct.facts import Assignment
from armwise.conduct.rules import Json
from armwise.errors import NotFound
from armwise.ledger import records
from armwise.operations.access import Actor, Right
from armwise.operations.paging import DEFAULT_LIMIT, Page, page_of
from armwise.operations.service import Service
from armwise.operations.visit import Visit, changing, reading
from armwise.randomisation import tidy_code
from armwise.storage import facts


def list_codes(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
    newest_first: bool = False,
) -> Page:
    """What to dispense, in order of enrolment. In an open trial there are no codes, only ids."""
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as visit:
        sites = visit.access.sites(Right.RESOLVE_CODES)
        found = facts.assignments_at(
            visit.connection, trial_id, sites, after, limit + 1, newest_first=newest_first
        )
        if found and visit.protocol.blinded:
            visit.shows_unblinded("codes")
        return page_of(
            found, limit, lambda each: each.sequence, lambda some: [_treatment(visit, a) for a in some]
        )


def list_on_closed_arms(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> Page:
    """Who was assigned to an arm that is now dropped or suspended, and has not withdrawn."""
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as visit:
        statuses = visit.trial.plan.statuses if visit.trial.plan else ()
        closed = [arm for arm, status in enumerate(statuses) if status != "open"]
        sites, last = (
            visit.access.sites(Right.RESOLVE_CODES),
            facts.last_on(visit.connection, trial_id, closed),
        )
        found = facts.assignments_at(
            visit.connection, trial_id, sites, after, limit + 1, *facts.still_on(closed), through=last
        )
        if visit.protocol.blinded:
            visit.shows_unblinded("participants on closed arms")
        return page_of(
            found, limit, lambda each: each.sequence, lambda some: [_treatment(visit, a) for a in some]
        )


def resolve_code(service: Service, actor: Actor, trial_id: str, code: str) -> Json:
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as visit:
        found = facts.assignments.one(visit.connection, trial_id, "code", tidy_code(code))
        if found is None or not visit.access.may_at(Right.RESOLVE_CODES, found.site):
            raise NotFound(
                f"No participant at your sites has the code {code!r}. Check it against the receipt."
            )
        visit.shows_unblinded("code", found.sequence)
        return _treatment(visit, found)


def unblind(service: Service, actor: Actor, trial_id: str, participant_id: str, reason: str) -> Json:
    """The arm goes to the requester alone. The ledger says who asked, for whom and why."""
    with changing(service, actor, trial_id, Right.UNBLIND) as change:
        assignment = change.participant(participant_id, Right.UNBLIND)
        change.record(records.unblinded(assignment.sequence, reason))
    return _treatment(change, assignment)


def _treatment(visit: Visit, assignment: Assignment) -> Json:
    arm = visit.protocol.arms[assignment.arm]
    return {
        "participant": assignment.id,
        "sequence": assignment.sequence,
        "site": assignment.site,
        "code": assignment.code,
        "assigned_at": assignment.assigned_at,
        "arm": arm.id,
        "arm_name": arm.name,
    } | ({"arm_status": visit.plan.statuses[assignment.arm]} if visit.access.sees_open_arms else {})
