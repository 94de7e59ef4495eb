"""Reading participants and their outcomes."""

from collections.abc import Iterable, Sequence
from functools import partial

from armwise.features.participants.views import ParticipantView, participant_view
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose, sees
from armwise.runtime.outcome_statuses import statuses_by_groups
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.facts import PENDING, Assignment, OutcomeVersion
from armwise.trial.incidents import by_participant


def list_participants(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
    site: str | None = None,
    newest_first: bool = False,
) -> ResultPage[ParticipantView]:
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        sites = context.access.sites(Right.READ_PARTICIPANTS)
        if site:
            sites = {site} if sites is None else sites & {site}
        found = facts.assignments_at(
            context.connection, trial_id, sites, after, limit + 1, newest_first=newest_first
        )
        return page_of(found, limit, lambda each: each.sequence, partial(show_participants, context))


def get_participant(service: Service, actor: Actor, trial_id: str, participant_id: str) -> ParticipantView:
    """With every version of the outcome. Whoever may correct a value may read it here."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        assignment = context.participant(participant_id, Right.READ_PARTICIPANTS)
        versions = facts.outcomes.having(context.connection, trial_id, "sequence", [assignment.sequence])
        incidents = facts.incidents.having(context.connection, trial_id, "sequence", [assignment.sequence])
        if not sees(context.access, Reveals.EXACT_STATUS, about=assignment):
            versions = _by_groups(context, versions)
        view = participant_view(context, assignment, versions, incidents, with_history=True)
        return disclose(context, view, "participant", about=assignment)


def show_participants(context: TrialContext, assignments: Sequence[Assignment]) -> list[ParticipantView]:
    sequences = [each.sequence for each in assignments]
    versions = facts.outcomes.having(context.connection, context.trial.id, "sequence", sequences)
    if not sees(context.access, Reveals.EXACT_STATUS):
        versions = _by_groups(context, versions)
    own = by_participant(versions)
    incidents = by_participant(
        facts.incidents.having(context.connection, context.trial.id, "sequence", sequences)
    )
    views = [
        participant_view(context, each, own.get(each.sequence, ()), incidents.get(each.sequence, ()))
        for each in assignments
    ]
    return disclose(context, views, "participants")


def _by_groups(context: TrialContext, versions: Iterable[OutcomeVersion]) -> list[OutcomeVersion]:
    """Each participant's main outcome with the status that a blind reader is told, unless that is pending."""
    current = {each.sequence: each for each in versions if not each.outcome}.values()
    # Someone who was enrolled after the trial's row was read is in no group yet.
    known = [each for each in current if each.sequence <= context.trial.enrolled]
    statuses = statuses_by_groups(context, [each.sequence for each in known])
    seen = (each._replace(status=status) for each, status in zip(known, statuses, strict=True))
    return [each for each in seen if each.status != PENDING]
