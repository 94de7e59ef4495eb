"""What a trial measures, which values it can take, and when each is known."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from marshmallow import Schema, ValidationError, fields, validate

from armwise.protocol.fields import LARGEST_NUMBER, Choice, Number, Problems, Section, Text
from armwise.protocol.registry import Registry, own_fields

Parsed = TypeVar("Parsed", covariant=True)


class AnswerOption(NamedTuple):
    """One of the few values that an outcome can take, in words."""

    offered: str  # on a form
    recorded: str


class Observation(NamedTuple):
    value: float
    days: float | None = None  # from assignment, for a timed outcome


# The values of a timed outcome.
EVENT_FREE, EVENT, COMPETING_DEATH = 0.0, 1.0, 2.0
# A site counts whole days by its own calendar, which can be so far ahead of the hours that have passed.
LOCAL_CALENDAR_DAYS = 1


class TextColumn(Protocol[Parsed]):
    """The ways in which a column of a file can be read."""

    def numbers(self, decimal_mark: str | None = None) -> Parsed: ...

    def yes_or_no(self) -> Parsed: ...


@dataclass(frozen=True)
class Outcome:
    """The part of a kind of outcome that needs no statistics. `methods.outcomes.interface` adds the rest.

    A kind is a frozen dataclass. Its further fields are its own settings, read by `own_settings`.
    It knows nothing of the protocol that holds it, so that a trial may have more than one.
    """

    own_settings: ClassVar[Mapping[str, fields.Field[Any]]] = {}
    # What `better` may say, with the word for a high value first.
    directions: ClassVar[tuple[str, str]] = ("higher", "lower")
    # Whether a value comes with the days from assignment, and counts for as long as it has been followed.
    timed: ClassVar[bool] = False
    can_decide: ClassVar[bool] = True  # otherwise it can only be a secondary or a safety outcome
    # Whether it is compared participant by participant, which only some policies and tests can do.
    needs_participants: ClassVar[bool] = False

    type: str
    better: str
    follow_up_days: float
    name: str = "outcome"
    window_days: float = 0

    def problems(self) -> Problems:
        """Called once, when a protocol is loaded."""
        if self.window_days > self.follow_up_days:
            yield "window_days", "Must not be longer than follow_up_days."

    @property
    def sign(self) -> int:
        """Multiplying by this makes higher better."""
        return 1 if self.better == self.directions[0] else -1

    @property
    def answers(self) -> Mapping[int, AnswerOption]:
        """By value, if there are only a few. Otherwise the value is a measurement."""
        return {}

    @property
    def limits(self) -> tuple[float, float] | None:
        """The lowest and the highest value, if both are known."""
        return None

    @property
    def answered_yes_or_no(self) -> bool:
        return self.answers.keys() == {0, 1}

    def read_column(self, column: TextColumn[Parsed], decimal_mark: str | None) -> Parsed:
        return column.numbers(decimal_mark)

    @property
    def has_named_levels(self) -> bool:
        return any(isinstance(self.written(value), str) for value in self.answers)

    def value_named(self, name: str) -> float | None:
        """The stored value of a level that is given by its name. It is the inverse of `written`."""
        return None

    def value_problem(self, value: float) -> str | None:
        """Called for every value, through whichever door it comes, and again by the verifier."""
        if not abs(value) <= LARGEST_NUMBER:
            return f"Must be a number within ±{LARGEST_NUMBER:g}, not NaN or infinity."
        return None

    def margin_problem(self, margin: float) -> str | None:
        """Of a non-inferiority margin, which is above 0."""
        if self.limits and margin >= (span := self.limits[1] - self.limits[0]):
            return f"Give a difference in the outcome's units, below {span:g}. For 12 points, give 0.12."
        return None

    def days_problem(self, days: float | None, elapsed: timedelta) -> str | None:
        """Called for a recorded value, with the time since assignment."""
        return None if days is None else f"{self.name} is not a time to event. Give only its value."

    def follows_on(self, earlier: Observation, later: Observation) -> bool:
        """Whether the later report only adds to the earlier one, and so is no correction of it."""
        return False

    def written(self, value: float) -> int | float | str:
        """A stored value as an answer or an export gives it."""
        return value

    @property
    def follow_up(self) -> timedelta:
        """A value counts in a look only this long after assignment, however soon it was recorded."""
        return timedelta(days=self.follow_up_days)

    @property
    def longest_silence(self) -> float:
        """In days: a look waits for news of anyone who has not been heard from for longer."""
        return math.inf

    @property
    def complete_from(self) -> float:
        """The day from which any value can be recorded, and a contact completes follow-up."""
        return self.follow_up_days - self.window_days

    def known_from(self, assigned_at: datetime) -> datetime:
        return assigned_at + timedelta(days=self.complete_from)

    @property
    def events_come_early(self) -> bool:
        """Whether some values can be recorded before others can, so that a date can tell a value."""
        return False

    def must_wait(self, value: float) -> str | None:
        """What to call this value if it cannot be recorded before `known_from`."""
        return "A measurement"

    def timing_problem(self, value: float, assigned_at: datetime, now: datetime) -> str | None:
        """Called after `value_problem` has found none."""
        earliest = self.known_from(assigned_at)
        if now >= earliest or (what := self.must_wait(value)) is None:
            return None
        return f"{what} cannot be recorded until follow-up ends, at {earliest:%Y-%m-%d %H:%M:%S} UTC."


OUTCOMES: Registry[type[Outcome]] = Registry("armwise.methods.outcomes.builtin")


_SCHEMAS: dict[object, Schema] = {}


class _OutcomeSection(Section):
    meaningful_when_empty = ("early_levels",)


def outcome_schema(chosen: type[Outcome] | None) -> Schema:
    """The same one for each field that holds an outcome, so that OpenAPI describes it once."""
    if (key := (chosen, *OUTCOMES.values())) not in _SCHEMAS:
        _SCHEMAS[key] = _built_schema(chosen)
    return _SCHEMAS[key]


def _built_schema(chosen: type[Outcome] | None) -> Schema:
    own = own_fields(
        (kind.own_settings for kind in OUTCOMES.values()), chosen.own_settings if chosen else None
    )
    kinds = [chosen] if chosen else OUTCOMES.values()

    def build(**settings: Any) -> Outcome:
        kind = OUTCOMES[settings["type"]]
        for name in (settings.keys() & own.keys()) - kind.own_settings.keys():
            raise ValidationError(f"A {settings['type']} outcome does not have this. Remove it.", name)
        return kind(**settings)

    return _OutcomeSection.of(
        "OutcomeSchema",
        build,
        name=Text(200),
        type=Choice(*OUTCOMES, required=True),
        better=Choice(*dict.fromkeys(word for kind in kinds for word in kind.directions), required=True),
        follow_up_days=Number(
            required=True,
            validate=validate.Range(0, 36_500),
            error_messages={
                "required": "Required: the days from assignment until the outcome is known, or 0."
            },
        ),
        window_days=Number(validate=validate.Range(0, 36_500)),
        **own,
    )
