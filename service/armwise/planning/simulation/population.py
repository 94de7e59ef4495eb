"""Whom a covariate policy is tried on: their contexts, and the mean that each arm would give each of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.special import ndtr, ndtri

from armwise.errors import Invalid, faults_among
from armwise.methods.numerics.arrays import Floats
from armwise.methods.policies.covariates.encoding import encode, freeze_encoding
from armwise.protocol import Protocol
from armwise.protocol.covariates import Covariate, covariate_problems, tidy_covariates
from armwise.protocol.fields import suggestion

Lists = Mapping[str, Sequence[float]]
People = Sequence[Mapping[str, Any]]

_INVENTED = 20_000


@dataclass(frozen=True)
class Population:
    """A virtual participant is one of these rows, drawn with replacement."""

    contexts: Floats
    means: Floats  # by row and arm, in the outcome's recorded units

    @classmethod
    def of(cls, protocol: Protocol, people: People, means: Floats) -> "Population":
        return cls(encode(freeze_encoding(protocol.covariates), people), means)


def checked_people(protocol: Protocol, people: People) -> People:
    if faults := faults_among(people, lambda given: covariate_problems(protocol.covariates, given)):
        raise Invalid({"participants": faults})
    return list(map(tidy_covariates, people))


def invented_people(protocol: Protocol, spreads: Lists) -> People:
    """With independent covariates. They are the same whatever the seed, since they are part of the truth."""
    for name in spreads.keys() - protocol.covariates.keys():
        raise Invalid({"covariates": {name: [f"Unknown covariate. {suggestion(name, protocol.covariates)}"]}})
    random, names = np.random.default_rng(0), sorted(protocol.covariates)
    columns = [_column(random, name, protocol.covariates[name], spreads.get(name, ())) for name in names]
    return [dict(zip(names, values, strict=True)) for values in zip(*columns, strict=True)]


def _column(random: Generator, name: str, covariate: Covariate, spread: Sequence[float]) -> list[Any]:
    """`spread` is a mean and an SD, or each level's share. One more number is the share that is unknown."""
    wanted = len(covariate.levels) or 2
    unknown = spread[wanted] if len(spread) > wanted else 0
    if len(spread) not in (0, wanted, wanted + covariate.optional) or not 0 <= unknown <= 1:
        what = "a mean and an SD" if covariate.range else f"a share for each of its {wanted} levels"
        more = ", and then any share that is unknown" if covariate.optional else ""
        raise Invalid({"covariates": {name: [f"Give {what}{more}."]}})
    quantiles = (random.permutation(_INVENTED) + 0.5) / _INVENTED
    if covariate.range:
        values: list[Any] = _numbers(name, quantiles, *covariate.range, spread[:2]).tolist()
    else:
        shares = np.array(spread[:wanted] or [1] * wanted, dtype=float)
        if shares.min() < 0 or not shares.any():
            raise Invalid({"covariates": {name: ["Shares cannot be negative, or all zero."]}})
        values = [
            covariate.levels[level] for level in np.searchsorted(shares.cumsum() / shares.sum(), quantiles)
        ]
    return [
        None if lost else value
        for value, lost in zip(values, random.random(_INVENTED) < unknown, strict=True)
    ]


def _numbers(name: str, quantiles: Floats, low: float, high: float, normal: Sequence[float]) -> Floats:
    """Even over the range, or normal and cut off at its ends."""
    if not normal:
        return low + (high - low) * quantiles
    mean, sd = normal
    if not low <= mean <= high or sd <= 0:
        raise Invalid({"covariates": {name: [f"Give a mean from {low:g} to {high:g}, and an SD above 0."]}})
    below, within = ndtr((low - mean) / sd), ndtr((high - mean) / sd) - ndtr((low - mean) / sd)
    return np.asarray(np.clip(mean + sd * ndtri(below + within * quantiles), low, high))


def linear_means(protocol: Protocol, people: People, truth: Sequence[float], effects: Lists) -> Floats:
    """Effects are measured from the population's average, so `truth` stays each arm's overall mean."""
    terms: dict[str, tuple[str, str | None]] = {}
    for name, covariate in protocol.covariates.items():
        for level in covariate.levels or [None]:
            terms[name if level is None else f"{name}={level}"] = name, level
    means = np.tile(np.array(truth), (len(people), 1))
    for term, by_arm in effects.items():
        if term not in terms:
            raise Invalid(
                {"effects": {term: [f"Not a number, or a category=level. {suggestion(term, terms)}"]}}
            )
        if len(by_arm) != len(truth):
            raise Invalid({"effects": {term: [f"Give one for each of the {len(truth)} arms, in order."]}})
        name, level = terms[term]
        values = np.array(
            [each.get(name) if level is None else each.get(name) == level for each in people], float
        )
        if (known := ~np.isnan(values)).any():
            means[known] += np.outer(values[known] - values[known].mean(), by_arm)
    return means
