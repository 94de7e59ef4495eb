"""The routes for enrolling and reading participants."""

from armwise.features.participants import enrolment, listing
from armwise.features.participants.schemas import (
    AssignmentSchema,
    EnrolmentSchema,
    ParticipantQuery,
    ParticipantSchema,
)
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.endpoint import PARTICIPANT, TRIAL, Answer, Endpoint


def _enrol(service: Service, actor: Actor, trial_id: str, participant: Participant) -> Answer:
    done = enrolment.enrol(service, actor, trial_id, participant)
    return Answer(done.assignments[0], 201 if done.new else 200)


ENDPOINTS = [
    Endpoint(
        "POST",
        f"{TRIAL}/participants",
        Right.ENROL,
        _enrol,
        "Enrol and assign one participant; a retry gets 200 and the same assignment",
        AssignmentSchema(),
        body=EnrolmentSchema(),
        body_name="participant",
        statuses=(201, 200),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/participants",
        Right.READ_PARTICIPANTS,
        listing.list_participants,
        "List participants in order of enrolment",
        ParticipantSchema(),
        paged=True,
        query=ParticipantQuery(),
    ),
    Endpoint(
        "GET",
        PARTICIPANT,
        Right.READ_PARTICIPANTS,
        listing.get_participant,
        "Read one participant, with every version of the outcome",
        ParticipantSchema(),
    ),
]
