"""How a trial adapts: which policy it runs, and with what settings."""

from dataclasses import dataclass

from marshmallow import validate

from armwise.protocol.fields import Choice, Items, Label, Number, Problems, Section, distinct
from armwise.protocol.outcome import Outcome
from armwise.protocol.schedule import MOST_BATCHES, Schedule

MOST_CALIBRATED_LOOKS = 100
DEFAULT_EXPONENTS = (2.0,)
RARELY_SWITCHING = ("linucb", "suplinucb")
_DEFAULT_EXPLORATION = {"linucb": 1.0, "suplinucb": 0.5, "distributional": 0.35}


@dataclass(frozen=True)
class PolicySettings:
    """`rule`, `allocation`, `exponents` and `exploration` have defaults that depend on the other settings."""

    type: str = "elimination"
    rule: str = ""
    constant: float | None = None
    risk: float = 0.05
    allocation: str = ""
    exponents: tuple[float, ...] = ()
    equal_part: float = 0.1
    on_winner: str = "stop"
    dose_terms: tuple[str, ...] = ()
    ed50: float | None = None
    interactions: tuple[tuple[str, str], ...] = ()
    exploration: float | None = None

    def __post_init__(self) -> None:
        shares = "equal" if self.type == "elimination" else "weighted"
        object.__setattr__(self, "rule", self.rule or ("textbook" if self.type == "ucb" else "calibrated"))
        object.__setattr__(self, "allocation", self.allocation or shares)
        if self._weighs_by_chance and not self.exponents:
            object.__setattr__(self, "exponents", DEFAULT_EXPONENTS)
        if self._explores_by_choice and self.exploration is None:
            object.__setattr__(self, "exploration", _DEFAULT_EXPLORATION[self.type])

    @property
    def by_covariates(self) -> bool:
        return self.type in _DEFAULT_EXPLORATION

    @property
    def switches_rarely(self) -> bool:
        """A boundary is then only a chance to switch, and most pass without a look."""
        return self.type in RARELY_SWITCHING

    @property
    def drops_arms(self) -> bool:
        return self.type in ("elimination", "g_optimal")

    @property
    def _weighs_by_chance(self) -> bool:
        return (self.type, self.rule, self.allocation) == ("elimination", "calibrated", "weighted")

    @property
    def _explores_by_choice(self) -> bool:
        return self.by_covariates and self.rule == "calibrated"

    def exponent_after(self, boundary: int) -> float:
        """For the batch that follows a boundary, counted from 1. The last exponent repeats."""
        return self.exponents[min(boundary, len(self.exponents)) - 1]

    def smallest_batch(self, arms: int) -> int:
        """A batch that is analysed by itself takes two participants on each arm in use."""
        return 1 if self.type == "ucb" or self.switches_rarely else 2 * arms

    def problems(self) -> Problems:
        if self.type == "ucb" and self.rule == "calibrated":
            yield "rule", "ucb drops no arm, so it has no risk to calibrate. Remove this."
        elif self.rule == "calibrated" and self.constant is not None:
            yield "constant", "Only the textbook rule has a constant. Remove it, or set rule to textbook."
        if self.type != "elimination" and self.allocation == "equal":
            yield "allocation", f"{self.type} sets its own shares. Remove this, or use elimination."
        if (self.type, self.rule, self.allocation) == ("elimination", "textbook", "weighted"):
            yield "allocation", "Weighted shares need the calibrated rule, which allows for changing shares."
        if self.on_winner == "continue" and not self.drops_arms:
            yield "on_winner", f"{self.type} drops no arm, so it never leaves a winner. Remove this."
        yield from self._idle_settings()

    def _idle_settings(self) -> Problems:
        if self.exponents and not self._weighs_by_chance:
            yield "exponents", "Only calibrated elimination with weighted allocation has these. Remove them."
        if self.exploration is not None and not self._explores_by_choice:
            yield "exploration", "Only a covariate policy with the calibrated rule has this. Remove it."
        for name in ("dose_terms", "ed50", "interactions"):
            if getattr(self, name) and self.type != "g_optimal":
                yield name, "Only g_optimal models the arms. Remove this, or set type to g_optimal."
        if self.ed50 and self.dose_terms and "emax" not in self.dose_terms:
            yield "ed50", "Only the emax term has this. Add that to dose_terms, or remove this."

    def conflicts(self, outcome: Outcome, schedule: Schedule, control: str | None, size: int) -> Problems:
        """What these settings cannot do with the rest of a protocol. Paths start at the protocol."""
        if self.rule == "textbook" and self.constant is None and outcome.limits is None:
            needs = "The ucb policy" if self.type == "ucb" else "The textbook rule"
            yield "outcome.range", f"{needs} needs the outcome's range, or policy.constant."
        if control and self.on_winner == "continue":
            yield "policy.on_winner", "This applies only to a trial without a control. Remove one of them."
        spends_risk = self.drops_arms and self.rule == "calibrated"
        most = MOST_CALIBRATED_LOOKS if spends_risk or self.type == "distributional" else MOST_BATCHES
        asked = {
            "batches": schedule.batches or 0,
            "at": len(schedule.at),
            "every": size // (schedule.every or size),
        }
        for name, batches in asked.items():
            if batches > most:
                who = "The calibrated rule" if spends_risk else f"The {self.type} policy"
                yield f"schedule.{name}", f"{who} takes at most {most:,} batches."


class PolicySchema(Section):
    model = PolicySettings

    type = Choice("elimination", "ucb", "g_optimal", *_DEFAULT_EXPLORATION)
    rule = Choice("calibrated", "textbook")
    constant = Number(validate=validate.Range(0, min_inclusive=False))
    risk = Number(validate=validate.Range(0.0001, 0.5))
    allocation = Choice("equal", "weighted")
    exponents = Items(Number(validate=validate.Range(0, 20)), 1, MOST_CALIBRATED_LOOKS)
    equal_part = Number(validate=validate.Range(0.03, 1))
    on_winner = Choice("stop", "continue")
    dose_terms = Items(Choice("linear", "quadratic", "log", "emax"), 1, 4, validate=distinct)
    ed50 = Number(validate=validate.Range(0, min_inclusive=False))
    interactions = Items(Items(Label(), 2, 2, validate=distinct), 0, 50)
    exploration = Number(validate=validate.Range(0.01, 100))
