"""What the API takes and says of trials and plans."""

from marshmallow import fields

from armwise.protocol.fields import Choice, Count, Flag, Named, Slug, Strict, Text
from armwise.trial.state import TRIAL_STATUSES
from armwise.web.schemas import ReasonSchema, ResultSchema, Time, described


class PlannedArmSchema(ResultSchema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    status = Choice("open", "dropped", "suspended", required=True)
    share = fields.Float(**described("Left out where it would rank the arms for a role that may not know."))
    may_have_been_closed = fields.Boolean(
        **described("True if a dropped arm could have succeeded, filled up or been closed by then.")
    )


class RuleNameSchema(ResultSchema):
    look = fields.Integer(required=True, **described("The look that froze it, or 0 for activation."))
    sha256 = fields.String(required=True)


class RuleSchema(RuleNameSchema):
    plan = fields.Integer(required=True)
    encoding = fields.Dict(required=True, **described("How covariates become a context."))
    arrays = fields.Dict(required=True, **described("The frozen estimates and matrices."))


class SharesQuestionSchema(Strict):
    covariates = Named(fields.Raw(allow_none=True), 200, load_default=dict)
    plan = Count(1, 2**31 - 1, **described("The plan in force, unless given."))


class PlanSchema(ResultSchema):
    number = fields.Integer(required=True)
    published_at = Time(required=True)
    arms = fields.List(
        fields.Nested(PlannedArmSchema), **described("Left out while the trial is blind to you.")
    )
    by_covariates = fields.Boolean(
        **described("True if each participant has their own shares, so arms show none.")
    )
    rule = fields.Nested(RuleNameSchema, **described("Of such a plan, for a role that may see shares."))


class RegistrationQuery(Strict):
    practice = fields.Boolean(**described("Registers a practice trial, which can never become real."))


class CopySchema(Strict):
    new_id = Slug(required=True, data_key="id", **described("Of the new draft."))
    practice = Flag(required=True, **described("Whether the new draft is for practice."))


class DraftQuery(Strict):
    protocol_sha256 = Text(64, **described("Of the draft as you read it. If it has been edited since, 409."))


class TimeQuery(Strict):
    at = Time(**described("Now, unless given."))


class SiteSchema(ResultSchema):
    id = fields.String(required=True)
    status = Choice("open", "paused", "closed", required=True)
    arms = fields.List(fields.String(), **described("The only arms that it gives. Left out if it gives all."))


class TrialArmSchema(ResultSchema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    added_after = fields.Integer(**described("How many were enrolled when an amendment added it."))
    alpha = fields.Float(**described("An added arm's own."))
    sample_size = fields.Integer(**described("An added arm's own, if it has one."))
    closed_after = fields.Integer(**described("How many were enrolled when an amendment closed it."))


class PauseSchema(ResultSchema):
    number = fields.Integer(required=True, **described("Give it as `hold` to lift this pause."))
    site = fields.String(allow_none=True, **described("Null for the whole trial."))
    by = fields.String(required=True)
    by_committee = fields.Boolean(required=True)
    since = Time(required=True)


class TrialSchema(ResultSchema):
    id = fields.String(required=True)
    practice = fields.Boolean(**described("A practice trial is for testing and training, and never real."))
    now = Time(**described("By a practice trial's own clock."))
    status = Choice(*TRIAL_STATUSES, required=True)
    paused_because = fields.String(allow_none=True)
    holds = fields.List(fields.Nested(PauseSchema), required=True, **described("The pauses in force."))
    locked = fields.Boolean(required=True, **described("The data are, by a lock or by closure."))
    shut_by_restore = fields.Boolean(required=True, **described("Until a manager resumes it."))
    clock_alarm = fields.String(allow_none=True, **described("Why nothing can be recorded just now."))
    sites = fields.List(fields.Nested(SiteSchema), **described("As amended."))
    arms = fields.List(fields.Nested(TrialArmSchema), **described("As amended. A plan says which are open."))
    sample_size = fields.Integer(**described("As amended."))
    takes_exclusions = fields.Boolean(
        **described("Whether it takes `exclude_arms`, `site_arms` and `add_arm`.")
    )
    awaiting_committee = fields.Boolean(**described("The latest look's plan waits for a decision."))
    protocol = fields.Dict(required=True, **described("As registered, with every default written out."))
    protocol_sha256 = fields.String(required=True)
    test = fields.String(required=True, **described("`analysis.test`, also where the protocol names none."))
    adjusted_for = fields.List(
        fields.String(), **described("The strata and covariates that looks and the analysis adjust for.")
    )
    enrolled = fields.Integer(required=True)
    boundaries = fields.List(
        fields.Raw(), required=True, **described("Counts of participants or events, or times in UTC.")
    )
    plan = fields.Integer(allow_none=True, **described("The number of the plan in force."))
    looks = fields.Integer(**described("How many have run."))
    warnings = fields.List(
        fields.String(), **described("On registering or editing: what the design cannot do.")
    )
    look_overdue = fields.Boolean(
        **described("A look has waited for its outcomes longer than max_wait_days.")
    )
    scheduler_failing = fields.Boolean(**described("The scheduler's last attempt on this trial failed."))
    restored_at = Time(**described("When it was last restored from a backup, if ever."))


class EndSchema(ReasonSchema):
    advised = Flag(**described("Enrolment ends on the advice of someone who had seen results."))
