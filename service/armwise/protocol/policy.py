"""How a trial adapts: which policy it runs, and with what settings."""

from dataclasses import dataclass

from marshmallow import validate

from armwise.protocol.fields import Choice, Number, Problems, Section
from armwise.protocol.outcome import Outcome
from armwise.protocol.schedule import Schedule

MOST_CALIBRATED_LOOKS = 100


@dataclass(frozen=True)
class PolicySettings:
    type: str = "elimination"
    rule: str = "calibrated"
    constant: float | None = None
    risk: float = 0.05
    allocation: str = "equal"
    equal_part: float = 0.1
    on_winner: str = "stop"

    def smallest_batch(self, arms: int) -> int:
        """Arms are compared inside a batch, which takes two participants on each."""
        return 2 * arms

    def problems(self) -> Problems:
        if self.constant is not None and self.rule != "textbook":
            yield "constant", "Only the textbook rule has a constant. Remove it, or set rule to textbook."

    def conflicts(self, outcome: Outcome, schedule: Schedule, control: str | None) -> Problems:
        """What these settings cannot do with the rest of a protocol. Paths start at the protocol."""
        if self.rule == "textbook" and self.constant is None and outcome.limits is None:
            yield "outcome.range", "The textbook rule needs the outcome's range, or policy.constant."
        if control and self.on_winner == "continue":
            yield "policy.on_winner", "This applies only to a trial without a control. Remove one of them."
        if self.rule == "calibrated" and max(schedule.batches or 0, len(schedule.at)) > MOST_CALIBRATED_LOOKS:
            name = "batches" if schedule.batches else "at"
            yield f"schedule.{name}", f"The calibrated rule takes at most {MOST_CALIBRATED_LOOKS} batches."


class PolicySchema(Section):
    model = PolicySettings

    type = Choice("elimination")
    rule = Choice("calibrated", "textbook")
    constant = Number(validate=validate.Range(0, min_inclusive=False))
    risk = Number(validate=validate.Range(0.0001, 0.5))
    allocation = Choice("equal")
    equal_part = Number(validate=validate.Range(0.03, 1))
    on_winner = Choice("stop", "continue")
