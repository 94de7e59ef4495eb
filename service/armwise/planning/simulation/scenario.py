"""The world that a design is tried in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, TypeVar

import numpy as np
from marshmallow import fields, validate

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Json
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
from armwise.planning.simulation.real_rows import RealRows, real_rows
from armwise.planning.simulation.timetable import (
    MOST_CHANGES,
    TimetabledChangeSchema,
    exclusion_problems,
    platform_of,
)
from armwise.protocol import Protocol
from armwise.protocol.fields import (
    Choice,
    Items,
    Named,
    Number,
    Problems,
    Section,
)
from armwise.protocol.trial import MOST_ARMS
from armwise.trial.platforms.changes import Platform

_USUAL_EARLY_CORRELATION = 0.5
_MOST_REAL_PARTICIPANTS = 200_000
_DECIDED_BY_DATA = (
    "truth",
    "sd",
    "distribution",
    "levels",
    "correlation",
    "early_truth",
    "early_correlation",
    "exclusion_correlation",
)
Model = TypeVar("Model", bound=OutcomeModel)
_OF_COVARIATES = ("effects", "covariates", "participants", "means")


@dataclass(frozen=True)
class Scenario(OutcomeModel):
    missing: float = 0  # the share of outcomes that is never known, whatever the arm
    accrual: float | None = None  # participants a day; without it, outcomes are in before each look
    ramp_days: float = 0  # until accrual, rising linearly from nothing, reaches that rate
    start: date | None = None  # of enrolment, for a calendar schedule
    arrivals: str | None = None  # evenly, or as a Poisson process if `random`
    # Of a time to event.
    loss: float | None = None  # the chance of being lost during follow-up, at a constant rate
    visit_days: float | None = None  # without visits, everyone's status is known at each look
    # These are correlations between normal variables that lie behind the outcomes.
    correlation: float | None = None  # of the outcome with what is adjusted for
    early_truth: tuple[float, ...] = ()
    early_correlation: float | None = None
    early: OutcomeModel | None = field(default=None, compare=False, repr=False)
    rows: tuple[RealRows, ...] = field(default=(), compare=False, repr=False)  # by arm, if they are resampled
    # Of a platform.
    timetable: tuple[Json, ...] = ()
    exclusions: Mapping[str, float] = field(default_factory=dict)  # by arm id: the share who cannot have it
    exclusion_correlation: float | None = None  # of being excluded with doing badly
    platform: Platform = field(default_factory=Platform, compare=False, repr=False)  # the timetable's result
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
        if self.exclusion_correlation is not None and not self.exclusions:
            yield "exclusion_correlation", "Give the `exclusions` that it describes."
        if self.ramp_days and self.accrual is None:
            yield "ramp_days", "Give the accrual rate that the ramp leads up to."
        if self.arrivals == "random" and self.accrual is None:
            yield "arrivals", "Give the accrual rate at which participants arrive."

    @property
    def is_platform(self) -> bool:
        return bool(self.timetable or self.exclusions)

    @property
    def has_baseline(self) -> bool:
        """Otherwise nothing is known of what is adjusted for, and the adjustment is left out."""
        return self.correlation is not None or any(each.baseline is not None for each in self.rows)

    def by_participant(self, protocol: Protocol) -> bool:
        """Whether each participant must be drawn, and not only each arm's sums."""
        own = (
            protocol.outcome.needs_participants or protocol.early_outcome or protocol.schedule.on_the_control
        )
        return bool(own or self.has_baseline or self.is_platform or self.arrivals == "random")

    def like_one_arm(self, protocol: Protocol, arm: int) -> "Scenario":
        arms = len(self.truth)
        others: Json = {
            "rows": self.rows[arm : arm + 1] * arms,
            "early_truth": self.early_truth[arm : arm + 1] * arms,
        }
        return replace(self, **kind_of(protocol).like_one_arm(self, arm), **others)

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
    arrivals = Choice("even", "random")
    levels = Items(Number(validate=validate.Range(0, 1)), 0, 100)
    shape = Number(validate=validate.Range(0.1, 10))
    delay_days = Number(validate=validate.Range(0, 36_500))
    loss = Number(validate=validate.Range(0, 1, max_inclusive=False))
    visit_days = Number(validate=validate.Range(0.01, 36_500))
    correlation = Number(validate=validate.Range(0, 0.99))
    early_truth = Items(Number(), 0, MOST_ARMS)
    early_correlation = Number(validate=validate.Range(-1, 1))
    timetable = Items(fields.Nested(TimetabledChangeSchema), 0, MOST_CHANGES)
    exclusions = Named(Number(validate=validate.Range(0, 1, max_inclusive=False)), MOST_ARMS)
    exclusion_correlation = Number(validate=validate.Range(-1, 1))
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
    scenario = replace(scenario, platform=platform_of(protocol, scenario.timetable))
    protocol = protocol.with_added(scenario.platform.added)
    if unused := list(
        _unused_settings(protocol, {name: value for name, value in given.items() if value != []})
    ):
        raise Invalid({name: [message] for name, message in unused})
    scenario = replace(_with_real_means(protocol, scenario, data), reference=protocol.control_index or 0)
    if data is not None:
        if clashes := [name for name in _DECIDED_BY_DATA if given.get(name) not in (None, [])]:
            raise Invalid({name: ["The data decide this. Give one or the other."] for name in clashes})
        scenario = _resampling(protocol, scenario, real_rows(protocol, data))
    else:
        scenario = _generating(protocol, scenario)
    checks = _outcome_problems, _early_problems, _calendar_problems, _exclusion_problems
    if problems := [problem for check in checks for problem in check(protocol, scenario)]:
        raise Invalid({name: [message] for name, message in problems})
    scenario = replace(scenario, defaults=_left_to_default(protocol, scenario, given))
    return _with_population(protocol, scenario) if protocol.policy.kind.personalised else scenario


