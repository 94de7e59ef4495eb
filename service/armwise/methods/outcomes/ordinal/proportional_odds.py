"""Two arms' counts by level, worst first: Wilcoxon's score, and the proportional-odds score at any ratio.

The level is the first axis of every table.
"""

import numpy as np

from armwise.methods.numerics.arrays import TINY, Floats, ratio
from armwise.methods.outcomes.ratios.comparison import ScoreAt
from armwise.methods.outcomes.ratios.stages import FARTHEST

_SCORING_STEPS = 3
_TRACE = 1e-5  # of an outcome at every level, so that one which nobody has needs no special case


def rank_scores(counts: Floats) -> Floats:
    """By level: the share of outcomes that are worse, less the share that are better."""
    return np.asarray(ratio(2 * counts.cumsum(axis=0) - counts, counts.sum(axis=0)) - 1)


def wilcoxon(own: Floats, other: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """The score, its exact variance and third moment given the pooled counts, and a surplus of variance.

    That is how much more Brunner and Munzel's estimate is, which allows one arm's levels to spread wider.
    """
    pooled, n, other_n = own + other, own.sum(axis=0), other.sum(axis=0)
    ranks, both = rank_scores(pooled), n + other_n
    squared, pairs = pooled * ranks * ranks, n * other_n / np.maximum(both * (both - 1), 1)
    third = pairs * (other_n - n) / np.maximum(both - 2, 1) * (squared * ranks).sum(axis=0)
    variance, weight = pairs * squared.sum(axis=0), ratio(n * other_n, both)
    unequal = weight**2 * (_placement_variance(own, other) + _placement_variance(other, own))
    surplus = (unequal * (both + 1) / (both + 2) - variance) * (np.minimum(n, other_n) > 1)
    return (own * ranks).sum(axis=0) * (other_n > 0), variance, third, surplus


def _placement_variance(own: Floats, other: Floats) -> Floats:
    """Of the mean rank that one arm's outcomes would have among the other's."""
    n, places = own.sum(axis=0), rank_scores(other)
    distance = places - ratio((own * places).sum(axis=0), n)
    return np.asarray((own * distance * distance).sum(axis=0) / np.maximum(n * (n - 1), 1))


def efficient_score(own: Floats, other: Floats, value: Floats) -> ScoreAt:
    """For the log odds ratio, with the cut points fitted at it, so that its root is the model's estimate.

    They start as those that reproduce the pooled counts. At 0 these are exact, and the score is Wilcoxon's.
    """
    both = own.sum(axis=0) + other.sum(axis=0)
    compared = (own.sum(axis=0) > 0) & (other.sum(axis=0) > 0) & ((own + other).max(axis=0) < both)
    own, other, odds_ratio = own + _TRACE, other + _TRACE, np.exp(-np.clip(value, -FARTHEST, FARTHEST))
    odds = _odds_at_cuts(own, other, odds_ratio)
    for _ in range(_SCORING_STEPS):
        mine, theirs = _Side(own, odds * odds_ratio), _Side(other, odds)
        step = _solved(
            mine.diagonal + theirs.diagonal, mine.beside + theirs.beside, mine.cut_scores + theirs.cut_scores
        )
        score = (mine.cross * step - mine.cut_scores).sum(axis=0)
        odds = _moved(odds, step)
    shared = _solved(mine.diagonal + theirs.diagonal, mine.beside + theirs.beside, mine.cross)
    slope = np.maximum((mine.cross * (1 - shared)).sum(axis=0), 0) * compared
    return ScoreAt(score * compared, slope, slope * both / np.maximum(both - 1, 1))


def _solved(diagonal: Floats, beside: Floats, right: Floats) -> Floats:
    """Thomas's algorithm, since the cut points' information is tridiagonal. It changes `diagonal`."""
    right = right.copy()
    for cut in range(len(beside)):
        passed_on = beside[cut] / np.maximum(diagonal[cut], TINY)
        diagonal[cut + 1] -= passed_on * beside[cut]
        right[cut + 1] -= passed_on * right[cut]
    for cut in reversed(range(len(diagonal))):
        right[cut] -= beside[cut] * right[cut + 1] if cut < len(beside) else 0
        right[cut] /= np.maximum(diagonal[cut], TINY)
    return right


def _moved(odds: Floats, step: Floats) -> Floats:
    """By a step in their logs, which is kept short of closing the gap between two of them."""
    gaps = np.diff(logs := np.log(odds), axis=0)
    changes = np.clip(np.diff(step, axis=0), -gaps / 2, 1)
    return np.asarray(np.exp(logs + np.concatenate([step[:1].clip(-1, 1), changes]).cumsum(axis=0)))


def _odds_at_cuts(own: Floats, other: Floats, odds_ratio: Floats) -> Floats:
    """The other arm's, of each level or a worse one: the positive root of a quadratic."""
    pooled = own + other
    below, above = pooled.cumsum(axis=0)[:-1], pooled[::-1].cumsum(axis=0)[::-1][1:]
    b = own.sum(axis=0) * odds_ratio + other.sum(axis=0) - below * (1 + odds_ratio)
    root = np.abs(b) + np.sqrt(b * b + 4 * odds_ratio * above * below)
    return np.asarray(np.where(b > 0, 2 * below / root, root / (2 * odds_ratio * above)))


class _Side:
    """One arm's multinomial score and information for the cut points."""

    def __init__(self, counts: Floats, odds: Floats) -> None:
        n, better, edge = counts.sum(axis=0), 1 / (1 + odds), np.zeros_like(odds[:1])
        # From the odds, since a difference of two chances near 1 would lose its digits.
        middle = np.diff(odds, axis=0) * better[1:] * better[:-1]
        chance = np.maximum(np.concatenate([(odds * better)[:1], middle, better[-1:]]), 1e-30)
        density = odds * better * better
        self.cut_scores = -density * np.diff(counts / chance, axis=0)
        self.diagonal = n * density * density * (1 / chance[1:] + 1 / chance[:-1])
        self.beside = -n * density[1:] * density[:-1] / chance[1:-1]
        ends = np.concatenate([edge + 1, better, edge])
        self.cross = n * density * (ends[:-2] - ends[2:])
