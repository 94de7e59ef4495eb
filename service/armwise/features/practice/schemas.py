"""What the API takes and says of a practice trial."""

from marshmallow import fields, validate

from armwise.features.practice.running import MOST_SIMULATED
from armwise.features.trials.schemas import TrialSchema
from armwise.protocol.fields import Count, Items, Number, Strict
from armwise.protocol.trial import MOST_ARMS
from armwise.trial.machine.lifecycle import MOST_PRACTICE_DAYS
from armwise.web.schemas import ResultSchema, described


class ClockSchema(Strict):
    days = Number(required=True, validate=validate.Range(0.001, MOST_PRACTICE_DAYS))


class FillSchema(Strict):
    participants = Count(1, MOST_SIMULATED, required=True)
    days = Number(validate=validate.Range(0, MOST_PRACTICE_DAYS), **described("Over which they arrive."))
    truth = Items(Number(), 2, MOST_ARMS, **described("As for a simulation. Without it, as last given."))
    early_truth = Items(Number(), 2, MOST_ARMS)
    sd = Number(validate=validate.Range(0, min_inclusive=False))


class FilledSchema(ResultSchema):
    enrolled = fields.Integer(required=True, **described("By this request."))
    stopped_because = fields.String(allow_none=True, **described("Why that is fewer than were asked for."))
    trial = fields.Nested(TrialSchema, required=True)
