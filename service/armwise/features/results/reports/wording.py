"""How a trial's reports write numbers, dates and tables."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np

from armwise.methods.outcomes.interface import kind_of, null_difference
from armwise.methods.outcomes.wording import Format, Wording
from armwise.protocol import Protocol
from armwise.runtime.results import ABSENT, present
from armwise.trial.analysis.findings import ArmResult

NOTHING = "–"
_USUAL_ALPHA = 0.025
_COLUMNS_THAT_ALWAYS_FIT = 6
_WIDTH_OF_BOLD = 1.25
_LETTERS_ACROSS_A_PAGE = 82  # beside the first column


class ReportTable(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    has_verdicts: bool = False  # a phone then shows each row as lines, so that none is off the edge

    @classmethod
    def of(cls, columns: dict[str, list[str]]) -> "ReportTable":
        return cls(list(columns), [list(row) for row in zip(*columns.values(), strict=True)])

    def pieces(self) -> list["ReportTable"]:
        """Paper does not scroll, so many columns are split among tables that each repeat the first."""
        if len(self.header) <= _COLUMNS_THAT_ALWAYS_FIT:
            return [self]
        groups, used = [[0]], 0
        for column, heading in list(enumerate(self.header))[1:]:
            bold = (math.ceil(_WIDTH_OF_BOLD * len(word)) for word in heading.split())
            width = 2 + max([0, *bold, *(len(row[column]) for row in self.rows)])
            if used and used + width > _LETTERS_ACROSS_A_PAGE:
                groups, used = [*groups, [0]], 0
            groups[-1].append(column)
            used += width
        return [
            ReportTable([self.header[at] for at in kept], [[row[at] for at in kept] for row in self.rows])
            for kept in groups
        ]


def day(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time.day} {time:%b %Y}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def share(part: int, whole: int) -> str:
    return f"{part:,} ({part / whole:.1%})" if part else "0"


def decimal(number: float | None, places: int = 2) -> str:
    return NOTHING if number is None else f"{number:z,.{places}f}".replace("-", "−")


def ratio(number: float | None) -> str:
    return decimal(number, 3 if number and number < 0.1 else 2)


def places_for(spread: float) -> int:
    """Of decimals, for values that vary by so much."""
    return min(max(math.ceil(1.5 - math.log10(spread or 1)), 0), 12)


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


def nominal_p_value(p: float | None) -> str:
    """Unlike an adjusted one, it is known above one half."""
    if p is None or p < 0.5:
        return p_value(p, _USUAL_ALPHA)
    return "> 0.99" if p > 0.99 else decimal(p)


def span(limits: list[float | None] | None, number: Format) -> str:
    if limits is None:
        return NOTHING
    return f"{_limit(limits[0], '−∞', number)} to {_limit(limits[1], '∞', number)}"


def _limit(limit: float | None, unbounded: str, number: Format) -> str:
    return unbounded if limit is None else number(limit)


def has_own_test(arm: ArmResult) -> bool:
    """Whether it was added or closed, and so has its own `alpha`, `stages` and `final`."""
    return arm.alpha is not ABSENT


@dataclass(frozen=True)
class Units:
    """How one trial's estimates are shown."""

    protocol: Protocol
    spread: float  # of one outcome, which sets the decimal places
    platform: bool = False  # the arms then met different controls

    @property
    def wording(self) -> Wording:
        return kind_of(self.protocol).wording

    @property
    def reference(self) -> str | None:
        """The id of the arm that the estimates are against, unless each is the arm's own."""
        first = self.protocol.arm_ids[0] if self.wording.always_relative else None
        return first if self.protocol.control is None else self.protocol.control

    @property
    def is_ratio(self) -> bool:
        return self.wording.log_scale and self.reference is not None

    @property
    def no_difference(self) -> float:
        return float(self.is_ratio)

    @property
    def null(self) -> float:
        """The least favourable value that the test rules out: no difference, or the margin."""
        value = np.array(null_difference(self.protocol))
        return float(kind_of(self.protocol).recorded(value, True)) + 0.0 if self.reference else 0.0

    @property
    def _null_text(self) -> str:
        return self.estimate(self.null) if self.protocol.analysis.margin else f"{self.null:g}"

    @property
    def interval_name(self) -> str:
        return f"{self.level} {'repeated' if self.protocol.analysis.pairwise else 'simultaneous'} interval"

    def interval_name_of(self, arm: ArmResult) -> str:
        return f"{self.level_of(arm)} repeated interval" if has_own_test(arm) else self.interval_name

    def alpha_of(self, arm: ArmResult) -> float:
        return present(arm.alpha) if has_own_test(arm) else self.protocol.analysis.alpha

    def alpha_in_words(self, arm: ArmResult) -> str:
        """The family-wise alpha covers all of the protocol's arms together."""
        alone = (
            has_own_test(arm) or self.protocol.analysis.pairwise or len(self.protocol.registered.arms) == 2
        )
        return f"{self.alpha_of(arm):.3g}" + ("" if alone else ", shared")

    def level_of(self, arm: ArmResult) -> str:
        return f"{100 - 200 * self.alpha_of(arm):.4g}%"

    @property
    def measure(self) -> str:
        return self.wording.measure_words[self.protocol.control is not None]

    @property
    def level(self) -> str:
        return f"{100 - 200 * self.protocol.analysis.alpha:g}%"

    def name(self, arm_id: str) -> str:
        return self.protocol.arms[self.protocol.arm_ids.index(arm_id)].name

    def value(self, number: float | None) -> str:
        places = self.wording.places or places_for(self.spread)
        return decimal(None if number is None else self.wording.factor * number, places)

    def estimate(self, number: float | None) -> str:
        return ratio(number) if self.is_ratio else self.value(number)

    def shows_harm(self, arm: ArmResult) -> bool:
        low, high = arm.interval or (None, None)
        if self.wording.better_estimate == "higher":
            return high is not None and high < self.no_difference
        return low is not None and low > self.no_difference

    def interval(self, arm: ArmResult) -> str:
        """The simultaneous one. A limit at `null` is open if the test has ruled that value out."""
        if arm.id == self.reference:
            return "reference"
        if arm.interval and arm.rejected and self.null in arm.interval:
            low, high = arm.interval
            if low == self.null:
                return f"above {self._null_text} to {_limit(high, '∞', self.estimate)}"
            return f"{_limit(low, '−∞', self.estimate)} to below {self._null_text}"
        return span(arm.interval, self.estimate)
