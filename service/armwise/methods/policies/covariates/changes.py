"""A rule as its difference from the one before.

Each participant changes their arm's U⁻¹ by a matrix of rank one (Sherman and Morrison). So with many columns,
the eigenvectors of the difference take far fewer numbers than the new matrix does.
"""

import numpy as np

from armwise.methods.numerics.arrays import Floats, Json
from armwise.methods.policies.covariates.packed import products, unpack

# Of the matrix's norm. What is left out stays in the next difference, so the error does not add up.
_ROUNDING = 1e-11
_BY_LAYER_AND_ARM = ("estimate", "inverse")

Arrays = dict[str, Floats]


def changes_between(before: Arrays, after: Arrays) -> Json:
    """Of the first replicate. `models` lists each layer's arms whose model has changed."""
    models = []
    for layer, arm in np.ndindex(after["inverse"].shape[1:3]):
        at = 0, layer, arm
        if not all(np.array_equal(before[name][at], after[name][at]) for name in _BY_LAYER_AND_ARM):
            model = {"layer": layer, "arm": arm, "estimate": after["estimate"][at].tolist()}
            models.append(model | _inverse_from(before["inverse"][at], after["inverse"][at]))
    others = {name: array[0].tolist() for name, array in after.items() if name not in _BY_LAYER_AND_ARM}
    return {"models": models, "others": others}


def _inverse_from(before: Floats, after: Floats) -> Json:
    """As terms to add, each a weight and then a vector; or whole, if that is shorter."""
    weights, vectors = np.linalg.eigh(unpack(after - before))
    terms = np.column_stack([weights, vectors.T])[np.abs(weights) > _ROUNDING * np.linalg.norm(after)]
    return {"terms": terms.tolist()} if terms.size < after.size else {"inverse": after.tolist()}


def with_changes(before: Arrays, changes: Json) -> Arrays:
    """The sums are taken element by element and in order, so every machine gets the same bits."""
    after = {name: np.array([values], dtype=float) for name, values in changes["others"].items()}
    after |= {name: before[name].copy() for name in _BY_LAYER_AND_ARM}
    for model in changes["models"]:
        at = 0, model["layer"], model["arm"]
        after["estimate"][at] = model["estimate"]
        if "inverse" in model:
            after["inverse"][at] = model["inverse"]
        for weight, *vector in model.get("terms", ()):
            after["inverse"][at] += weight * products(np.array(vector, dtype=float))
    return after
