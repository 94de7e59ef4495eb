"""Which arm a fit to all of a trial's outcomes prefers for whom. It describes, and tests nothing."""

from collections.abc import Iterator, Sequence
from itertools import compress, groupby, pairwise

import numpy as np
from msgspec import Struct

from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.plan import ArmStatus
from armwise.methods.policies.covariates.scores import Draws, best_of
from armwise.protocol import Protocol

_DIGITS = 10  # significant; the encoding's rounding lies beyond them
_THIRDS = (1 / 3, 2 / 3)


class Group(Struct, frozen=True):
    """Everyone if it has no covariate. Those whose value is unknown have neither a level nor a range."""

    covariate: str | None
    level: str | None
    range: list[float] | None  # the least and the greatest value in it
    n: int
    preferred: dict[str, float]  # by arm among which the rule chooses, the share of the group


class ModelTerm(Struct, frozen=True):
    kind: str  # intercept, slope, level or unknown
    covariate: str | None
    level: str | None
    centre: float | None  # from which a slope's number is measured
    coefficients: dict[str, float]  # by arm


class FinalRule(Struct, frozen=True):
    groups: list[Group]
    terms: list[ModelTerm]


def final_rule(
    protocol: Protocol, draws: Draws, encoding: Json, statuses: Sequence[ArmStatus]
) -> FinalRule | None:
    """It chooses among the arms that have an outcome and were not dropped. None if there is none."""
    rows = np.flatnonzero(draws.observed)
    among = np.isin(np.arange(len(statuses)), draws.arm[0, rows]) & np.not_equal(statuses, "dropped")
    if not among.any():
        return None
    moments, contexts = draws.moments(rows), draws.contexts[0, rows]
    estimate = moments.pooled_estimate(draws.scale)[0]
    rule = best_of(contexts @ estimate.T, among)
    groups = [
        Group(*label, int(members.sum()), dict(compress(zip(protocol.arm_ids, shares, strict=True), among)))
        for label, members in _groups(encoding, contexts / draws.scale)
        if members.any()
        for shares in [rule[members].mean(axis=0).tolist()]
    ]
    coefficients = estimate * draws.scale
    coefficients[:, 0] += draws.origin + moments.total[0] / moments.n[0]
    return FinalRule(groups, list(_terms(protocol, encoding, coefficients, among)))


def _groups(
    encoding: Json, columns: Floats
) -> Iterator[tuple[tuple[str | None, str | None, list[float] | None], Flags]]:
    """Each level of a category, and about the thirds of a number. Equal values stay together."""
    yield (None, None, None), np.ones(len(columns), dtype=bool)
    for name, own in groupby(enumerate(encoding["columns"], 1), lambda each: each[1]["covariate"]):
        places = list(own)
        levels = {column["level"]: columns[:, at] > 0.5 for at, column in places if "level" in column}
        at, first = places[0]
        known = ~levels.get(None, np.zeros(len(columns), dtype=bool))
        if "centre" in first and known.any():
            values = first["centre"] + first["unit"] * columns[:, at]
            places_kept = _DIGITS - int(np.ceil(np.log10(abs(first["centre"]) + first["unit"])))
            values = values.round(places_kept) + 0.0
            cuts = np.unique(np.quantile(values[known], _THIRDS, method="inverted_cdf"))
            for low, high in pairwise([-np.inf, *cuts, np.inf]):
                if (members := known & (low < values) & (values <= high)).any():
                    yield (name, None, [float(values[members].min()), float(values[members].max())]), members
        for level, members in levels.items():
            yield (name, level, None), members


def _terms(protocol: Protocol, encoding: Json, coefficients: Floats, among: Flags) -> Iterator[ModelTerm]:
    """They predict the outcome as it is recorded, or its log where it is compared so."""
    kind = kind_of(protocol)
    turned = kind.sign * coefficients
    if not kind.wording.log_scale:
        turned[:, 0] = kind.recorded(coefficients[:, 0], differences=False)

    def by_arm(values: Floats) -> dict[str, float]:
        return {protocol.arm_ids[arm]: float(values[arm]) for arm in np.flatnonzero(among)}

    yield ModelTerm("intercept", None, None, None, by_arm(turned[:, 0]))
    for column, values in zip(encoding["columns"], turned.T[1:], strict=True):
        name, level = column["covariate"], column.get("level")
        if "centre" in column:
            yield ModelTerm("slope", name, None, column["centre"], by_arm(values / column["unit"]))
        else:
            yield ModelTerm("unknown" if level is None else "level", name, level, None, by_arm(values))
