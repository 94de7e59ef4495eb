"""From a participant's covariates to their context: a vector of length at most 1."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from armwise.methods.numerics.arrays import Floats, Json
from armwise.protocol.covariates import Covariate, tidy_covariates


def freeze_encoding(covariates: Mapping[str, Covariate]) -> Json:
    """After an intercept: each number from −1 to 1, and a 1 for each level or unknown value that applies."""
    columns: list[Json] = []
    for name, covariate in sorted(covariates.items()):
        if covariate.range:
            low, high = covariate.range
            columns.append({"covariate": name, "centre": (low + high) / 2, "unit": (high - low) / 2})
        levels = [*covariate.levels, *([None] if covariate.optional else [])]
        columns += [{"covariate": name, "level": level} for level in levels]
    # Each covariate adds at most 1 to the squared length.
    return {"columns": columns, "scale": 1 / math.sqrt(1 + len(covariates))}


def encode(encoding: Json, participants: Sequence[Mapping[str, Any]]) -> Floats:
    """A row for each participant, whose covariates the protocol has accepted."""
    tidy = list(map(tidy_covariates, participants))
    columns: list[list[float]] = [[1.0] * len(tidy)]
    for column in encoding["columns"]:
        name = column["covariate"]
        if "level" in column:
            columns.append([given.get(name) == column["level"] for given in tidy])
        else:
            centre, unit = column["centre"], column["unit"]
            columns.append([(given.get(name, centre) - centre) / unit for given in tidy])
    return np.ascontiguousarray(np.array(columns, dtype=float).T * float(encoding["scale"]))
