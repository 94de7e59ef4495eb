"""The settings of an outcome whose values are plain numbers."""

from dataclasses import dataclass
from typing import Any, ClassVar

from armwise.methods.outcomes.interface import OutcomeKind
from armwise.protocol.fields import Choice, Items, Number, Problems


@dataclass(frozen=True)
class Ranged(OutcomeKind):
    own_settings: ClassVar[dict[str, Any]] = {
        "range": Items(Number(), 2, 2),
        "scale": Choice("linear", "log"),
    }

    range: tuple[float, float] | None = None
    scale: str = "linear"

    def range_problems(self) -> Problems:
        if self.range and self.range[0] >= self.range[1]:
            yield "range", "Give [low, high], with low below high."
        if self.range and self.scale == "log" and self.range[0] <= 0:
            yield "range", "On the log scale the range must start above 0."
