"""What the API says of a look."""

from marshmallow import fields

from armwise.features.oversight.schemas import DecisionPreviewSchema, OverrideSchema
from armwise.features.trials.schemas import PlanSchema
from armwise.web.schemas import ResultSchema, Time, described


class AgainstControlSchema(ResultSchema):
    statistic = fields.Float(allow_none=True, **described("The stages' combined z. Above 0 favours the arm."))
    rejected = fields.Boolean(required=True, **described("Shown by the closed test to beat the control."))
    futile = fields.Boolean(required=True, **described("Below the futility bound, so the rule drops it."))
    information = fields.Float(**described("Of an added arm, in place of that in `stopping`."))
    efficacy_bound = fields.Float(allow_none=True, **described("Likewise."))
    futility_bound = fields.Float(allow_none=True, **described("Likewise."))


class StoppingSchema(ResultSchema):
    information = fields.Float(
        required=True, **described("The fraction of the trial that the look stands for.")
    )
    efficacy_bound = fields.Float(allow_none=True, **described("Null if the look makes no test of efficacy."))
    futility_bound = fields.Float(allow_none=True)


class LookArmSchema(ResultSchema):
    id = fields.String(required=True)
    n = fields.Integer(required=True, **described("Outcomes counted."))
    mean = fields.Float(allow_none=True, **described("Null for a time to event."))
    events = fields.Integer(**described("For a time to event, among the `n` who had been seen."))
    geometric_mean = fields.Float(allow_none=True, **described("For an outcome on the log scale."))
    interval = fields.List(
        fields.Float(), allow_none=True, **described("Hoeffding's, for a bounded outcome.")
    )
    statistic = fields.Float(
        allow_none=True, **described("The largest lead of another open arm over this one.")
    )
    bound = fields.Float(allow_none=True, **described("The lead past which the rule drops an arm."))
    dropped = fields.Boolean(
        required=True,
        **described("The rule's proposal, or dropped earlier. The look's `effect` says what happened."),
    )
    closed_for_efficacy = fields.Boolean(**described("True if this look closes it, under `close_arm`."))
    against_control = fields.Nested(AgainstControlSchema)
    explanation = fields.String(required=True)


class AlertSchema(ResultSchema):
    code = fields.String(required=True)
    explanation = fields.String(required=True)


class _Findings(ResultSchema):
    explanation = fields.String(required=True)
    alerts = fields.List(fields.Nested(AlertSchema), required=True)
    arms = fields.List(fields.Nested(LookArmSchema), required=True)
    stopping = fields.Nested(StoppingSchema, **described("In a trial with a control."))
    model = fields.Dict(
        **described("What the policy's model found, such as lack of fit, or posterior chances.")
    )
    snapshot = fields.Raw(**described("The summary of the data that the policy decided on."))


class RevisedLookSchema(_Findings):
    corrected_outcomes = fields.Integer(required=True)
    decision_differs = fields.Boolean(required=True)
    shares_differ = fields.Boolean(required=True)


class DecisionSchema(ResultSchema):
    at = Time(required=True)
    by = fields.String(required=True)
    meeting_date = fields.String(required=True)
    reason = fields.String(required=True)
    override = fields.Dict(allow_none=True, **described("Null if the look was approved as it stood."))


class EffectSchema(ResultSchema):
    dropped = fields.List(fields.String(), required=True, **described("At this look or an earlier one."))
    ending = fields.String(
        allow_none=True, **described("Why this look ended enrolment, if it did. `committee` for an override.")
    )


class DecisionQuestionSchema(OverrideSchema):
    """An override's choices, or none for an approval."""

    def __init__(self) -> None:
        super().__init__(only=("keep_arms", "end"))
        self.fields["keep_arms"].required = False


class LookSchema(_Findings):
    awaiting_committee = fields.Boolean(required=True)
    lapsed = fields.Boolean(
        **described("Enrolment ended before the committee decided, so it took no effect.")
    )
    decision = fields.Nested(DecisionSchema, **described("The committee's, where the protocol asks for one."))
    proposal = fields.String(**described("The rule's, if the look is waiting, was overridden or has lapsed."))
    closed_for_efficacy = fields.List(
        fields.String(),
        **described("Under `close_arm`: the arms listed as dropped that left by succeeding, now or earlier."),
    )
    closed_before = fields.List(
        fields.String(),
        **described("The arms listed as dropped that an amendment, or their own size, had closed."),
    )
    effect = fields.Nested(EffectSchema, **described("What really came of it. Left out while it waits."))
    plan = fields.Nested(PlanSchema, **described("The one that the committee's decision published."))
    if_approved = fields.Nested(DecisionPreviewSchema, **described("While the look waits."))
    number = fields.Integer(required=True)
    boundary = fields.Integer(
        required=True, **described("Which boundary, from 1. It jumps past skipped looks.")
    )
    enrolled = fields.Integer(required=True)
    position = fields.Integer(required=True, **described("The last ledger entry that the look saw."))
    as_of = Time(required=True)
    taken_at = Time(required=True)
    ending = fields.String(
        allow_none=True,
        **described("Why the rule proposed to end enrolment, if it did. `effect` says what happened."),
    )
    with_corrections = fields.Nested(
        RevisedLookSchema,
        allow_none=True,
        **described("The look again, with values corrected since. Null if none was. The original stands."),
    )


class CountedOutcomeSchema(ResultSchema):
    id = fields.String(required=True)
    sequence = fields.Integer(required=True)
    plan = fields.Integer(required=True)
    arm = fields.String(required=True)
    value = fields.Float(required=True, **described("For a time to event, 1 if the event had been seen."))
    days = fields.Float(**described("For a time to event: the days at risk."))
