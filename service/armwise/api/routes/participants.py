from collections.abc import Sequence
from typing import Any

from marshmallow import Schema, fields, post_load

from armwise.api.endpoint import TRIAL, Answer, Endpoint, Upload
from armwise.api.routes.common import PageQuery, Time, described
from armwise.conduct.facts import OUTCOME_STATUSES, Participant
from armwise.conduct.incidents import KINDS
from armwise.exchange.cohort_files import CohortFileOptions, import_cohort
from armwise.operations import enrolment, participants
from armwise.operations.access import Actor, Right
from armwise.operations.service import Service
from armwise.protocol.fields import Choice, Flag, Items, Label, Named, Strict

PARTICIPANT = f"{TRIAL}/participants/<label:participant_id>"


class EnrolmentSchema(Strict):
    id = Label(required=True)
    site = Label(allow_none=True)
    strata = Named(Label(), 100, **described("The participant's level of each of the protocol's strata."))
    eligibility = Named(Flag(), 100, **described("`true` for each of the protocol's confirmations."))
    covariates = Named(fields.Raw(allow_none=True), 200)

    @post_load
    def _build(self, data: dict[str, Any], **kwargs: Any) -> Participant:
        return Participant(**data)


class CohortSchema(Strict):
    participants = Items(fields.Nested(EnrolmentSchema), 1, enrolment.LARGEST_COHORT, required=True)


class ParticipantQuery(PageQuery):
    site = Label()


class AssignmentSchema(Schema):
    id = fields.String(required=True)
    sequence = fields.Integer(required=True)
    plan = fields.Integer(required=True)
    arm = fields.String(**described("Left out while the trial is blind to you."))
    code = fields.String(**described("In a blinded trial, what the pharmacist dispenses by."))
    randomised = fields.Boolean(
        **described("False if the arm was not drawn. Under a covariate policy, shown only with results.")
    )
    site = fields.String(allow_none=True)
    strata = fields.Dict()
    covariates = fields.Dict()
    assigned_at = Time(required=True)


class AssignmentsSchema(Schema):
    items = fields.List(fields.Nested(AssignmentSchema), required=True, attribute="assignments")
    new = fields.Integer(**described("For a file: how many had not been enrolled before."))
    unchanged = fields.Integer(**described("For a file: how many had been."))
    dry_run = fields.Boolean(**described("For a file. A dry run draws nothing, so `items` is empty."))
    read_as = fields.Dict(**described("For a file: the header's row, and the columns that were used."))


class OutcomeVersionSchema(Schema):
    status = Choice(*OUTCOME_STATUSES, required=True)
    value = fields.Raw(metadata={"type": "number"})
    recorded_at = Time()
    recorded_by = fields.String()
    reason = fields.String(allow_none=True)
    after_unblinding = fields.Boolean(**described("True for a correction made after closure."))
    approval_reference = fields.String()


class IncidentSchema(Schema):
    kind = Choice(*KINDS, required=True)
    details = fields.Dict(required=True)
    reason = fields.String()
    recorded_at = Time(required=True)
    recorded_by = fields.String(required=True)


class ParticipantSchema(AssignmentSchema):
    outcome = fields.Nested(OutcomeVersionSchema, allow_none=True, **described("Null while it is pending."))
    outcome_history = fields.List(
        fields.Nested(OutcomeVersionSchema), **described("Every version, oldest first.")
    )
    incidents = fields.List(fields.Nested(IncidentSchema), **described("Mistakes and withdrawals."))
    true_strata = fields.Dict(**described("If `strata`, by which the draw was balanced, were wrong."))
    probabilities = fields.Dict(**described("Each arm's chance in this participant's draw."))


def _enrol(service: Service, actor: Actor, trial_id: str, participant: Participant) -> Answer:
    done = enrolment.enrol(service, actor, trial_id, participant)
    return Answer(done.assignments[0], 201 if done.new else 200)


def _enrol_cohort(
    service: Service, actor: Actor, trial_id: str, participants: Sequence[Participant]
) -> Answer:
    done = enrolment.enrol_cohort(service, actor, trial_id, participants)
    return Answer({"assignments": done.assignments}, 201 if done.new else 200)


def _enrol_file(service: Service, actor: Actor, trial_id: str, content: bytes, **options: Any) -> Answer:
    done = import_cohort(service, actor, trial_id, content, **options)
    return Answer(done, 201 if done["new"] and not done["dry_run"] else 200)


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
        "POST",
        f"{TRIAL}/cohorts",
        Right.ENROL,
        _enrol_cohort,
        "Enrol up to 1,000 participants from JSON, CSV or xlsx, all or nothing",
        AssignmentsSchema(),
        body=CohortSchema(),
        upload=Upload(_enrol_file, CohortFileOptions()),
        statuses=(201, 200),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/participants",
        Right.READ_PARTICIPANTS,
        participants.list_participants,
        "List participants in order of enrolment",
        ParticipantSchema(),
        paged=True,
        query=ParticipantQuery(),
    ),
    Endpoint(
        "GET",
        PARTICIPANT,
        Right.READ_PARTICIPANTS,
        participants.get_participant,
        "Read one participant, with every version of the outcome",
        ParticipantSchema(),
    ),
]
