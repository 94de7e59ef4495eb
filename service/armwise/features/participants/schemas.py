"""What the API takes and says of participants and their outcomes."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from typing import Any

from marshmallow import ValidationError, fields, post_load

from armwise.features.participants import enrolment
from armwise.features.participants.outcomes import MOST_OUTCOMES_AT_ONCE
from armwise.protocol.fields import Choice, Flag, Items, Label, Named, Number, Strict, Text
from armwise.protocol.outcome import COMPETING_DEATH
from armwise.protocol.participant import Participant
from armwise.protocol.trial import MOST_ARMS
from armwise.trial.facts import OUTCOME_STATUSES
from armwise.trial.incidents import KINDS, WITHDRAWAL_SCOPES
from armwise.web.schemas import PageQuery, ReasonSchema, ResultSchema, Time, described


class WrongStratumSchema(ReasonSchema):
    strata = Named(Label(), 100, required=True, **described("The right level of every stratum."))


class WrongCovariateSchema(ReasonSchema):
    covariates = Named(
        fields.Raw(allow_none=True),
        200,
        required=True,
        **described("The right value of each that was wrong, or null if an optional one is unknown."),
    )


class WithdrawalSchema(ReasonSchema):
    scope = Choice(*WITHDRAWAL_SCOPES, data_key="from", attribute="from", required=True)


class TakingBackSchema(ReasonSchema):
    scope = Choice(
        *WITHDRAWAL_SCOPES, data_key="from", attribute="from", **described("Needed if several stand.")
    )


_WHY = described("Needed for a correction. A first report is none, and nor is a later contact.")


class _Value(Number):
    """Or a name, which only the trial's protocol can tell from a mistake."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, str):
            return unicodedata.normalize("NFC", value[:300])
        return super()._deserialize(value, *args, **kwargs)


class _Day(fields.Date):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> date:
        with suppress(ValueError):
            if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value):
                return date.fromisoformat(value)
        raise ValidationError("Give a date without a time, such as 2030-01-31.")


