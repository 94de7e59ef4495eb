"""How a trial's reports write numbers, dates and tables."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.wording import Wording
from armwise.protocol import Protocol
from armwise.trial.conclusion import ArmResult

NOTHING = "–"


class ReportTable(NamedTuple):
    header: list[str]
    rows: list[list[str]]


def day(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time.day} {time:%b %Y}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def share(part: int, whole: int) -> str:
    return f"{part:,} ({part / whole:.1%})" if part else "0"


def decimal(number: float | None, places: int = 2) -> str:
    return NOTHING if number is None else f"{number:z,.{places}f}".replace("-", "−")


def p_value(p: float | None, alpha: float) -> str:
    """With enough digits to show on which side of alpha it lies."""
    if p is None:
        return NOTHING
    if p >= 0.5 or p < min(0.0001, alpha):
        return "≥ 0.5" if p >= 0.5 else f"< {min(0.0001, alpha):.5f}".rstrip("0")
    for digits in (2, 3, 4):
        places = digits - 1 - math.floor(math.log10(p))
        if (round(p, places) <= alpha) == (p <= alpha):
            break
    return f"{p:.{places}f}"


@dataclass(frozen=True)
class Units:
    """How one trial's estimates are shown."""

    protocol: Protocol
    spread: float  # of one outcome, which sets the decimal places

    @property
    def wording(self) -> Wording:
        return kind_of(self.protocol).wording

    @property
    def is_ratio(self) -> bool:
        return self.wording.log_scale and self.protocol.control is not None

    @property
    def measure(self) -> str:
        return self.wording.measure_words[self.protocol.control is not None]

    @property
    def level(self) -> str:
        return f"{100 - 200 * self.protocol.analysis.alpha:g}%"

    def name(self, arm_id: str) -> str:
        return self.protocol.arms[self.protocol.arm_ids.index(arm_id)].name

    def value(self, number: float | None) -> str:
        places = self.wording.places or min(max(math.ceil(1.5 - math.log10(self.spread or 1)), 0), 12)
        return decimal(None if number is None else self.wording.factor * number, places)

    def estimate(self, number: float | None) -> str:
        return decimal(number) if self.is_ratio else self.value(number)

    def interval(self, arm: ArmResult) -> str:
        if arm.interval is None:
            return NOTHING
        low, high = arm.interval
        return (
            f"{'−∞' if low is None else self.estimate(low)} to {'∞' if high is None else self.estimate(high)}"
        )
