"""What the API says of the rule that a covariate policy learned."""

from marshmallow import fields

from armwise.web.schemas import ResultSchema, described


class RuleComparisonSchema(ResultSchema):
    id = fields.String(required=True, **described("The arm that the rule is compared with."))
    n = fields.Integer(required=True, **described("Who were scored, and could have been given this arm."))
    differing = fields.Integer(required=True, **described("Of them, those for whom the rule chose another."))
    estimate = fields.Float(
        allow_none=True,
        **described("Of `measure`: the rule as it stood at each draw, against this arm for all of `n`."),
    )
    interval = fields.List(
        fields.Float(allow_none=True),
        allow_none=True,
        **described("Simultaneous, at `level`. Null while the outcomes are too few, or do not vary."),
    )
    raw_interval = fields.List(
        fields.Float(allow_none=True),
        allow_none=True,
        **described("95%, with no allowance for other arms or for the choice of an end."),
    )
    statistic = fields.Float(allow_none=True, **described("A z. Above 0 favours the rule."))
    p_value = fields.Float(
        allow_none=True, **described("One-sided and adjusted. At most 0.5. Null until the data are final.")
    )
    rejected = fields.Boolean(allow_none=True, **described("The rule is shown to be better than this arm."))
    any_time = fields.Boolean(
        required=True, **described("The interval is the wider one that holds wherever the trial is ended.")
    )


class RuleSensitivitySchema(ResultSchema):
    assumption = fields.String(
        required=True, **described("`all_poor`, `all_good`, `against_rule` or `favouring_rule`.")
    )
    imputed = fields.Integer(required=True)
    comparisons = fields.List(fields.Nested(RuleComparisonSchema), required=True)


class RuleGroupSchema(ResultSchema):
    covariate = fields.String(allow_none=True, **described("Null for everyone."))
    level = fields.String(allow_none=True, **described("If `range` is null too, the value is unknown."))
    range = fields.List(
        fields.Float(), allow_none=True, **described("Of a number: the group's least and greatest value.")
    )
    n = fields.Integer(required=True)
    preferred = fields.Dict(
        fields.String(), fields.Float(), required=True, **described("By arm id, the share of the group.")
    )


class RuleTermSchema(ResultSchema):
    kind = fields.String(required=True, **described("`intercept`, `slope`, `level` or `unknown`."))
    covariate = fields.String(allow_none=True)
    level = fields.String(allow_none=True)
    centre = fields.Float(allow_none=True, **described("A slope multiplies the number less this."))
    coefficients = fields.Dict(
        fields.String(), fields.Float(), required=True, **described("By id, for the arms that it may choose.")
    )


class FinalRuleSchema(ResultSchema):
    groups = fields.List(fields.Nested(RuleGroupSchema), required=True)
    terms = fields.List(
        fields.Nested(RuleTermSchema),
        required=True,
        **described("Their sum predicts the outcome, or its log. The rule takes the best prediction."),
    )


class LearnedRuleSchema(ResultSchema):
    scored = fields.Integer(
        required=True, **described("Outcomes of those drawn once a rule could be fitted.")
    )
    comparisons = fields.List(
        fields.Nested(RuleComparisonSchema), required=True, **described("With the control, or with each arm.")
    )
    sensitivity = fields.List(
        fields.Nested(RuleSensitivitySchema), required=True, **described("Empty if no outcome is missing.")
    )
    final = fields.Nested(
        FinalRuleSchema, allow_none=True, **described("Fitted to every outcome. It is not itself tested.")
    )
