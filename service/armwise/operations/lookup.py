"""What a person at a screen asks before they act."""

from armwise.conduct.facts import Participant
from armwise.conduct.rules import Json
from armwise.operations.access import Access, Actor, Right
from armwise.operations.enrolment import already_enrolled, check_one
from armwise.operations.imports import lookalikes
from armwise.operations.participants import show_participants
from armwise.operations.service import Service
from armwise.operations.views import assignment_view, trial_view
from armwise.operations.visit import reading
from armwise.randomisation import tidy_code
from armwise.storage import facts


def open_trial(service: Service, actor: Actor, trial_id: str) -> tuple[Json, Access]:
    """The trial, and what the actor may do in it."""
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        return trial_view(context), context.access


def check_enrolment(service: Service, actor: Actor, trial_id: str, participant: Participant) -> Json | None:
    """Refuses data that enrolment would refuse, and draws nothing. Returns any earlier assignment."""
    with reading(service, actor, trial_id, Right.ENROL) as context:
        check_one(context, participant, Right.ENROL)
        found = already_enrolled(context, [participant]).get(participant.id)
        return found and assignment_view(context.access, found)


def lookalike(service: Service, actor: Actor, trial_id: str, new_id: str) -> str | None:
    """Someone enrolled at the actor's sites whose id differs only in zeros or letter case."""
    with reading(service, actor, trial_id, Right.ENROL) as context:
        return lookalikes(context, Right.ENROL, [new_id]).get(new_id)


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
