"""Each virtual participant's baseline, and their quantile of each outcome, joined by a normal copula."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.random import Generator
from scipy.special import ndtr, ndtri

from armwise.methods.numerics.arrays import Floats
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol.adjustment import Term

_GRID = np.linspace(-6, 6, 241)
_EDGE = 1e-12


def draw_luck(
    random: Generator, scenario: Scenario, terms: Sequence[Term], shape: tuple[int, int]
) -> tuple[list[Floats], Floats | None]:
    """For the main outcome and any early one, where higher is better; and the baseline, by term."""
    if scenario.rows or (scenario.correlation is None and scenario.early is None):
        return [random.random(shape).clip(_EDGE)] * (1 + bool(scenario.early)), None
    latent, known = random.standard_normal(shape), None
    if correlation := scenario.correlation:
        known, prognosis = _baseline(random, terms, shape)
        latent = correlation * prognosis + math.sqrt(1 - correlation**2) * latent
        if any(term.levels for term in terms):
            latent = np.interp(latent, _GRID, _normal_scores(tuple(terms), correlation))
    elif correlation is not None:
        known, _ = _baseline(random, terms, shape)
    latents = [latent]
    if (shared := scenario.early_correlation) is not None:
        latents.append(shared * latent + math.sqrt(1 - shared**2) * random.standard_normal(shape))
    return [ndtr(each).clip(_EDGE, 1 - _EDGE) for each in latents], known


def _baseline(random: Generator, terms: Sequence[Term], shape: tuple[int, int]) -> tuple[Floats, Floats]:
    """Independent terms, normal or with equally likely levels, that share the prognosis equally."""
    known, prognosis = np.empty((len(terms), *shape)), np.zeros(shape)
    for index, term in enumerate(terms):
        if count := len(term.levels):
            known[index] = level = random.integers(count, size=shape)
            effects = ndtri((np.arange(count) + 0.5) / count)
            prognosis += (effects / (effects.std() or 1))[level]
        else:
            known[index] = random.standard_normal(shape)
            prognosis += known[index]
    return known, prognosis / math.sqrt(len(terms))


@lru_cache(maxsize=32)
def _normal_scores(terms: tuple[Term, ...], correlation: float) -> Floats:
    """Levels make the sum a mixture of normals. This makes it normal again, so that `truth` stays true."""
    _, prognosis = _baseline(np.random.default_rng(0), terms, (1, 20_000))
    centres = correlation * np.append(prognosis, -prognosis)
    below = [ndtr((point - centres) / math.sqrt(1 - correlation**2)).mean() for point in _GRID]
    return np.asarray(ndtri(np.clip(below, _EDGE, 1 - _EDGE)))
