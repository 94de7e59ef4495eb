"""What is known of a participant at enrolment, for a policy to allocate by."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from armwise.protocol.fields import (
    Choice,
    Flag,
    Items,
    Label,
    Number,
    Problems,
    Section,
    distinct,
    suggestion,
)

MOST_COVARIATES = 50
MOST_COLUMNS = 64


@dataclass(frozen=True)
class Covariate:
    type: str
    range: tuple[float, float] | None = None
    levels: tuple[str, ...] = ()
    optional: bool = False

    @property
    def columns(self) -> int:
        """How many numbers encode it."""
        return (len(self.levels) or 1) + self.optional

    def fault(self, value: Any) -> str | None:
        """What is wrong with a participant's value, which is None if it was not given."""
        if value is None:
            wanted = f"Give a number from {self._span}." if self.range else suggestion("", self.levels)
            return None if self.optional else f"Required. {wanted}"
        if self.range:
            if isinstance(value, bool) or not isinstance(value, int | float):
                return "Must be a number, without quotes."
            return None if self.range[0] <= value <= self.range[1] else f"Must be from {self._span}."
        if not isinstance(value, str):
            return f"Must be text, in quotes. {suggestion('', self.levels)}"
        return (
            None
            if value in self.levels
            else f"Unknown level {value[:64]!r}. {suggestion(value, self.levels)}"
        )

    @property
    def _span(self) -> str:
        return " to ".join(f"{limit:.15g}" for limit in self.range or ())

    def problems(self) -> Problems:
        needed, idle = ("range", "levels") if self.type == "number" else ("levels", "range")
        if not getattr(self, needed):
            yield needed, f"Required for a {self.type}."
        if getattr(self, idle):
            yield idle, f"A {self.type} has its `{needed}` instead. Remove this."
        if self.range and not self.range[1] - self.range[0] > 1e-100:
            yield "range", "Give [low, high], with low below high."


class CovariateSchema(Section):
    model = Covariate

    type = Choice("number", "category", required=True)
    range = Items(Number(), 2, 2)
    levels = Items(Label(), 2, MOST_COLUMNS - 1, validate=distinct)
    optional = Flag()


def tidy_covariates(given: Mapping[str, Any]) -> dict[str, Any]:
    """The same whether an unknown value was null or left out, and however an accent was typed."""
    return {
        name: unicodedata.normalize("NFC", value) if isinstance(value, str) else value
        for name, value in given.items()
        if value is not None
    }


def covariate_problems(covariates: Mapping[str, Covariate], given: Mapping[str, Any]) -> dict[str, list[str]]:
    problems = {
        name: [f"Unknown covariate. {suggestion(name, covariates)}"]
        for name in given
        if name not in covariates
    }
    values = tidy_covariates(given)
    return problems | {
        name: [fault]
        for name, covariate in covariates.items()
        if (fault := covariate.fault(values.get(name)))
    }
