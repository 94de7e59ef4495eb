"""Trials run through the real operations, with the urn, the scheduler and a database, beside virtual ones."""

from contextlib import closing

import numpy as np
import pytest
from scipy.stats import ks_2samp

import armwise
from armwise.protocol import load_protocol
from armwise.rehearsal.population import Rates, RealOutcomes
from armwise.rehearsal.trial import Rehearsal, RehearsalConfig
from tests.support.protocols import BINARY, protocol

pytestmark = pytest.mark.slow

REAL_TRIALS = 100
LEVEL = 0.001
SCORES = [(np.linspace(-2, 2, 21) + shift).tolist() for shift in (0, -0.4, -1)]
CASES = {
    "weighted": ({"policy": {"allocation": "weighted"}}, {"truth": [0.2, 0.45, 0.6]}),
    "continuous": (
        {"outcome": BINARY | {"type": "continuous", "better": "lower"}, "policy": {"risk": 0.2}},
        {"data": SCORES},
    ),
}


def real_trial(home, changes, scenario, seed):
    """Each arm's participants and whether it was dropped. The last arm left gets the places that remain."""
    population = Rates(scenario["truth"]) if "truth" in scenario else RealOutcomes(scenario["data"], 0)
    config = RehearsalConfig(load_protocol(protocol(id=f"t{seed}", **changes)), population, seed)
    with closing((rehearsal := Rehearsal(config, home)).service):
        list(rehearsal.steps())
        dropped = np.array([arm.status == "dropped" for arm in rehearsal.plan().arms])
    left = config.protocol.sample_size - rehearsal.enrolled
    return np.bincount(rehearsal.arms_given, minlength=len(dropped)) + left * ~dropped, dropped


def disagreements(participants, dropped, changes, scenario):
    trial = load_protocol(protocol(**changes))
    simulation = armwise.simulate(trial, runs=20_000, compare=False, **scenario)
    few = (armwise.simulate(trial, runs=5, seed=seed, compare=False, **scenario) for seed in range(200))
    virtual = np.array([example["participants"] for each in few for example in each.examples])
    found = []
    for arm, id in enumerate(trial.arm_ids):
        # The urn and the simulator round differently, so single participants are not told apart.
        if ks_2samp(participants[:, arm] // 7, virtual[:, arm] // 7, method="asymp").pvalue < LEVEL:
            found.append(f"the distribution of {id}'s participants")
        for name, real in (("participants", participants), ("dropped", dropped)):
            mean, se = simulation.by_arm(name)[arm]
            error = se * np.sqrt(simulation.runs / REAL_TRIALS)
            if abs(real[:, arm].mean() - mean) > 3.3 * error + 0.5 / REAL_TRIALS:
                found.append(f"the mean of {id}'s {name}")
    return found


@pytest.mark.parametrize("case", CASES)
def test_real_and_simulated_trials_agree_in_distribution(home, case):
    changes, scenario = CASES[case]
    trials = [real_trial(home, changes, scenario, seed) for seed in range(REAL_TRIALS)]
    participants, dropped = map(np.array, zip(*trials, strict=True))
    assert disagreements(participants, dropped, changes, scenario) == []
    assert disagreements(participants, dropped, changes | {"policy": {}}, scenario), "Any design would pass."
