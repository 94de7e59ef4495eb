"""What a trial measures, and when it is known."""

from dataclasses import dataclass
from datetime import timedelta

from marshmallow import validate

from armwise.protocol.fields import Choice, Items, Number, Problems, Section, Text


@dataclass(frozen=True)
class Outcome:
    type: str
    better: str
    follow_up_days: float
    name: str = "outcome"
    window_days: float = 0
    range: tuple[float, float] | None = None
    scale: str = "linear"

    @property
    def binary(self) -> bool:
        return self.type == "binary"

    @property
    def sign(self) -> int:
        """Multiplying by this makes higher better."""
        return 1 if self.better == "higher" else -1

    @property
    def limits(self) -> tuple[float, float] | None:
        return (0.0, 1.0) if self.binary else self.range

    @property
    def follow_up(self) -> timedelta:
        return timedelta(days=self.follow_up_days)

    @property
    def events_come_early(self) -> bool:
        """Whether an event can be recorded before a non-event can, so that a date can tell a value."""
        return self.binary and self.follow_up_days > self.window_days

    def problems(self) -> Problems:
        if self.window_days > self.follow_up_days:
            yield "window_days", "Must not be longer than follow_up_days."
        if self.binary and self.range not in (None, (0, 1)):
            yield "range", "A binary outcome is 0 or 1. Remove the range, or make the type continuous."
        if self.binary and self.scale == "log":
            yield "scale", "Only a continuous outcome can be compared on the log scale."
        if self.range and self.range[0] >= self.range[1]:
            yield "range", "Give [low, high], with low below high."
        if self.range and self.scale == "log" and self.range[0] <= 0:
            yield "range", "On the log scale the range must start above 0."


class OutcomeSchema(Section):
    model = Outcome

    name = Text(200)
    type = Choice("binary", "continuous", required=True)
    better = Choice("higher", "lower", required=True)
    follow_up_days = Number(
        required=True,
        validate=validate.Range(0, 36_500),
        error_messages={"required": "Required: the days from assignment until the outcome is known, or 0."},
    )
    window_days = Number(validate=validate.Range(0, 36_500))
    range = Items(Number(), 2, 2)
    scale = Choice("linear", "log")
