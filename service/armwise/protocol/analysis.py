"""How a trial's conclusion is drawn, and the designs for which none can be."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from marshmallow import fields, validate

from armwise.protocol.fields import Choice, Count, Items, Label, Number, Problems, Section, distinct
from armwise.protocol.schedule import LARGEST_TRIAL

MOST_TERMS = 30
MOST_STAGES = 100  # fixed, since it decides whether a stored trial's looks record stages


@dataclass(frozen=True)
class AnalysisSettings:
    """The protocol fills in `spending`, whose default depends on the rest of the design."""

    alpha: float = 0.025
    spending: str = ""
    futility: float | tuple[float | None, ...] | None = None  # one for all looks, or one for each
    futility_from: float | None = None
    test: str | None = None  # None in a draft from before there was a choice. Its method then decides.
    adjust_for: tuple[str, ...] | None = None  # None leaves it to the method: see `adjustment`
    expected_events: int | None = None
    efficacy: tuple[float | None, ...] = ()  # the protocol's own bound for each boundary
    multiplicity: str | None = None  # None for family
    on_efficacy: str | None = None  # None for stop
    margin: float | None = None
    # No part of the document. For an added arm: how far it must have come for each of the trial's looks.
    look_fractions: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        if isinstance(self.futility, int | float) and self.futility_from is None:
            object.__setattr__(self, "futility_from", 0.25)

    def futility_at(self, information: float, boundary: int) -> float | None:
        """For the look at a boundary, counted from 1. An added arm goes by how far it has come."""
        if isinstance(self.futility, tuple):
            boundary = bisect_right(self.look_fractions, information) if self.look_fractions else boundary
            return self.futility[boundary - 1] if 0 < boundary <= len(self.futility) else None
        return self.futility if information >= (self.futility_from or 0) else None

    @property
    def claim(self) -> str:
        """What a rejection shows an arm to be, before "the control"."""
        return "non-inferior to" if self.margin else "better than"

    @property
    def hypothesis(self) -> str:
        return "Non-inferiority" if self.margin else "Superiority"

    @property
    def pairwise(self) -> bool:
        return self.multiplicity == "pairwise"

    @property
    def closes_successful_arms(self) -> bool:
        return self.on_efficacy == "close_arm"

    @property
    def tests_at_looks(self) -> bool:
        return self.spending != "none" or any(bound is not None for bound in self.efficacy[:-1])

    def problems(self) -> Problems:
        if self.futility is None and self.futility_from is not None:
            yield "futility_from", "Give the `futility` bound that applies from then, or remove this."
        if isinstance(self.futility, tuple) and self.futility_from is not None:
            yield "futility_from", "A list of bounds says which looks it applies to. Remove this."
        if self.efficacy and self.spending not in ("", "none"):
            yield "spending", "The bounds in `efficacy` take its place. Remove one of them."
        if self.efficacy and self.efficacy[-1] is None:
            yield "efficacy", "The last bound is that of the final analysis, and cannot be null."

    def conflicts(self, control: str | None, obstacle: str | None) -> Problems:
        """Paths start at the protocol."""
        wanted = {
            "spending": self.spending != "none",
            "futility": self.futility is not None,
            "efficacy": self.efficacy,
            "multiplicity": self.pairwise,
            "on_efficacy": self.closes_successful_arms,
            "margin": self.margin is not None,
        }
        for name, asked in wanted.items():
            if asked and control is None:
                yield (
                    f"analysis.{name}",
                    "This compares arms with a control. Name the `control`, or remove this.",
                )
            elif asked and obstacle:
                yield f"analysis.{name}", f"{obstacle} Change that, or remove this."


def size_obstacle(policy: str, arms: int, boundaries: tuple[int, ...]) -> str | None:
    """Why the analysis cannot take these batches, if it cannot."""
    if len(boundaries) > MOST_STAGES:
        return f"The analysis takes at most {MOST_STAGES} batches, and this {policy} design has more."
    if max(later - earlier for earlier, later in pairwise((0, *boundaries))) < 2 * arms:
        return f"The analysis needs a batch with two participants an arm, and this {policy} design has none."
    return None


class _Futility(fields.Field[Any]):
    _one = Number(validate=validate.Range(-5, 2))
    _each = Items(Number(allow_none=True, validate=validate.Range(-5, 4)), 1, MOST_STAGES)

    def __init__(self) -> None:
        super().__init__(metadata={"type": ["number", "array"], "items": {"type": ["number", "null"]}})

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return (self._each if isinstance(value, list | tuple) else self._one).deserialize(value)

    def _serialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return list(value) if isinstance(value, tuple) else value


class AnalysisSchema(Section):
    model = AnalysisSettings

    alpha = Number(validate=validate.Range(0.00001, 0.25))
    spending = Choice("obrien_fleming", "pocock", "none")
    futility = _Futility()
    futility_from = Number(validate=validate.Range(0, 1, max_inclusive=False))
    test = Choice("cumulative", "stagewise", load_default="cumulative")
    adjust_for = Items(Label(), 0, MOST_TERMS, validate=distinct)
    expected_events = Count(1, LARGEST_TRIAL)

    efficacy = Items(Number(allow_none=True, validate=validate.Range(0.5, 12)), 0, MOST_STAGES)
    multiplicity = Choice("family", "pairwise")
    on_efficacy = Choice("stop", "close_arm")
    margin = Number(validate=validate.Range(0, min_inclusive=False))

    meaningful_when_empty = ("adjust_for",)
