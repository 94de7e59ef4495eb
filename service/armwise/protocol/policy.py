"""How a trial adapts: which policy it runs, and with what settings."""

from dataclasses import dataclass

from marshmallow import validate

from armwise.protocol.fields import Choice, Items, Number, Problems, Section
from armwise.protocol.outcome import Outcome
from armwise.protocol.schedule import Schedule

MOST_CALIBRATED_LOOKS = 100
DEFAULT_EXPONENTS = (2.0,)


@dataclass(frozen=True)
class PolicySettings:
    """`rule`, `allocation` and `exponents` have defaults that depend on the other settings."""

    type: str = "elimination"
    rule: str = ""
    constant: float | None = None
    risk: float = 0.05
    allocation: str = ""
    exponents: tuple[float, ...] = ()
    equal_part: float = 0.1
    on_winner: str = "stop"

    def __post_init__(self) -> None:
        ucb = self.type == "ucb"
        object.__setattr__(self, "rule", self.rule or ("textbook" if ucb else "calibrated"))
        object.__setattr__(self, "allocation", self.allocation or ("weighted" if ucb else "equal"))
        if self._weighs_by_chance and not self.exponents:
            object.__setattr__(self, "exponents", DEFAULT_EXPONENTS)

    @property
    def _weighs_by_chance(self) -> bool:
        return self.rule == "calibrated" and self.allocation == "weighted"

    def exponent_after(self, boundary: int) -> float:
        """For the batch that follows a boundary, counted from 1. The last exponent repeats."""
        return self.exponents[min(boundary, len(self.exponents)) - 1]

    def smallest_batch(self, arms: int) -> int:
        """Elimination compares arms inside a batch, which takes two participants on each."""
        return 1 if self.type == "ucb" else 2 * arms

    def problems(self) -> Problems:
        if self.type == "ucb":
            yield from self._ucb_problems()
        elif self.rule == "calibrated" and self.constant is not None:
            yield "constant", "Only the textbook rule has a constant. Remove it, or set rule to textbook."
        elif self.rule == "textbook" and self.allocation == "weighted":
            yield "allocation", "Weighted shares need the calibrated rule, which allows for changing shares."
        if self.exponents and not self._weighs_by_chance:
            yield "exponents", "Only calibrated elimination with weighted allocation has these. Remove them."

    def _ucb_problems(self) -> Problems:
        if self.rule == "calibrated":
            yield "rule", "ucb drops no arm, so it has no risk to calibrate. Remove this."
        if self.allocation == "equal":
            yield "allocation", "ucb shares each batch by its index. Remove this, or use elimination."
        if self.on_winner == "continue":
            yield "on_winner", "ucb drops no arm, so it never leaves a winner. Remove this."

    def conflicts(self, outcome: Outcome, schedule: Schedule, control: str | None) -> Problems:
        """What these settings cannot do with the rest of a protocol. Paths start at the protocol."""
        if self.rule == "textbook" and self.constant is None and outcome.limits is None:
            needs = "The ucb policy" if self.type == "ucb" else "The textbook rule"
            yield "outcome.range", f"{needs} needs the outcome's range, or policy.constant."
        if control and self.on_winner == "continue":
            yield "policy.on_winner", "This applies only to a trial without a control. Remove one of them."
        if self.rule == "calibrated" and max(schedule.batches or 0, len(schedule.at)) > MOST_CALIBRATED_LOOKS:
            name = "batches" if schedule.batches else "at"
            yield f"schedule.{name}", f"The calibrated rule takes at most {MOST_CALIBRATED_LOOKS} batches."


class PolicySchema(Section):
    model = PolicySettings

    type = Choice("elimination", "ucb")
    rule = Choice("calibrated", "textbook")
    constant = Number(validate=validate.Range(0, min_inclusive=False))
    risk = Number(validate=validate.Range(0.0001, 0.5))
    allocation = Choice("equal", "weighted")
    exponents = Items(Number(validate=validate.Range(0, 20)), 1, MOST_CALIBRATED_LOOKS)
    equal_part = Number(validate=validate.Range(0.03, 1))
    on_winner = Choice("stop", "continue")
