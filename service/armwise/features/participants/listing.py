"""Reading participants and their outcomes."""

from collections.abc import Sequence
from functools import partial

from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.service import Service
from armwise.runtime.views import incidents_view, outcome_view, participant_view, tells_of_an_event
from armwise.storage import facts
from armwise.trial.facts import Assignment


def list_participants(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
    site: str | None = None,
    newest_first: bool = False,
) -> ResultPage:
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        sites = context.access.sites(Right.READ_PARTICIPANTS)
        if site:
            sites = {site} if sites is None else sites & {site}
        found = facts.assignments_at(
            context.connection, trial_id, sites, after, limit + 1, newest_first=newest_first
        )
        return page_of(found, limit, lambda each: each.sequence, partial(show_participants, context))


def get_participant(service: Service, actor: Actor, trial_id: str, participant_id: str) -> Json:
    """With every version of the outcome. Whoever may correct a value may read it here."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        access = context.access
        assignment = context.participant(participant_id, Right.READ_PARTICIPANTS)
        versions = facts.outcomes.having(context.connection, trial_id, "sequence", [assignment.sequence])
        value = access.sees_results or access.may_at(Right.RECORD_OUTCOMES, assignment.site)
        if not value:
            versions = [
                each for each in versions[-1:] if not tells_of_an_event(context, assignment, each.status)
            ]
        if access.sees_results or (value and any(version.value is not None for version in versions)):
            context.shows_unblinded("participant", assignment.sequence)
        view = participant_view(access, assignment, versions[-1] if versions else None, value)
        view |= incidents_view(
            assignment,
            facts.incidents.having(context.connection, trial_id, "sequence", [assignment.sequence]),
        )
        return view | {"outcome_history": [outcome_view(access, version, value) for version in versions]}


def show_participants(context: TrialContext, assignments: Sequence[Assignment]) -> list[Json]:
    access, sequences = context.access, [each.sequence for each in assignments]
    current = facts.current_outcomes(context.connection, context.trial.id, sequences)
    incidents = facts.incidents.having(context.connection, context.trial.id, "sequence", sequences)
    if assignments and access.sees_results:
        context.shows_unblinded("participants")
    for each in () if access.sees_results else assignments:
        if each.sequence in current and tells_of_an_event(context, each, current[each.sequence].status):
            del current[each.sequence]
    return [
        participant_view(access, each, current.get(each.sequence), value=access.sees_results)
        | incidents_view(each, [incident for incident in incidents if incident.sequence == each.sequence])
        for each in assignments
    ]
