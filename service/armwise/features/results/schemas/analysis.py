"""What the API says of the analysis."""

from marshmallow import fields

from armwise.features.results.schemas.learned_rule import LearnedRuleSchema
from armwise.features.results.schemas.summaries import OutcomeSummarySchema
from armwise.web.schemas import ResultSchema, Time, described


def _figure(description: str) -> fields.Float:
    return fields.Float(allow_none=True, **described(description))


def _interval(description: str) -> fields.List[float]:
    return fields.List(fields.Float(allow_none=True), allow_none=True, **described(description))


class RatioSchema(ResultSchema):
    estimate = _figure("Mantel-Haenszel, of the event recorded as 1. Null if it is infinite or unknown.")
    interval = _interval("95%, with no allowance for looks or other arms. Null if a side has no events.")


class StageArmSchema(ResultSchema):
    id = fields.String(required=True)
    z = _figure("Of this stage alone. Above 0 favours the arm.")
    combined_z = _figure("Of the stages so far.")


class StageSchema(ResultSchema):
    look = fields.Integer(allow_none=True, **described("The look that closed it. Null for the final stage."))
    information = fields.Float(required=True)
    outcomes = fields.Integer(required=True, **described("For a time to event, the events that it added."))
    efficacy_bound = _figure("For the set of all arms. Null if no test was made at this stage.")
    step_down_bounds = fields.List(
        fields.Float(allow_none=True), **described("For the rest once one arm is rejected, two, and so on.")
    )
    arms = fields.List(fields.Nested(StageArmSchema))


class ArmResultSchema(ResultSchema):
    id = fields.String(required=True)
    n = fields.Integer(required=True, **described("This arm's outcomes in the analysis, or those seen."))
    events = fields.Integer(**described("For a time to event: this arm's in the analysis."))
    estimate = _figure("Of `measure`, from this arm and its controls alone, corrected for its own course.")
    raw_estimate = _figure("Without that correction.")
    interval = _interval("Simultaneous, at `level`. A null limit is unbounded.")
    statistic = _figure("The stages' combined z against the control, with no allowance for other arms.")
    p_value = _figure(
        "One-sided, and adjusted for all arms and looks. At most 0.5. Null if no test was made."
    )
    rejected = fields.Boolean(
        allow_none=True, **described("Shown to be better than the control, or non-inferior to it.")
    )
    could_be_best = fields.Boolean(**described("In a trial without a control."))
    raw_interval = _interval("95%, around `raw_estimate`, with no allowance for looks or other arms.")
    raw_statistic = _figure(
        "The plain z, such as that of the ordinary log-rank test. Above 0 favours the arm."
    )
    nominal_p_value = _figure("One-sided, with no allowance for looks or other arms. It decides nothing.")
    risk_ratio = fields.Nested(RatioSchema, **described("For a binary outcome with a control."))
    odds_ratio = fields.Nested(RatioSchema, **described("Likewise."))
    control_n = fields.Integer(
        **described("The controls compared with it: randomised while it was open, and able to have it.")
    )
    alpha = fields.Float(**described("Of an added or closed arm: the level that its p-value is held to."))
    stages = fields.List(fields.Nested(StageSchema), **described("Of such an arm: its own."))
    final = fields.Boolean(
        **described("Of such an arm: it has had its last test, even if the trial goes on.")
    )


class ResultsSchema(ResultSchema):
    outcomes = fields.Integer(required=True, **described("In the analysis. For a time to event, the events."))
    arms = fields.List(fields.Nested(ArmResultSchema), required=True, **described("All but the control."))
    stages = fields.List(fields.Nested(StageSchema), required=True)
    selected_arm = fields.String(allow_none=True, **described("The arm that leads, compared inside periods."))
    selected_estimate = _figure("Its estimate, corrected for having been picked.")
    adjusted_for = fields.List(
        fields.String(), **described("Strata and covariates. Empty if the outcomes were too few to adjust.")
    )


class ArmCountsSchema(ResultSchema):
    id = fields.String(required=True)
    randomised = fields.Integer(required=True)
    not_randomised = fields.Integer(required=True, **described("Given the arm without a draw, and left out."))
    recorded = fields.Integer(required=True)
    pending = fields.Integer(required=True)
    missing = fields.Integer(required=True)
    withdrawn = fields.Integer(required=True)
    mean = _figure("Of every recorded outcome, whatever its period.")
    sd = fields.Float(allow_none=True)


class SensitivitySchema(ResultSchema):
    assumption = fields.String(required=True, **described("How the missing outcomes were filled in."))
    imputed = fields.Integer(required=True)
    arms = fields.List(fields.Nested(ArmResultSchema), required=True)


class TrialAnalysisSchema(ResultsSchema):
    status = fields.String(
        required=True,
        **described("`final` once enrolment is over and no outcome is awaited, else `interim`."),
    )
    as_of = Time(required=True)
    ending = fields.String(allow_none=True, **described("Why enrolment ended, if it has."))
    control = fields.String(allow_none=True)
    measure = fields.String(
        required=True,
        **described(
            "What is estimated. A difference is the arm less the control, and a ratio the arm over it. "
            "Without a control, a `hazard_ratio` or a `common_odds_ratio` is against the first arm."
        ),
    )
    better = fields.String(required=True)
    alpha = fields.Float(required=True)
    level = fields.Float(required=True)
    test = fields.String(required=True, **described("`cumulative`, `stagewise` or `doubly_robust`."))
    participants = fields.List(fields.Nested(ArmCountsSchema), required=True)
    cautions = fields.List(
        fields.String(), required=True, **described("Why the stated error rate may not hold for this trial.")
    )
    later_outcomes = fields.Integer(
        required=True, **described("That counted only after the decision on their arm.")
    )
    with_later_data = fields.Nested(ResultsSchema, allow_none=True, **described("Null if there are none."))
    rule = fields.Nested(
        LearnedRuleSchema,
        allow_none=True,
        **described("Under a covariate policy, its conclusion. `arms` then has only counts."),
    )
    margin = _figure("Of non-inferiority. If it is set, that is what `rejected` and the p-values are about.")
    per_protocol = fields.Nested(
        ResultsSchema,
        allow_none=True,
        **described("With a margin: without those who deviated, withdrew or were randomised in error."),
    )
    with_all_alpha_left = fields.Nested(
        ResultsSchema,
        allow_none=True,
        **described("Supportive: the cumulative test of a stagewise trial that was ended short, and blind."),
    )
    sensitivity = fields.List(
        fields.Nested(SensitivitySchema), required=True, **described("Empty if no outcome is missing.")
    )
    corrections_after_unblinding = fields.Integer(required=True)
    summaries = fields.List(
        fields.Nested(OutcomeSummarySchema),
        required=True,
        **described("The main outcome and then each further one, by arm. They decide nothing."),
    )
