"""What the API takes and says of participants and their outcomes."""

from typing import Any

from marshmallow import fields, post_load

from armwise.features.participants import enrolment
from armwise.features.participants.outcomes import MOST_OUTCOMES_AT_ONCE
from armwise.protocol.fields import Choice, Flag, Items, Label, Named, Number, Strict, Text
from armwise.protocol.participant import Participant
from armwise.trial.facts import OUTCOME_STATUSES
from armwise.trial.incidents import KINDS, WITHDRAWAL_SCOPES
from armwise.web.schemas import PageQuery, ReasonSchema, ResultSchema, Time, described


class WrongStratumSchema(ReasonSchema):
    strata = Named(Label(), 100, required=True, **described("The right level of every stratum."))


class WithdrawalSchema(ReasonSchema):
    scope = Choice(*WITHDRAWAL_SCOPES, data_key="from", attribute="from", required=True)


class TakingBackSchema(ReasonSchema):
    scope = Choice(
        *WITHDRAWAL_SCOPES, data_key="from", attribute="from", **described("Needed if several stand.")
    )


_WHY = described("Needed to change an outcome that is not pending.")


class _Said(Strict):
    value = Number(allow_none=True, **described("For a binary outcome, 1 if the named event happened, or 0."))
    status = Choice(*OUTCOME_STATUSES, **described("In place of a value. `pending` takes an outcome back."))


class OutcomeReportSchema(_Said):
    reason = Text(**_WHY)
    approval_reference = Text(200, **described("Needed, with a reason, to correct an outcome after closure."))


class OutcomeRowSchema(_Said):
    participant = Label(required=True)


class OutcomeRowsSchema(Strict):
    outcomes = Items(fields.Nested(OutcomeRowSchema), 0, MOST_OUTCOMES_AT_ONCE, required=True)
    reason = Text(**_WHY)


class OutcomeRowsQuery(Strict):
    dry_run = fields.Boolean(**described("Check everything and record nothing."))
    reason = Text(**_WHY)


class OutcomeTallySchema(ResultSchema):
    recorded = fields.Integer(required=True, **described("New or changed."))
    corrected = fields.Integer(required=True, **described("Of those, how many replaced an earlier outcome."))
    unchanged = fields.Integer(required=True)
    skipped = fields.Integer(required=True, **described("Rows with no value, which stay as they were."))
    left_withdrawn = fields.Integer(
        **described("Of those, how many a file did not bring back from withdrawal.")
    )
    dry_run = fields.Boolean(required=True)
    read_as = fields.Dict(**described("For a file: the header's row, and the columns that were used."))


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


class AssignmentSchema(ResultSchema):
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


class AssignmentsSchema(ResultSchema):
    items = fields.List(fields.Nested(AssignmentSchema), required=True, attribute="assignments")
    new = fields.Integer(**described("For a file: how many had not been enrolled before."))
    unchanged = fields.Integer(**described("For a file: how many had been."))
    dry_run = fields.Boolean(**described("For a file. A dry run draws nothing, so `items` is empty."))
    read_as = fields.Dict(**described("For a file: the header's row, and the columns that were used."))


class OutcomeVersionSchema(ResultSchema):
    status = Choice(*OUTCOME_STATUSES, required=True)
    value = fields.Raw(metadata={"type": "number"})
    recorded_at = Time()
    recorded_by = fields.String()
    reason = fields.String(allow_none=True)
    after_unblinding = fields.Boolean(**described("True for a correction made after closure."))
    approval_reference = fields.String()


class IncidentSchema(ResultSchema):
    kind = Choice(*KINDS, required=True)
    details = fields.Dict(required=True)
    reason = fields.String()
    recorded_at = Time(required=True)
    recorded_by = fields.String(required=True)


class ParticipantSchema(AssignmentSchema):
    outcome = fields.Nested(
        OutcomeVersionSchema,
        allow_none=True,
        **described("Null while it is pending, or while its being in could tell you of an early event."),
    )
    outcome_history = fields.List(
        fields.Nested(OutcomeVersionSchema),
        **described("Every version, oldest first. Only the latest once the use of their data is withdrawn."),
    )
    incidents = fields.List(fields.Nested(IncidentSchema), **described("Mistakes and withdrawals."))
    withdrawn_from = fields.String(**described("By the latest withdrawal that stands, if there is one."))
    true_strata = fields.Dict(**described("If `strata`, by which the draw was balanced, were wrong."))
    probabilities = fields.Dict(**described("Each arm's chance in this participant's draw."))


class EmergencyAllocationSchema(ReasonSchema):
    participant = fields.Nested(EnrolmentSchema, required=True)
    arm = Label(required=True)
    allocated_at = Time(required=True)
