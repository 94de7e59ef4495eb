"""What the API takes and says of a simulation."""

from typing import Any

from marshmallow import INCLUDE, Schema, fields, pre_load

from armwise.features.trials import simulations
from armwise.planning.simulation import ScenarioSchema
from armwise.protocol.analysis import MOST_TERMS
from armwise.protocol.fields import Count, Items, Named, Number, Strict
from armwise.protocol.trial import MOST_ARMS, ProtocolSchema
from armwise.web.schemas import described

_MOST_REAL_OUTCOMES = 100_000
_ScenarioFields: Any = Strict.from_dict(dict(ScenarioSchema().declared_fields))


class _RealRows(fields.Field[Any]):
    _outcomes = Items(Number(), 1, _MOST_REAL_OUTCOMES)
    _columns = Named(Items(fields.Raw(allow_none=True), 1, _MOST_REAL_OUTCOMES), MOST_TERMS + 4)

    def __init__(self) -> None:
        super().__init__(metadata={"type": ["array", "object"], "items": {"type": "number"}})

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return (self._columns if isinstance(value, dict) else self._outcomes).deserialize(value)


class SimulationSettingsSchema(_ScenarioFields):  # type: ignore[misc]
    data = Named(
        _RealRows(),
        MOST_ARMS,
        **described(
            "In place of `truth`: real outcomes to resample. By arm id, a list or an object of columns."
        ),
    )
    runs = Count(1, simulations.MOST_RUNS, **described("10,000 unless given, or 200 for a covariate policy."))
    seed = Count(0, 2**53 - 1)

    @pre_load
    def _let_one_sd_stand_for_all(self, body: Any, **kwargs: Any) -> Any:
        one = isinstance(body, dict) and isinstance(body.get("sd"), int | float)
        return body | {"sd": [body["sd"]]} if one else body


class ProtocolSimulationSchema(SimulationSettingsSchema):
    protocol = fields.Nested(ProtocolSchema, required=True)


class EstimateSchema(Schema):
    mean = fields.Float(required=True)
    se = fields.Float(required=True)


class SimulationSchema(Schema):
    """The main fields of `armwise simulate --json`. None is held back: none comes from a trial's data."""

    class Meta:
        unknown = INCLUDE

    protocol_hash = fields.String(required=True)
    runs = fields.Integer(required=True)
    seed = fields.Integer(required=True)
    seconds = fields.Float(required=True)
    boundaries = fields.List(fields.Integer(), required=True)
    regret = fields.Nested(EstimateSchema, required=True)
    best_selected = fields.Nested(EstimateSchema, required=True)
    winner = fields.Nested(
        EstimateSchema, **described("Under `bayesian`, the chance of a winner at a look or at the end.")
    )
    best_dropped = fields.Nested(EstimateSchema, required=True)
    arms = fields.List(
        fields.Dict(),
        required=True,
        **described(
            "`enrolled` is the mean number really enrolled. `participants` adds the places that an early end "
            "left, for the selected arm. With a control, `power` is null for an arm that is no better, and "
            "`bias` is that of the arm's own estimate."
        ),
    )
    power = fields.Float(**described("The chance of confirming an arm that is better, or within the margin."))
    power_all = fields.Float(**described("The chance of confirming every such arm."))
    selected_estimate = fields.Dict(
        allow_none=True,
        **described("The errors of the leading arm's corrected estimate. Null under a timetable of arms."),
    )
    rule = fields.Dict(
        **described("Under a covariate policy: how the analysis of its rule fares, by compared arm.")
    )
    efficacy_bounds = fields.List(
        fields.Float(allow_none=True),
        **described(
            "By boundary: what an arm's own z must reach, or the combined z if the test is stagewise."
        ),
    )
    defaults = fields.Dict(required=True, **described("The scenario's settings that were filled in."))
    assumptions = fields.List(fields.String(), required=True, **described("The scenario in sentences."))
    looks = fields.List(fields.Dict(), required=True)
    fixed_equal = fields.Dict(required=True, **described("The same trial without looks."))
    warnings = fields.List(fields.String(), required=True)
