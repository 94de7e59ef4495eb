"""Constants outside `Method` that a stored trial's draws, looks or p-values depend on.

The saved trials are too few to notice a change in every one. To change one, move it into `Method`.
"""

from importlib import import_module

import pytest

FROZEN = {
    "protocol.analysis": {"MOST_STAGES": 100},
    "methods.numerics.crossing": {"FLOOR": -6, "CEILING": 9, "_SHORTEST_STEP": 0.01, "_NODES": 160},
    "methods.numerics.best": {
        "_ONE_PANEL": ((1.23, 24), (1.77, 34), (2.71, 52), (4.63, 88)),
        "_NODES_IN_A_PIECE": 40,
        "_ARMS_FOR_MORE_NODES": 6,
        "_NEGLIGIBLE": 1e-12,
    },
    "methods.numerics.posteriors": {"_REACH": 5, "_SMOOTH_COUNT": 5},
    "methods.policies.bayesian.limits": {"_LEAST_LEFT": 0.01},
    "methods.policies.bayesian.policy": {"_LEAST_CHANCE": 1e-6},
    "methods.numerics.dunnett": {"_LARGEST_LOADING": 0.96, "_LARGEST_MARGIN": 0.02, "_LARGEST_SPREAD": 0.08},
    "methods.numerics.rivals": {"_PATHS": 2048},
    "methods.outcomes.binary.exact_bound": {"_RATE_COUNT": 25, "_RISE": 0.005, "_SPACING": 0.1, "_WIDTH": 7},
    "methods.outcomes.adjustment": {"_COLLINEAR": 1e-9},
    "methods.outcomes.ratios.comparison": {"_PRIOR_INFORMATION": 1},
    "methods.outcomes.survival.log_rank": {"_TICKS_IN_A_DAY": 1024},
    "methods.outcomes.survival.residuals": {"_INTERVALS": 128, "_UP_TO_DATE": 1},
    "methods.policies.pacing": {"_DATES_FORESEEN": 120},
    "methods.policies.covariates.rule": {"TOTAL_MASS": 1_000_000},
    "methods.policies.covariates.softmax": {"_NEWTON_STEPS": 8},
    "methods.policies.covariates.switching": {"_DOUBLED": 1 + 1e-7},
    "methods.policies.features.design": {"_GAP": 1e-6},
    "methods.randomisers.draws": {"_CODE_ROUNDS": 4},
    "methods.randomisers.minimisation": {"_PARTS_OF_CERTAINTY": 10_000, "_USUAL_CHANCE": 0.8},
}


@pytest.mark.parametrize("module", FROZEN)
def test_a_constant_that_every_method_shares_keeps_its_released_value(module):
    found = vars(import_module(f"armwise.{module}"))
    assert {name: found[name] for name in FROZEN[module]} == FROZEN[module]
