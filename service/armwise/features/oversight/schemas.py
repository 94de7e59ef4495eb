"""What the API takes and says of holds, amendments and decisions."""

from marshmallow import fields, validate

from armwise.features.trials.schemas import PlannedArmSchema
from armwise.protocol.fields import Choice, Count, Flag, Items, Label, Named, Number, Strict, Text, distinct
from armwise.protocol.platforms import ChangeSchema, SiteArmsSchema
from armwise.protocol.trial import MOST_ARMS
from armwise.trial.state import TRIAL_STATUSES
from armwise.web.schemas import ReasonSchema, ResultSchema, Time, described


class HoldSchema(ReasonSchema):
    site = Label(**described("Only this site. Without it, the whole trial."))


class ResumeSchema(HoldSchema):
    hold = Count(1, 2**31 - 1, **described("The number of the pause to lift, from the trial's `holds`."))


class MoveSchema(Strict):
    boundary = Count(1, 1000, required=True, **described("Which date, from 1."))
    to = Time(required=True)


class AmendmentSchema(ReasonSchema, ChangeSchema):
    approval_reference = Text(200, required=True, **described("Such as the ethics committee's letter."))
    add_site = Label()
    close_site = Label()
    move_look = fields.Nested(MoveSchema)
    site_arms = fields.Nested(
        SiteArmsSchema, **described("The only arms that a site gives, or null for all.")
    )
    advised = Flag(**described("It is made on the advice of someone who had seen results."))


class ApprovalSchema(ReasonSchema):
    meeting_date = fields.Date(required=True, error_messages={"invalid": "Give a date such as 2030-01-31."})
    fingerprint = Text(64, **described("A preview's. If the effect would now differ from it, 409."))


class OverrideSchema(ApprovalSchema):
    keep_arms = Items(
        Label(), 1, MOST_ARMS, required=True, validate=distinct, **described("The rest are dropped.")
    )
    end = Flag(data_key="end_enrolment", **described("Without this, enrolment goes on if two arms remain."))


class ArmAfterDecisionSchema(PlannedArmSchema):
    share = fields.Float(**described("Left out if enrolment would end, or if shares go by covariates."))
    status_before = Choice("open", "dropped", "suspended", required=True)
    share_before = fields.Float()


class DecisionPreviewSchema(ResultSchema):
    arms = fields.List(fields.Nested(ArmAfterDecisionSchema), required=True)
    by_covariates = fields.Boolean(required=True)
    status = Choice(*TRIAL_STATUSES, required=True, **described("The trial's, after the decision."))
    paused_because = fields.String(allow_none=True)
    drops = fields.List(fields.String(), required=True, **described("The arms that it would drop for good."))
    closes = fields.List(
        fields.String(), required=True, **described("Those that it would close for efficacy.")
    )
    ends_enrolment = fields.Boolean(required=True)
    ends_looks = fields.Boolean(required=True, **described("Also true if a lone arm would go on enrolling."))
    fingerprint = fields.String(required=True, **described("Send it with the decision to get just this."))


class ReopeningQuestionSchema(Strict):
    keep_arms = Items(
        Label(),
        1,
        MOST_ARMS,
        validate=distinct,
        **described("Overrides the look's choice of arms. Required if it left one."),
    )


class ReopeningSchema(ReopeningQuestionSchema, ReasonSchema):
    fingerprint = Text(64, **described("A preview's. If the effect would now differ from it, 409."))


class ReopeningPreviewSchema(ResultSchema):
    look = fields.Integer(required=True)
    effect = fields.Nested(DecisionPreviewSchema, required=True)
    shown_better = fields.List(
        fields.String(), required=True, **described("Kept arms that beat the control. That test stands.")
    )
    boundaries_reached = fields.List(
        fields.Integer(), required=True, **described("Those that have been reached since the look.")
    )


class NewProposalSchema(ReasonSchema):
    shares = Named(
        Number(validate=validate.Range(0, 1)),
        MOST_ARMS,
        required=True,
        **described("By arm id, for each open arm. They add up to 1."),
    )


class ProposalApprovalSchema(ApprovalSchema):
    """As for a look, but all of it may be left out."""

    def __init__(self) -> None:
        super().__init__(only=("reason", "meeting_date"))
        for field in self.fields.values():
            field.required = False


class ProposalDecisionSchema(ResultSchema):
    by = fields.String(required=True)
    at = Time(required=True)
    reason = fields.String(allow_none=True)


class ProposalSchema(ResultSchema):
    number = fields.Integer(required=True)
    look = fields.Integer(required=True, **described("The latest when it was made, or 0."))
    by = fields.String(required=True)
    at = Time(required=True)
    shares = fields.Dict(fields.String(), fields.Float(), required=True)
    reason = fields.String(required=True)
    status = Choice("waiting", "approved", "rejected", "superseded", "stale", required=True)
    stale_because = fields.String(allow_none=True)
    decision = fields.Nested(ProposalDecisionSchema, allow_none=True)
