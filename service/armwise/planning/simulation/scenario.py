"""The world that a design is tried in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import numpy as np
from marshmallow import fields, validate

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Floats, Json
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.model import OutcomeModel
from armwise.planning.simulation.population import (
    Lists,
    People,
    Population,
    checked_people,
    invented_people,
    linear_means,
)
from armwise.protocol import Protocol
from armwise.protocol.fields import (
    Choice,
    Items,
    Named,
    Number,
    Problems,
    Section,
    suggestion,
)
from armwise.protocol.trial import MOST_ARMS

_ROUNDING = 1e-9
_MOST_REAL_PARTICIPANTS = 200_000
_OF_COVARIATES = ("effects", "covariates", "participants", "means")


@dataclass(frozen=True)
class Scenario(OutcomeModel):
    missing: float = 0  # the share of outcomes that is never known, whatever the arm
    accrual: float | None = None  # participants a day; without it, outcomes are in before each look
    ramp_days: float = 0  # until accrual, rising linearly from nothing, reaches that rate
    start: date | None = None  # of enrolment, for a calendar schedule
    # Only for a covariate policy.
    effects: Lists = field(default_factory=dict)  # by number or category=level: its slope on each arm
    covariates: Lists = field(default_factory=dict)  # how each is spread; see `population`
    participants: People = field(default=(), repr=False)  # real covariates to resample instead
    means: Sequence[Sequence[float]] = field(
        default=(), repr=False
    )  # theirs by arm, instead of a linear truth
    population: Population | None = field(default=None, compare=False, repr=False)
    defaults: tuple[str, ...] = field(
        default=(), compare=False
    )  # the settings that matter and were not given

    def problems(self) -> Problems:
        if self.ramp_days and self.accrual is None:
            yield "ramp_days", "Give the accrual rate that the ramp leads up to."

    def to_json(self) -> Json:
        written: Json = _SCHEMA.dump(replace(self, participants=(), means=()))
        if self.participants:
            written["real_participants"] = len(self.participants)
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
    effects = Named(Items(Number(), 1, MOST_ARMS), 200)
    covariates = Named(Items(Number(), 1, 200), 200)
    participants = Items(Named(fields.Raw(allow_none=True), 200), 0, _MOST_REAL_PARTICIPANTS)
    means = Items(Items(Number(), 2, MOST_ARMS), 0, _MOST_REAL_PARTICIPANTS)


_SCHEMA = ScenarioSchema()


def load_scenario(protocol: Protocol, settings: Mapping[str, Any], data: Any = None) -> Scenario:
    """Checked against the protocol, with every default filled in. A setting of None is one not given."""
    given = {name: plain(value) for name, value in settings.items() if value is not None}
    if isinstance(given.get("sd"), int | float):
        given["sd"] = [given["sd"]]
    scenario: Scenario = _SCHEMA.read(given)
    scenario = _with_real_means(protocol, scenario, data)
    if data is not None:
        if clashes := [name for name in ("truth", "sd", "distribution") if given.get(name)]:
            raise Invalid({name: ["The data decide this. Give one or the other."] for name in clashes})
        values = _by_arm(protocol, data)
        scenario = replace(scenario, data=values, truth=tuple(float(arm.mean()) for arm in values))
    else:
        scenario = replace(scenario, **kind_of(protocol).model_defaults(scenario, len(protocol.arms)))
    if problems := [*_outcome_problems(protocol, scenario), *_calendar_problems(protocol, scenario)]:
        raise Invalid({name: [message] for name, message in problems})
    scenario = replace(scenario, defaults=_left_to_default(protocol, scenario, given))
    return _with_population(protocol, scenario) if protocol.policy.kind.personalised else scenario


def _left_to_default(protocol: Protocol, scenario: Scenario, given: Json) -> tuple[str, ...]:
    personalised = protocol.policy.kind.personalised
    matters = {
        "sd": scenario.sd,
        "distribution": scenario.distribution,
        "drift": True,
        "missing": True,
        "accrual": True,
        "ramp_days": scenario.accrual,
        "effects": personalised and not scenario.means,
        "covariates": personalised and not scenario.participants,
    }
    return tuple(name for name, used in matters.items() if used and given.get(name) in (None, [], {}))


def _with_real_means(protocol: Protocol, scenario: Scenario, data: Any) -> Scenario:
    """Each arm's overall mean follows from them. Settings that do not suit the policy are refused here."""
    policy, given = protocol.policy.type, [name for name in _OF_COVARIATES if getattr(scenario, name)]
    if given and not protocol.policy.kind.personalised:
        raise Invalid({given[0]: [f"The {policy} policy does not allocate by covariates. Leave this out."]})
    if data is not None and protocol.policy.kind.personalised:
        raise Invalid({"data": [f"{policy} needs covariates too. Give `participants` and their `means`."]})
    if scenario.participants and scenario.covariates:
        raise Invalid({"covariates": ["The participants decide this. Give one or the other."]})
    if not scenario.means:
        return scenario
    if scenario.truth or scenario.effects:
        raise Invalid({"means": ["Give these, or `truth` and `effects`, but not both."]})
    if list(map(len, scenario.means)) != [len(protocol.arms)] * len(scenario.participants):
        raise Invalid({"means": ["Give each of the `participants` a mean for every arm, in order."]})
    return replace(scenario, truth=tuple(np.mean(scenario.means, axis=0).tolist()))


def _with_population(protocol: Protocol, scenario: Scenario) -> Scenario:
    people = checked_people(protocol, scenario.participants) or invented_people(protocol, scenario.covariates)
    means = (
        np.array(scenario.means)
        if scenario.means
        else linear_means(protocol, people, scenario.truth, scenario.effects)
    )
    for extremes in (means.min(axis=0), means.max(axis=0)):
        for name, message in _outcome_problems(protocol, replace(scenario, truth=tuple(extremes.tolist()))):
            blamed = name if name == "drift" else "means" if scenario.means else "effects"
            raise Invalid({blamed: [f"{message} That is for some participants, not on average."]})
    return replace(scenario, population=Population.of(protocol, people, means))


def plain(value: Any) -> Any:
    """Python callers pass arrays and dates where JSON has lists and text."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {name: plain(item) for name, item in value.items()}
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
        arm: kind_of(protocol).data_problem(own) if len(own) else "There are no outcomes to resample."
        for arm, own in zip(protocol.arm_ids, values, strict=True)
    }
    if any(faults.values()):
        raise Invalid({"data": {arm: [fault] for arm, fault in faults.items() if fault}})
    return values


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
    yield from kind_of(protocol).model_problems(scenario, arms)


def _calendar_problems(protocol: Protocol, scenario: Scenario) -> Problems:
    if not protocol.schedule.by_date:
        return
    if scenario.accrual is None:
        yield "accrual", "A calendar schedule needs the participants enrolled a day, to place its looks."
    if scenario.start is None:
        yield "start", "A calendar schedule needs the date on which enrolment starts, to place its looks."
    elif scenario.start > protocol.schedule.at[0].date():
        yield "start", f"Must not be after the first look, on {protocol.schedule.at[0].date()}."
