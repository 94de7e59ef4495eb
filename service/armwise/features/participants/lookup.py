"""What a person at a screen asks before they act."""

from armwise.features.participants.enrolment import already_enrolled, check_one
from armwise.features.participants.exclusions import check_arms, require_arms_considered
from armwise.features.participants.kits import first_kits
from armwise.features.participants.listing import show_participants
from armwise.features.participants.views import AssignmentView, ParticipantView
from armwise.methods.randomisers.draws import tidy_code
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.service import Service
from armwise.storage import facts, ids
from armwise.trial.facts import Assignment


def check_enrolment(
    service: Service, actor: Actor, trial_id: str, participant: Participant, arms_known: int | None = None
) -> AssignmentView | None:
    """Refuses what enrolment would refuse, and draws nothing. Returns any earlier assignment."""
    with reading(service, actor, trial_id, Right.ENROL) as context:
        check_one(context, participant, Right.ENROL)
        found = already_enrolled(context, [participant]).get(participant.id)
        if found is None:
            context.trial.require_places([participant.site], context.now)
            require_arms_considered(context, arms_known)
            check_arms(context, [participant])
        return _receipt(context, found) if found else None


def receipt(service: Service, actor: Actor, trial_id: str, participant_id: str) -> AssignmentView:
    with reading(service, actor, trial_id, Right.ENROL) as context:
        return _receipt(context, context.participant(participant_id, Right.ENROL))


def _receipt(context: TrialContext, assignment: Assignment) -> AssignmentView:
    kit = first_kits(context, [assignment]).get(assignment.sequence)
    return disclose(context, AssignmentView.of(context.trial, assignment, kit), "receipt", about=assignment)


def search_participants(
    service: Service, actor: Actor, trial_id: str, text: str, limit: int
) -> list[ParticipantView]:
    """The participant with this id or code or, if there is none, the newest whose ids contain the text."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        connection, access, fact_table = context.connection, context.access, facts.assignments
        exact = fact_table.having(connection, trial_id, "id", [text]) or fact_table.having(
            connection, trial_id, "code", [tidy_code(text)]
        )
        holders = [
            kit.sequence for kit in context.stock.numbered([text]).values() if kit.sequence and not exact
        ]
        exact += fact_table.having(connection, trial_id, "sequence", holders)
        found = [each for each in exact if access.may_at(Right.READ_PARTICIPANTS, each.site)]
        if not found:
            directory = service.rosters.directory(connection, context.trial)
            sites = access.sites(Right.READ_PARTICIPANTS)
            alike = ids.containing(connection, trial_id, directory, text, sites, limit)
            found = sorted(fact_table.having(connection, trial_id, "sequence", alike), reverse=True)
        return show_participants(context, found)
