"""The routes for enrolling and reading participants."""

from armwise.features.participants import enrolment, listing, refusals
from armwise.features.participants.schemas import (
    AssignmentSchema,
    EnrolmentSchema,
    ParticipantQuery,
    ParticipantSchema,
    RefusalSchema,
)
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.endpoint import PARTICIPANT, TRIAL, Answer, Endpoint
from armwise.web.schemas import PageQuery, ReasonSchema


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
    Endpoint(
        "GET",
        f"{TRIAL}/refusals",
        Right.READ_LOOKS,
        refusals.list_refusals,
        "List the enrolments that a blinded trial refused for too few arms",
        RefusalSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/refusals/<number:number>/release",
        Right.RELEASE_REFUSALS,
        refusals.release_refusal,
        "Let a refused participant be sent again with other exclusions",
        RefusalSchema(),
        body=ReasonSchema(),
    ),
]
