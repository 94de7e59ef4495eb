"""Reading participants and their outcomes."""

from collections.abc import Sequence
from functools import partial

from armwise.conduct.facts import Assignment
from armwise.conduct.rules import Json
from armwise.operations.access import Actor, Right
from armwise.operations.paging import DEFAULT_LIMIT, Page, page_of
from armwise.operations.service import Service
from armwise.operations.views import incidents_view, outcome_view, participant_view, tells_of_an_event
from armwise.operations.visit import Visit, reading
from armwise.storage import facts


def list_participants(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
    site: str | None = None,
    newest_first: bool = False,
) -> Page:
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as visit:
        sites = visit.access.sites(Right.READ_PARTICIPANTS)
        if site:
            sites = {site} if sites is None else sites & {site}
        found = facts.assignments_at(
            visit.connection, trial_id, sites, after, limit + 1, newest_first=newest_first
        )
        return page_of(found, limit, lambda each: each.sequence, partial(show_participants, visit))


def get_participant(service: Service, actor: Actor, trial_id: str, participant_id: str) -> Json:
    """With every version of the outcome. Whoever may correct a value may read it here."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as visit:
        access = visit.access
        assignment = visit.participant(participant_id, Right.READ_PARTICIPANTS)
        versions = facts.outcomes.having(visit.connection, trial_id, "sequence", [assignment.sequence])
        value = access.sees_results or access.may_at(Right.RECORD_OUTCOMES, assignment.site)
        if not value:
            versions = [
                each for each in versions[-1:] if not tells_of_an_event(visit, assignment, each.status)
            ]
        if access.sees_results or (value and any(version.value is not None for version in versions)):
            visit.shows_unblinded("participant", assignment.sequence)
        view = participant_view(access, assignment, versions[-1] if versions else None, value)
        view |= incidents_view(
            assignment, facts.incidents.having(visit.connection, trial_id, "sequence", [assignment.sequence])
        )
        return view | {"outcome_history": [outcome_view(access, version, value) for version in versions]}


def show_participants(visit: Visit, assignments: Sequence[Assignment]) -> list[Json]:
    access, sequences = visit.access, [each.sequence for each in assignments]
    current = facts.current_outcomes(visit.connection, visit.trial.id, sequences)
    incidents = facts.incidents.having(visit.connection, visit.trial.id, "sequence", sequences)
    if assignments and access.sees_results:
        visit.shows_unblinded("participants")
    for each in () if access.sees_results else assignments:
        if each.sequence in current and tells_of_an_event(visit, each, current[each.sequence].status):
            del current[each.sequence]
    return [
        participant_view(access, each, current.get(each.sequence), value=access.sees_results)
        | incidents_view(each, [incident for incident in incidents if incident.sequence == each.sequence])
        for each in assignments
    ]
