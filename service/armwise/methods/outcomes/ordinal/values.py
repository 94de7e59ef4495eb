"""The levels of an ordinal outcome. A number is stored as itself, and a name as its place, from 1."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar

from marshmallow import fields

from armwise.methods.outcomes.interface import OutcomeKind
from armwise.protocol.fields import Count, Items, Label, Problems
from armwise.protocol.outcome import AnswerOption

MOST_LEVELS = 50
_NUMBER, _NAME = Count(-1_000_000, 1_000_000), Label()


class _Level(fields.Field[Any]):
    def __init__(self) -> None:
        super().__init__(metadata={"type": ["integer", "string"]})

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return (_NAME if isinstance(value, str) else _NUMBER).deserialize(value)


@dataclass(frozen=True)
class Levels(OutcomeKind):
    own_settings: ClassVar[dict[str, Any]] = {
        "levels": Items(
            _Level(),
            2,
            MOST_LEVELS,
            required=True,
            error_messages={"required": "Required: whole numbers or names, lowest first."},
        ),
        "early_levels": Items(_Level(), 0, MOST_LEVELS),
    }
    needs_participants = True

    levels: tuple[Any, ...] = ()
    early_levels: tuple[Any, ...] | None = None  # None for the worst level alone

    @property
    def _named(self) -> bool:
        return isinstance(self.levels[0], str)

    @cached_property
    def values(self) -> tuple[int, ...]:
        """As they are stored, lowest first."""
        return tuple(range(1, len(self.levels) + 1)) if self._named else self.levels

    def problems(self) -> Problems:
        yield from super().problems()
        if any(isinstance(level, str) != self._named for level in self.levels):
            yield "levels", "Give whole numbers or names, but not both."
        elif self._named and len({level.casefold() for level in self.levels}) < len(self.levels):
            yield "levels", "Two levels have the same name, or names that differ only in case."
        elif not self._named and any(low >= high for low, high in pairwise(self.levels)):
            yield "levels", "List the numbers in increasing order, each once."
        for level in self.early_levels or ():
            if level not in self.levels:
                yield "early_levels", f"{level!r} is not one of the levels."

    @cached_property
    def answers(self) -> Mapping[int, AnswerOption]:
        pairs = zip(self.values, map(str, self.levels), strict=True)
        return {value: AnswerOption(level, level) for value, level in pairs}

    @property
    def answered_yes_or_no(self) -> bool:
        return False

    @property
    def limits(self) -> tuple[float, float]:
        return self.values[0], self.values[-1]

    def value_named(self, name: str) -> float | None:
        by_name = {answer.recorded.casefold(): value for value, answer in self.answers.items()}
        return None if (value := by_name.get(name.casefold())) is None else float(value)

    def value_problem(self, value: float) -> str | None:
        return (
            None
            if value in self.values
            else f"Must be one of the levels: {', '.join(map(str, self.levels))}."
        )

    def written(self, value: float) -> int | str:
        level: int | str = self.levels[self.values.index(int(value))]
        return level

    @property
    def _known_early(self) -> tuple[Any, ...]:
        worst = self.levels[0 if self.sign > 0 else -1]
        return (worst,) if self.early_levels is None else self.early_levels

    @property
    def events_come_early(self) -> bool:
        return bool(self._known_early) and self.follow_up_days > self.window_days

    def must_wait(self, value: float) -> str | None:
        return None if self.written(value) in self._known_early else "That level"
