"""What the API says of each outcome by arm."""

from marshmallow import fields

from armwise.protocol.fields import Choice
from armwise.web.schemas import ResultSchema, described


def _count(description: str) -> fields.Integer:
    return fields.Integer(required=True, **described(description))


def _numbers(description: str) -> fields.List[float]:
    return fields.List(fields.Float(allow_none=True), required=True, **described(description))


class DaysSchema(ResultSchema):
    estimate = fields.Float(allow_none=True, **described("In days. Null for a median that is not reached."))
    interval = fields.List(
        fields.Float(allow_none=True),
        allow_none=True,
        **described("95%, with no allowance for looks or other arms. A null limit is not reached."),
    )


class RestrictedMeanSchema(DaysSchema):
    days = fields.Float(
        required=True, **described("The day up to which it is taken: the shortest follow-up of the arms.")
    )


class RestrictedDifferenceSchema(RestrictedMeanSchema):
    reference = fields.String(required=True, **described("The control, or else the first arm."))
    n = _count("Of this arm, randomised while both arms were open.")
    reference_n = _count("Likewise.")
    mean = fields.Float(required=True, **described("Of those, with each period weighted alike on both arms."))
    reference_mean = fields.Float(required=True)


class CurveSchema(ResultSchema):
    days = _numbers("Each day with an event, or 2,000 of them if there are more.")
    event_free = _numbers("Kaplan and Meier's estimate from that day on.")
    low = _numbers("95%, from Greenwood's variance on the log-log scale. Null once the curve is at 0.")
    high = _numbers("Likewise.")
    last_day = fields.Float(required=True, **described("On which anyone was at risk."))


class AtRiskSchema(ResultSchema):
    day = fields.Float(required=True)
    n = _count("At risk at the start of that day.")
    event_free = fields.Float(allow_none=True, **described("By its end. Null past the arm's follow-up."))


class FollowUpSchema(ResultSchema):
    event = _count("Had the event itself.")
    competing_death = _count("Died without it.")
    completed = _count("Free of the event to the end of follow-up.")
    missing = _count("Declared missing before then, and censored at any last contact.")
    withdrawn = _count("Likewise, but withdrawn.")
    event_free_so_far = _count("Still followed.")
    not_yet_seen = _count("Nothing has been recorded.")


class TimeSummarySchema(ResultSchema):
    events = _count("Where later is better, the competing deaths are among them.")
    competing_deaths = fields.Integer(required=True)
    days_at_risk = fields.Float(required=True)
    follow_up = fields.Nested(FollowUpSchema, required=True, **described("Adds up to `randomised`."))
    median = fields.Nested(DaysSchema, required=True)
    restricted_mean = fields.Nested(
        RestrictedMeanSchema, allow_none=True, **described("The mean days without the event.")
    )
    restricted_mean_difference = fields.Nested(
        RestrictedDifferenceSchema,
        allow_none=True,
        **described("The arm less the reference. Null for the reference, or with nobody to compare."),
    )
    at_risk = fields.List(fields.Nested(AtRiskSchema), required=True)
    curve = fields.Nested(CurveSchema, required=True)


class LevelCountSchema(ResultSchema):
    level = fields.Raw(required=True, metadata={"type": ["integer", "string"]})
    n = fields.Integer(required=True)


class ArmSummarySchema(ResultSchema):
    id = fields.String(required=True)
    randomised = fields.Integer(required=True)
    n = _count("Those described: recorded and past follow-up or, for a time to event, seen at all.")
    missing = _count("Of the rest, those declared missing or withdrawn.")
    awaited = _count("The others.")
    early_events = fields.Integer(**described("Of the awaited, those who have had an event already."))
    levels = fields.List(fields.Nested(LevelCountSchema), **described("Binary or ordinal, lowest first."))
    mean = fields.Float(allow_none=True, **described("Of a measurement or a count."))
    sd = fields.Float(allow_none=True)
    quartiles = fields.List(fields.Float(), allow_none=True, **described("The second is the median."))
    geometric_mean = fields.Float(allow_none=True, **described("For an outcome on the log scale."))
    total = fields.Integer(**described("Of a count: the episodes of the `n` together."))
    with_any = fields.Integer(**described("Of a count: how many of the `n` had any."))
    early_total = fields.Integer(**described("Of a count: the episodes so far of the `early_events`."))
    times = fields.Nested(TimeSummarySchema, **described("For a time to event."))


class OutcomeSummarySchema(ResultSchema):
    name = fields.String(required=True)
    role = Choice("main", "early", "secondary", "safety", required=True)
    type = fields.String(required=True)
    better = fields.String(required=True)
    arms = fields.List(
        fields.Nested(ArmSummarySchema), required=True, **described("Each pools its plan periods.")
    )