def with_timetable(protocol: Protocol, timetable: Any) -> Protocol:
    """With the arms that it adds."""
    checked = _SCHEMA.read({"timetable": timetable}).timetable
    return protocol.with_added(platform_of(protocol, checked).added)


def _resampling(protocol: Protocol, scenario: Scenario, rows: tuple[RealRows, ...]) -> Scenario:
    def resampled(model: Model, index: int) -> Model:
        values, days = zip(*(each.outcomes[index] for each in rows), strict=True)
        model = replace(model, data=values, data_days=days)
        return replace(model, truth=kind_of(protocol, index).truth_of(model))

    early = resampled(OutcomeModel(reference=scenario.reference), 1) if protocol.early_outcome else None
    return replace(resampled(scenario, 0), rows=rows, early=early)


def _generating(protocol: Protocol, scenario: Scenario) -> Scenario:
    """An early outcome shares each setting that describes its kind, but for the drift."""
    arms = len(protocol.arms)
    if scenario.correlation is None and protocol.analysis.adjust_for:
        scenario = replace(scenario, correlation=0)
    main = kind_of(protocol)
    if protocol.early_outcome:
        kind = kind_of(protocol, 1)
        shared = {name: getattr(scenario, name) for name in kind.model_settings}
        early = OutcomeModel(scenario.early_truth, reference=scenario.reference, **shared)
        only_early: Json = {
            name: getattr(OutcomeModel(), name)
            for name in ("sd", "distribution")
            if name in shared and name not in main.model_settings
        }
        scenario = replace(scenario, early=replace(early, **kind.model_defaults(early, arms)), **only_early)
        if scenario.early_correlation is None:
            scenario = replace(scenario, early_correlation=_USUAL_EARLY_CORRELATION)
    return replace(scenario, **main.model_defaults(scenario, arms))


def _left_to_default(protocol: Protocol, scenario: Scenario, given: Json) -> tuple[str, ...]:
    personalised = protocol.policy.kind.personalised
    matters = {
        "sd": scenario.sd,
        "distribution": scenario.distribution,
        "drift": True,
        "missing": True,
        "accrual": True,
        "ramp_days": scenario.accrual,
        "levels": scenario.levels,
        "correlation": scenario.correlation is not None,
        "early_correlation": scenario.early_correlation is not None,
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


def _outcome_problems(protocol: Protocol, model: OutcomeModel, index: int = 0) -> Problems:
    outcome, arms = kind_of(protocol, index), len(protocol.arms)
    if len(model.truth) != arms:
        what = outcome.wording.mean if outcome.only_ratios else "mean"
        order = "in order, with those of the timetable last" if protocol.added else "in order"
        yield "truth", f"Give one {what} for each of the {arms} arms, {order}, not {len(model.truth)}."
        return
    yield from outcome.truth_problems(model)
    yield from outcome.model_problems(model, arms)


def _early_problems(protocol: Protocol, scenario: Scenario) -> Problems:
    for name, message in _outcome_problems(protocol, scenario.early, 1) if scenario.early else ():
        yield "early_truth" if name == "truth" else name, message


def _exclusion_problems(protocol: Protocol, scenario: Scenario) -> Problems:
    return exclusion_problems(protocol, scenario.exclusions)


def _unused_settings(protocol: Protocol, given: Json) -> Problems:
    """Those that were given, and that this protocol has no use for."""
    deciding = [kind_of(protocol, index) for index in range(protocol.steering_index + 1)]
    described = {name for kind in deciding for name in kind.model_settings}
    timed, policy = any(kind.timed for kind in deciding), protocol.policy
    needs = {
        **{name: (name in described, "a time to event") for name in ("shape", "delay_days")},
        **dict.fromkeys(("loss", "visit_days"), (timed, "a time to event")),
        **dict.fromkeys(("early_truth", "early_correlation"), (len(deciding) > 1, "an early outcome")),
        "levels": ("levels" in described, "an ordinal outcome"),
        "correlation": (bool(protocol.terms), "strata or covariates that it adjusts for"),
    }
    for name, (has_it, what) in needs.items():
        if name in given and not has_it:
            yield name, f"This is for a protocol with {what}. Leave it out."
    if given.get("arrivals") == "random" and not policy.kind.compares_participants:
        yield (
            "arrivals",
            f"The {policy.type} policy, with the {policy.rule} rule, is simulated with even arrivals.",
        )
    for kind in deciding:
        if given.get("visit_days", 0) > (most := kind.longest_silence):
            yield "visit_days", f"Looks wait for a contact every {most:g} days, so give that or less."


def _calendar_problems(protocol: Protocol, scenario: Scenario) -> Problems:
    if protocol.schedule.by_events and scenario.accrual is None:
        yield "accrual", "Looks by events need the participants enrolled a day, to place them."
    if not protocol.schedule.by_date:
        return
    if scenario.accrual is None:
        yield "accrual", "A calendar schedule needs the participants enrolled a day, to place its looks."
    if scenario.start is None:
        yield "start", "A calendar schedule needs the date on which enrolment starts, to place its looks."
    elif scenario.start > protocol.schedule.at[0].date():
        yield "start", f"Must not be after the first look, on {protocol.schedule.at[0].date()}."
