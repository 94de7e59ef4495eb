"""What a person at a screen asks before they act."""

from armwise.features.participants.enrolment import already_enrolled, check_one
from armwise.features.participants.listing import show_participants
from armwise.methods.numerics.arrays import Json
from armwise.methods.randomisers.draws import tidy_code
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import reading
from armwise.runtime.service import Service
from armwise.runtime.views import assignment_view
from armwise.storage import facts


def check_enrolment(service: Service, actor: Actor, trial_id: str, participant: Participant) -> Json | None:
    """Refuses data that enrolment would refuse, and draws nothing. Returns any earlier assignment."""
    with reading(service, actor, trial_id, Right.ENROL) as context:
        check_one(context, participant, Right.ENROL)
        found = already_enrolled(context, [participant]).get(participant.id)
        return found and assignment_view(context.access, found)


def receipt(service: Service, actor: Actor, trial_id: str, participant_id: str) -> Json:
    with reading(service, actor, trial_id, Right.ENROL) as context:
        return assignment_view(context.access, context.participant(participant_id, Right.ENROL))


def search_participants(service: Service, actor: Actor, trial_id: str, text: str, limit: int) -> list[Json]:
    """The participant with this id or code or, if there is none, the newest whose ids contain the text."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        connection, access, fact_table = context.connection, context.access, facts.assignments
        exact = fact_table.having(connection, trial_id, "id", [text]) or fact_table.having(
            connection, trial_id, "code", [tidy_code(text)]
        )
        found = [each for each in exact if access.may_at(Right.READ_PARTICIPANTS, each.site)]
        if not found:
            sites, alike = (
                access.sites(Right.READ_PARTICIPANTS),
                fact_table.c.id.icontains(text, autoescape=True),
            )
            found = facts.assignments_at(connection, trial_id, sites, 0, limit, alike, newest_first=True)
        return show_participants(context, found)
