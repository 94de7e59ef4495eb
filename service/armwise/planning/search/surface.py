"""Closing in on the best point with a quadratic response surface.

No single short simulation can tell 99.0% from 99.2%. A surface through many of them can.
"""

from collections.abc import Sequence

import numpy as np

from armwise.methods.numerics.arrays import Floats
from armwise.planning.search.evaluator import CandidateEvaluator
from armwise.planning.search.goals import Goal
from armwise.planning.search.space import AXES, SCHEDULE_AXES, Space

_RADII = (0.5, 0.32, 0.22, 0.15)
# A new schedule must be calibrated, which costs more than its simulation, so each is used several times.
_SCHEDULES_IN_A_ROUND, _WEIGHTINGS_OF_EACH = 7, 5
_STEPS_FOR_A_POINT = 400_000
_POINTS_CONSIDERED = 8000
_RIDGE = 0.01
# How far above the floors each finalist aims, in standard errors of one point's simulation.
_MARGINS = (0.4, 0.9, 1.5, 2.5, 5.0)


def promising_points(
    evaluator: CandidateEvaluator, space: Space, batches: int, goals: Sequence[Goal], floors: Floats
) -> list[Floats]:
    """From the one with the least regret to the one that is surest of the goals."""
    centre = np.full(AXES, 0.5)
    runs = evaluator.runs_for(space.at(centre, batches), _STEPS_FOR_A_POINT, 30, 4000)
    noise = 0.5 / np.sqrt(runs)
    points, responses = np.empty((0, AXES)), list[list[float]]()
    for radius in _RADII:
        low, high = np.maximum(centre - radius, 0), np.minimum(centre + radius, 1)
        new = low + (high - low) * _spread_out(evaluator.random)
        points = np.vstack([points, new])
        for tried in evaluator.run([space.at(point, batches) for point in new], runs):
            slack = _steadied(tried.chances(goals)) - _steadied(floors)
            responses.append([np.log(tried.regret + 1e-300), *(slack.ravel() / noise)])
        # Reaching past the cube and clipping puts points on its faces, where the best often lies.
        offered = np.clip(centre + radius * evaluator.random.uniform(-1, 1, (_POINTS_CONSIDERED, AXES)), 0, 1)
        predicted = _predict((points - centre) / radius, np.array(responses), (offered - centre) / radius)
        best = [offered[_best(predicted, margin)] for margin in _MARGINS]
        centre = best[1]
    return best


def _spread_out(random: np.random.Generator) -> Floats:
    """Latin hypercubes, of schedules and of weightings."""

    def hypercube(count: int, axes: int) -> Floats:
        return random.permuted(np.tile(np.linspace(0, 1, count)[:, None], axes), axis=0)

    schedules = hypercube(_SCHEDULES_IN_A_ROUND, SCHEDULE_AXES).repeat(_WEIGHTINGS_OF_EACH, axis=0)
    return np.hstack([schedules, hypercube(len(schedules), AXES - SCHEDULE_AXES)])


def _steadied(chances: Floats) -> Floats:
    """On this scale a simulated chance has the same standard error whatever its size."""
    return np.arcsin(np.sqrt(np.clip(chances, 0, 1)))


def _predict(points: Floats, responses: Floats, offered: Floats) -> Floats:
    """Points are measured from the centre in radii, and far ones count for less."""
    first, second = np.triu_indices(AXES)

    def terms(at: Floats) -> Floats:
        return np.hstack([np.ones((len(at), 1)), at, at[:, first] * at[:, second]])

    known, level = terms(points), np.median(responses, axis=0)
    weighted = known.T / np.maximum(np.abs(points).max(axis=1), 1) ** 6
    fit = np.linalg.solve(weighted @ known + _RIDGE * np.eye(len(weighted)), weighted @ (responses - level))
    predicted: Floats = terms(offered) @ fit + level
    return predicted


def _best(predicted: Floats, margin: float) -> int:
    """The least regret among those that clear every floor by the margin, or else the nearest to doing so."""
    regret, slack = predicted[:, 0], predicted[:, 1:].min(axis=1)
    return int(np.where(slack >= min(margin, slack.max()), regret, np.inf).argmin())
