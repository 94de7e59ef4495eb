"""What a trial adjusts for, as numbers: a level's place, a number itself, or NaN if it is unknown."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from armwise.protocol.adjustment import SITE, Term
from armwise.protocol.covariates import tidy_covariates


class BaselineCoder:
    def __init__(self, terms: Sequence[Term], sites: Sequence[str]) -> None:
        """`sites` includes those that amendments have added."""
        self._terms = [
            (
                term,
                {level: place for place, level in enumerate(sites if term.source == SITE else term.levels)},
            )
            for term in terms
        ]

    def row(self, site: str | None, strata: Mapping[str, str], covariates: Mapping[str, Any]) -> list[float]:
        given = {SITE: {SITE: site}, "stratum": strata, "covariate": tidy_covariates(covariates)}
        return [_number(given[term.source].get(term.name), places) for term, places in self._terms]

    def corrections(self, details: Mapping[str, Any]) -> Iterator[tuple[int, float]]:
        """From an incident's details: each term that it corrects, by its place, with the new number."""
        given = {"stratum": details.get("strata", {}), "covariate": details.get("covariates", {})}
        for column, (term, places) in enumerate(self._terms):
            if term.name in (corrected := given.get(term.source, {})):
                yield column, _number(tidy_covariates(corrected).get(term.name), places)


def _number(value: Any, places: Mapping[str, int]) -> float:
    return math.nan if value is None else float(places[value] if places else value)
