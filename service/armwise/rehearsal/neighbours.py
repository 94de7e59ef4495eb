"""What each arm would have done for each participant of a finished trial, judged from those like them."""

import math

import numpy as np

from armwise.methods.numerics.arrays import Floats, Integers
from armwise.protocol import Outcome

_MOST_NEIGHBOURS = 25
_STANDARD_ERRORS = 2


def outcomes_by_row(outcome: Outcome, contexts: Floats, arms: Integers, values: Floats) -> list[Floats]:
    """For each arm, by row: the chance of a yes, or the neighbours' values moved to the row's mean.

    Noise in a linear fit or in a few neighbours' mean would pass for a reason to personalise. So each is
    shrunk toward the arm's mean, separately for what the arms have in common and for what sets them apart.
    """
    members = [np.flatnonzero(arms == arm) for arm in range(arms.max() + 1)]
    nearby = [values[_nearest(contexts, rows)] for rows in members]
    overall = np.array([values[rows].mean() for rows in members])
    local = np.stack([each.mean(axis=1) for each in nearby], axis=1) - overall
    linear = np.stack([_linear(contexts, rows, values[rows]) for rows in members], axis=1)
    means, own = np.tile(overall, (len(values), 1)), (np.arange(len(values)), arms)
    for predicted in (linear, local):
        common = np.broadcast_to(predicted.mean(axis=1, keepdims=True), predicted.shape)
        for part in (common, predicted - common):
            means += part * _trust(part[own], values - means[own])
    if outcome.answered_yes_or_no:
        return list(means.clip(0, 1).T[..., None])
    shifts = (means - overall - local).T[..., None]
    low, high = outcome.limits or (-math.inf, math.inf)
    return [(each + shift).clip(low, high) for each, shift in zip(nearby, shifts, strict=True)]


def _trust(predicted: Floats, seen: Floats) -> float:
    """The multiple of the predictions that fits best, or 0 where chance could explain the fit."""
    terms = predicted * seen
    # Participants predict each other, so a pair can count twice.
    if terms.sum() <= _STANDARD_ERRORS * math.sqrt(2 * terms @ terms):
        return 0.0
    return min(float(terms.sum() / (predicted @ predicted)), 1.0)


def _linear(contexts: Floats, among: Integers, values: Floats) -> Floats:
    """By row: a ridge fit's distance from the mean, leaving the row's own outcome out."""
    centred, seen = contexts - contexts[among].mean(axis=0), values - values.mean()
    own = centred[among]
    influence = np.linalg.solve(own.T @ own + np.eye(own.shape[1]), own.T).T
    fitted, leverage = centred @ (seen @ influence), (own * influence).sum(axis=1)
    fitted[among] = (fitted[among] - leverage * seen) / (1 - leverage)
    return np.asarray(fitted)


def _nearest(contexts: Floats, among: Integers) -> Integers:
    """By row. It is never its own neighbour unless it is alone, so its outcome can test theirs."""
    from scipy.spatial import KDTree

    if len(among) == 1:
        return np.tile(among, (len(contexts), 1))
    # Many participants can share the same covariates. Jitter spreads the choice over all of them.
    random = np.random.default_rng(0)
    tree = KDTree(contexts[among] + random.normal(0, 1e-6, contexts[among].shape))
    count = min(math.isqrt(len(among)), _MOST_NEIGHBOURS)
    found = among[tree.query(contexts + random.normal(0, 1e-6, contexts.shape), count + 1)[1]]
    others: Integers = np.where(found[:, :-1] == np.arange(len(found))[:, None], found[:, -1:], found[:, :-1])
    return others
