"""The world that a design is tried in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import numpy as np
from marshmallow import fields, validate

from armwise.errors import Invalid
from armwise.policies.arrays import Floats, Json
from armwise.protocol import Outcome, Protocol
from armwise.protocol.fields import LARGEST_NUMBER, Choice, Items, Number, Problems, Section, suggestion
from armwise.protocol.trial import MOST_ARMS

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Scenario:
    """Means and spreads are by arm, in the outcome's recorded units."""

    truth: tuple[float, ...] = ()  # the means for the first participant
    sd: tuple[float, ...] = ()
    distribution: str | None = None
    drift: float = 0  # added to every mean, linearly, by the last participant
    missing: float = 0  # the share of outcomes that is never known, whatever the arm
    accrual: float | None = None  # participants a day; without it, outcomes are in before each look
    ramp_days: float = 0  # until accrual, rising linearly from nothing, reaches that rate
    start: date | None = None  # of enrolment, for a calendar schedule
    data: tuple[Floats, ...] = field(default=(), compare=False, repr=False)  # real outcomes to resample

    def problems(self) -> Problems:
        if self.ramp_days and self.accrual is None:
            yield "ramp_days", "Give the accrual rate that the ramp leads up to."

    def to_json(self) -> Json:
        written: Json = _SCHEMA.dump(self)
        return written | ({"resampled_from": [len(values) for values in self.data]} if self.data else {})


class ScenarioSchema(Section):
    model = Scenario

    truth = Items(Number(), 0, MOST_ARMS)
    sd = Items(Number(validate=validate.Range(0)), 0, MOST_ARMS)
    distribution = Choice("normal", "lognormal")
    drift = Number()
    missing = Number(validate=validate.Range(0, 1, max_inclusive=False))
    accrual = Number(validate=validate.Range(1e-6, 1e9))
    ramp_days = Number(validate=validate.Range(0, 36_500))
    start = fields.Date()


_SCHEMA = ScenarioSchema()


def load_scenario(protocol: Protocol, settings: Mapping[str, Any], data: Any = None) -> Scenario:
    """Checked against the protocol, with every default filled in. A setting of None is one not given."""
    given = {name: _plain(value) for name, value in settings.items() if value is not None}
    if isinstance(given.get("sd"), int | float):
        given["sd"] = [given["sd"]]
    scenario: Scenario = _SCHEMA.read(given)
    if data is not None:
        if clashes := [name for name in ("truth", "sd", "distribution") if given.get(name)]:
            raise Invalid({name: ["The data decide this. Give one or the other."] for name in clashes})
        values = _by_arm(protocol, data)
        scenario = replace(scenario, data=values, truth=tuple(float(arm.mean()) for arm in values))
    elif not protocol.outcome.binary:
        sd = scenario.sd or (1.0,)
        shape = scenario.distribution or ("lognormal" if protocol.outcome.scale == "log" else "normal")
        scenario = replace(scenario, sd=sd * len(protocol.arms) if len(sd) == 1 else sd, distribution=shape)
    if problems := [*_outcome_problems(protocol, scenario), *_calendar_problems(protocol, scenario)]:
        raise Invalid({name: [message] for name, message in problems})
    return scenario


def _plain(value: Any) -> Any:
    """Python callers pass arrays and dates where JSON has lists and text."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.isoformat() if isinstance(value, date) else value


def _by_arm(protocol: Protocol, data: Any) -> tuple[Floats, ...]:
    if isinstance(data, Mapping):
        if unknown := [str(arm) for arm in data if arm not in protocol.arm_ids]:
            raise Invalid(
                {"data": [f"Unknown arm {unknown[0]!r}. {suggestion(unknown[0], protocol.arm_ids)}"]}
            )
        data = [data.get(arm, ()) for arm in protocol.arm_ids]
    try:
        values = tuple(np.asarray(arm, dtype=float) for arm in data)
    except (TypeError, ValueError):
        values = ()
    if len(values) != len(protocol.arms) or any(arm.ndim != 1 for arm in values):
        raise Invalid({"data": [f"Give a list of numbers for each of the {len(protocol.arms)} arms."]})
    faults = {
        arm: _data_fault(protocol.outcome, own) for arm, own in zip(protocol.arm_ids, values, strict=True)
    }
    if any(faults.values()):
        raise Invalid({"data": {arm: [fault] for arm, fault in faults.items() if fault}})
    return values


def _data_fault(outcome: Outcome, values: Floats) -> str | None:
    low, high = outcome.limits or (-LARGEST_NUMBER, LARGEST_NUMBER)
    if not len(values):
        return "There are no outcomes to resample."
    if outcome.binary and not np.isin(values, (0, 1)).all():
        return "A binary outcome is 0 or 1."
    if not ((low <= values) & (values <= high)).all():
        return f"Every outcome must be a number from {low:g} to {high:g}."
    if outcome.scale == "log" and values.min() <= 0:
        return "On the log scale every outcome must be above 0."
    return None


def _outcome_problems(protocol: Protocol, scenario: Scenario) -> Problems:
    outcome, arms = protocol.outcome, len(protocol.arms)
    if len(scenario.truth) != arms:
        yield "truth", f"Give one mean for each of the {arms} arms, in order, not {len(scenario.truth)}."
        return
    low, high = outcome.limits or (-np.inf, np.inf)
    for name, shift in (("truth", 0.0), ("drift", scenario.drift)):
        least, most = min(scenario.truth) + shift, max(scenario.truth) + shift
        if least < low - _ROUNDING or most > high + _ROUNDING:
            yield (
                name,
                f"Means must stay from {low:g} to {high:g}, but reach {least if least < low else most:g}.",
            )
            break
        if scenario.distribution == "lognormal" and least <= 0:
            yield name, f"Lognormal means must stay above 0, but reach {least:g}."
            break
    for name in ("sd", "distribution"):
        if outcome.binary and getattr(scenario, name):
            yield name, "A binary outcome's rate decides this. Leave it out."
    if scenario.sd and not outcome.binary and len(scenario.sd) != arms:
        yield "sd", f"Give one for all arms, or one for each of the {arms}."
    if outcome.scale == "log" and scenario.distribution == "normal":
        yield "distribution", "Normal outcomes can be negative, and so have no log. Use lognormal."
    if outcome.scale == "log" and scenario.data and scenario.drift:
        yield "drift", "Real outcomes that are compared on the log scale cannot be shifted. Leave it out."


def _calendar_problems(protocol: Protocol, scenario: Scenario) -> Problems:
    if not protocol.schedule.by_date:
        return
    if scenario.accrual is None:
        yield "accrual", "A calendar schedule needs the participants enrolled a day, to place its looks."
    if scenario.start is None:
        yield "start", "A calendar schedule needs the date on which enrolment starts, to place its looks."
    elif scenario.start > protocol.schedule.at[0].date():
        yield "start", f"Must not be after the first look, on {protocol.schedule.at[0].date()}."
