"""What a proposer who wants a false success can do to the error rate."""

import numpy as np
import pytest

from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.policies.interface import freeze, policy_of
from armwise.planning.simulation.stages import Stages
from armwise.protocol import load_protocol
from tests.support.protocols import protocol

RUNS = 60_000
ALLOWED = 0.025 + 3 * np.sqrt(0.025 * 0.975 / RUNS)
SCORE = {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 0}


def error_rate(sees_the_open_stage, when_ahead):
    """No arm differs. A tenth into the second of two stages, the arm's share goes to its floor or stays."""
    design = {"arms": [{"id": "usual"}, {"id": "new"}], "control": "usual", "policy": {"type": "external"}}
    design |= {"outcome": SCORE, "sample_size": 2000, "schedule": {"at": [1000]}}
    policy, random = policy_of(freeze(load_protocol(protocol(**design)))), np.random.default_rng(1)

    def period(size, share):
        n = np.round(size * np.c_[1 - share, share])
        mean, squares = random.normal(size=n.shape) / np.sqrt(n), random.chisquare(n - 1)
        cells = MeasuredCells(n, mean, squares, np.zeros_like(n), n * mean, n / 2, n / 2)
        stages.add(cells, ends_period=True)
        return (mean[:, 1] - mean[:, 0]) * np.sqrt(size) / 2

    even, both = np.full(RUNS, 0.5), np.ones((RUNS, 2), dtype=bool)
    stages = Stages(policy, MeasuredCells(*np.zeros((7, RUNS, 2))))
    at_the_look = period(1000, even)
    stages.close(0.5, 1000, both, 1)
    since = period(100, even)
    ahead = (since if sees_the_open_stage else at_the_look) > 0.5
    period(900, np.where(ahead == when_ahead, 0.05, 0.5))
    stages.finish(2000, both)
    return stages.comparisons.rejected().mean()


@pytest.mark.parametrize("when_ahead", [True, False])
def test_shares_that_follow_only_the_looks_keep_the_error_whenever_they_take_effect(when_ahead):
    assert error_rate(False, when_ahead) < ALLOWED


def test_shares_that_follow_a_tenth_of_an_open_stage_do_not():
    assert error_rate(True, True) > ALLOWED