class _Said(Strict):
    """Loads as the fields of a `Report`."""

    value = _Value(
        allow_none=True,
        metadata={
            "type": ["number", "string"],
            "description": "For a binary outcome, 1 if the named event happened, or 0. A level may be named.",
        },
    )
    event = Flag(allow_none=True, **described("For a time to event. False means free of it until that day."))
    competing = Flag(allow_none=True, **described("True for a death that rules the event out."))
    days = Number(allow_none=True, **described("From assignment to the event, the death or the contact."))
    on = _Day(allow_none=True, **described("Its date, in place of `days`."))
    status = Choice(*OUTCOME_STATUSES, **described("In place of a value. `pending` takes an outcome back."))

    @post_load
    def _as_one_value(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        event, competing = data.pop("event", None), data.pop("competing", None)
        if event is None and not competing:
            return data if data.get("value") is None else data | {"sent_as": "value"}
        if data.get("value") is not None:
            raise ValidationError(
                "Give `event` for a time to event and `value` for any other, not both.", "value"
            )
        if event and competing:
            raise ValidationError(
                "A competing death rules the event out, so `event` cannot be true.", "competing"
            )
        if competing:
            return data | {"value": COMPETING_DEATH, "sent_as": "competing"}
        return data | {"value": float(event), "sent_as": "event"}


class OutcomeQuery(Strict):
    outcome = Text(
        200, **described("The name of an early, secondary or safety outcome, in place of the main one.")
    )


class OutcomeReportSchema(_Said):
    reason = Text(**_WHY)
    approval_reference = Text(200, **described("Needed, with a reason, to correct an outcome after closure."))


class OutcomeRowSchema(_Said):
    participant = Label(required=True)


class OutcomeRowsSchema(Strict):
    outcomes = Items(fields.Nested(OutcomeRowSchema), 0, MOST_OUTCOMES_AT_ONCE, required=True)
    reason = Text(**_WHY)


class OutcomeRowsQuery(OutcomeQuery):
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
    exclude_arms = Items(
        Label(), 0, MOST_ARMS, allow_none=True, **described("The ids of arms that they must not be given.")
    )

    @post_load
    def _build(self, data: dict[str, Any], **kwargs: Any) -> Participant:
        return Participant(**data)._replace(exclude_arms=tuple(sorted(set(data.get("exclude_arms") or ()))))


class RefusalSchema(ResultSchema):
    number = fields.Integer(required=True)
    refused_at = Time(required=True)
    asked_by = fields.String(required=True)
    site = fields.String(allow_none=True)
    site_arms = fields.List(fields.String(), allow_none=True, **described("If the site then had only some."))
    exclude_arms = fields.List(fields.String(), required=True)
    released = fields.Boolean(required=True)
    cohort = fields.Integer(
        required=True, **described("How many the request had. Of several, not all need have lacked arms.")
    )


class CohortSchema(Strict):
    participants = Items(fields.Nested(EnrolmentSchema), 1, enrolment.LARGEST_COHORT, required=True)


class ParticipantQuery(PageQuery):
    site = Label()


class AssignmentSchema(ResultSchema):
    id = fields.String(required=True)
    practice = fields.Boolean(**described("True in a practice trial, and otherwise left out."))
    sequence = fields.Integer(required=True)
    plan = fields.Integer(required=True)
    arm = fields.String(**described("Left out while the trial is blind to you."))
    code = fields.String(**described("In a blinded trial, what the pharmacist dispenses by."))
    kit = fields.String(**described("Where `supply` is kits: the one to give, or whatever has replaced it."))
    randomised = fields.Boolean(
        **described("False if the arm was not drawn. Under a covariate policy, shown only with results.")
    )
    site = fields.String(allow_none=True)
    strata = fields.Dict()
    covariates = fields.Dict()
    exclude_arms = fields.List(fields.String(), **described("Left out if there are none."))
    assigned_at = Time(required=True)


class AssignmentsSchema(ResultSchema):
    items = fields.List(fields.Nested(AssignmentSchema), required=True, attribute="assignments")
    new = fields.Integer(**described("For a file: how many had not been enrolled before."))
    unchanged = fields.Integer(**described("For a file: how many had been."))
    dry_run = fields.Boolean(**described("For a file. A dry run draws nothing, so `items` is empty."))
    read_as = fields.Dict(**described("For a file: the header's row, and the columns that were used."))


class OutcomeVersionSchema(ResultSchema):
    status = Choice(*OUTCOME_STATUSES, required=True)
    value = fields.Raw(metadata={"type": ["number", "string"]})
    event = fields.Boolean(**described("For a time to event, in place of `value`."))
    competing = fields.Boolean(**described("True for a death that ruled the event out."))
    days = fields.Raw(
        metadata={"type": "number", "description": "From assignment to the event or last contact."}
    )
    on = fields.Raw(metadata={"type": "string", "format": "date"})
    recorded_at = Time()
    recorded_by = fields.String()
    reason = fields.String(allow_none=True)
    after_unblinding = fields.Boolean(**described("True for a correction made after closure."))
    approval_reference = fields.String()


class FurtherOutcomeSchema(ResultSchema):
    name = fields.String(required=True)
    outcome = fields.Nested(OutcomeVersionSchema, allow_none=True, **described("Null while it is pending."))
    outcome_history = fields.List(fields.Nested(OutcomeVersionSchema))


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
    further_outcomes = fields.List(
        fields.Nested(FurtherOutcomeSchema),
        **described("Early, secondary and safety outcomes, for those who may see values."),
    )
    incidents = fields.List(fields.Nested(IncidentSchema), **described("Mistakes and withdrawals."))
    withdrawn_from = fields.String(**described("By the latest withdrawal that stands, if there is one."))
    true_strata = fields.Dict(**described("If `strata`, by which the draw was balanced, were wrong."))
    true_covariates = fields.Dict(**described("All of them as last corrected, if `covariates` were wrong."))
    probabilities = fields.Dict(**described("Each arm's chance in this participant's draw."))


class EmergencyAllocationSchema(ReasonSchema):
    participant = fields.Nested(EnrolmentSchema, required=True)
    arm = Label(required=True)
    allocated_at = Time(required=True)
