"""The fewest participants with which the goals can be met."""

import math
from collections.abc import Callable, Sequence

from armwise.errors import Invalid
from armwise.planning.search.evaluator import CandidateEvaluator
from armwise.planning.search.goals import Goal
from armwise.planning.search.space import CAUTIOUS, Space
from armwise.protocol import Protocol
from armwise.protocol.schedule import LARGEST_TRIAL

_PRECISION = 1.015
_STEPS_FOR_A_SIZE = 3_000_000
_CLEARLY = 4  # standard errors, at which a tenth of the runs settles the matter


def smallest_size(evaluator: CandidateEvaluator, space: Space, batches: int, goals: Sequence[Goal]) -> int:
    """For a cautious design or for fixed equal allocation, whichever needs fewer."""

    def reaches(protocol: Protocol) -> bool:
        most = evaluator.runs_for(protocol, _STEPS_FOR_A_SIZE, 1000, 30_000)
        for runs in (most // 10, most):
            chances = evaluator.run_alone(protocol, runs).chances(goals).min(axis=1)
            lead = min(
                (chance - goal.chance) / math.sqrt(goal.chance * (1 - goal.chance) / runs)
                for goal, chance in zip(goals, chances, strict=True)
            )
            if abs(lead) > _CLEARLY:
                break
        return bool(lead > 1)

    def enough(size: int) -> bool:
        sized = space.sized(size)
        return reaches(sized.at(CAUTIOUS, batches)) or reaches(sized.fixed_equal())

    size = _least(enough, 2 * len(space.protocol.arms), space.protocol.sample_size)
    if size is None:
        message = f"Not even {LARGEST_TRIAL:,} participants reach this chance. The best arm leads too little."
        raise Invalid({goal.name: [message] for goal in goals})
    return size


def _least(enough: Callable[[int], bool], smallest: int, guess: int) -> int | None:
    """By bisection on the log scale, once a size that is enough has been found."""
    low, high = smallest - 1, guess
    while not enough(high):
        if high == LARGEST_TRIAL:
            return None
        low, high = high, min(4 * high, LARGEST_TRIAL)
    while high > max(low * _PRECISION, low + 1):
        middle = max(round(math.sqrt(low * high)), low + 1, high // 3)
        low, high = (low, middle) if enough(middle) else (middle, high)
    return high
