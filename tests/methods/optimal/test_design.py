from itertools import product
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armwise.errors import Invalid
from armwise.methods.numerics.optimal.interior import central_weights
from armwise.optimal import certified_design, optimal_design


def largest_variance(points, weights):
    """The slow, obvious way."""
    inverse = np.linalg.pinv((points.T * weights) @ points, rcond=1e-11)
    return max(point @ inverse @ point for point in points)


@st.composite
def awkward_features(draw):
    """Plain points, and the same ones in more columns, badly scaled."""
    random = np.random.default_rng(draw(st.integers(0, 10**6)))
    count, width = draw(st.integers(1, 80)), draw(st.integers(1, 7))
    plain = random.standard_normal((count, width))
    shape = draw(st.sampled_from(["normal", "lattice", "sphere", "repeated", "near twins"]))
    if shape == "lattice":
        plain = plain.round()
    elif shape == "sphere":
        plain /= np.linalg.norm(plain, axis=1, keepdims=True)
    elif shape != "normal":
        plain = plain[random.integers(count, size=3 * count)]
        if shape == "near twins" and np.linalg.matrix_rank(plain) == width:
            plain += 1e-7 * random.standard_normal(plain.shape)
    wide = np.hstack([plain, plain @ random.standard_normal((width, draw(st.integers(0, 3))))])
    return plain, wide * 10.0 ** random.integers(-100, 100, wide.shape[1])


@settings(max_examples=150)
@given(awkward_features())
def test_the_largest_variance_is_the_rank_on_a_small_support(features):
    plain, given = features
    design, rank = certified_design(given), np.linalg.matrix_rank(plain)
    assert design.rank == rank and design.efficiency >= 0.999999
    assert design.weights.min() >= 0 and design.weights.sum() == pytest.approx(1)
    assert largest_variance(plain, design.weights) == pytest.approx(rank, rel=1.01e-6)
    assert np.count_nonzero(design.weights) <= max(rank * (rank + 1) // 2, 1)


@settings(max_examples=40)
@given(awkward_features(), st.integers(0, 300))
def test_whole_participants_add_up_and_lose_little(features, spare):
    plain, given = features
    design = certified_design(given)
    support = np.count_nonzero(design.weights)
    counts = design.counts(support + spare)
    assert counts.sum() == support + spare and ((counts > 0) == (design.weights > 0)).all()
    assert largest_variance(plain, counts) * spare <= design.rank * 1.001


def test_polynomial_regression_gets_its_known_design():
    doses = np.linspace(0, 200, 201)
    weights = optimal_design(np.vander(doses, 3))
    assert doses[weights > 0].tolist() == [0, 100, 200] and weights[100] == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    "points",
    [
        np.vander(np.linspace(-1, 1, 5001), 8),
        np.array([(1, *corner) for corner in product((-1, 1), repeat=9)], dtype=float),
        np.random.default_rng(1).standard_cauchy((3000, 6)),
    ],
    ids=["fine grid", "factorial", "heavy tails"],
)
@pytest.mark.parametrize("efficiency", [0.5, 0.999999, 1 - 1e-9])
def test_hard_point_sets_reach_the_efficiency_asked_for(points, efficiency):
    weights, rank = optimal_design(points, efficiency), points.shape[1]
    assert largest_variance(np.linalg.qr(points)[0], weights) <= rank / efficiency + 1e-10
    assert np.count_nonzero(weights) <= rank * (rank + 1) // 2


@pytest.mark.parametrize(
    "points",
    [np.array(list(product((-1, 1), repeat=13))), np.vander(np.linspace(-1, 1, 2001), 21)],
    ids=["factorial", "polynomial"],
)
def test_ties_do_not_swell_the_working_set(points):
    with patch("armwise.methods.numerics.optimal.design.central_weights", wraps=central_weights) as solver:
        assert certified_design(points).efficiency >= 0.999999
    assert max(call.args[0].shape[1] for call in solver.call_args_list) < 1000


def test_the_central_design_ignores_order_and_treats_like_points_alike():
    points = np.array([(1, *corner) for corner in product((-1, 1), repeat=4)] + [(1, 0, 0, 0, 0.3)])
    order = np.random.default_rng(0).permutation(len(points))
    weights, reordered = central_weights(np.stack([points, points[order]]), 1e-6)
    assert weights[order] == pytest.approx(reordered, rel=1e-8)
    assert weights == pytest.approx([1 / 16] * 16 + [0], abs=1e-6)


@pytest.mark.parametrize(
    "features", [[], [[]], [1, 2], [[1], [1, 2]], [["1"]], [[1j]], [[1, 2], [np.nan, 1]], [[None]], None]
)
def test_bad_features_are_refused(features):
    with pytest.raises(Invalid, match="features"):
        optimal_design(features)


@pytest.mark.parametrize("efficiency", [0, 1, float("nan"), "high"])
def test_an_efficiency_out_of_reach_is_refused(efficiency):
    with pytest.raises(Invalid, match="efficiency"):
        optimal_design(np.eye(2), efficiency)
