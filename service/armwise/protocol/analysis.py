"""How a trial's conclusion is drawn, and the designs for which none can be."""

from dataclasses import dataclass
from itertools import pairwise

from marshmallow import validate

from armwise.protocol.fields import Choice, Count, Items, Label, Number, Problems, Section, distinct
from armwise.protocol.schedule import LARGEST_TRIAL

MOST_TERMS = 30
MOST_STAGES = 100  # fixed, since it decides whether a stored trial's looks record stages


@dataclass(frozen=True)
class AnalysisSettings:
    """The protocol fills in `spending`, whose default depends on the rest of the design."""

    alpha: float = 0.025
    spending: str = ""
    futility: float | None = None
    futility_from: float | None = None
    test: str | None = None  # None in a draft from before there was a choice. Its method then decides.
    adjust_for: tuple[str, ...] | None = None  # None leaves it to the method: see `adjustment`
    expected_events: int | None = None

    def __post_init__(self) -> None:
        if self.futility is not None and self.futility_from is None:
            object.__setattr__(self, "futility_from", 0.25)

    def futility_at(self, information: float) -> float | None:
        return self.futility if information >= (self.futility_from or 0) else None

    def problems(self) -> Problems:
        if self.futility is None and self.futility_from is not None:
            yield "futility_from", "Give the `futility` bound that applies from then, or remove this."

    def conflicts(self, control: str | None, obstacle: str | None) -> Problems:
        """Paths start at the protocol."""
        for name, asked in (("spending", self.spending != "none"), ("futility", self.futility is not None)):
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


class AnalysisSchema(Section):
    model = AnalysisSettings

    alpha = Number(validate=validate.Range(0.00001, 0.25))
    spending = Choice("obrien_fleming", "pocock", "none")
    futility = Number(validate=validate.Range(-5, 2))
    futility_from = Number(validate=validate.Range(0, 1, max_inclusive=False))
    test = Choice("cumulative", "stagewise", load_default="cumulative")
    adjust_for = Items(Label(), 0, MOST_TERMS, validate=distinct)
    expected_events = Count(1, LARGEST_TRIAL)

    meaningful_when_empty = ("adjust_for",)
