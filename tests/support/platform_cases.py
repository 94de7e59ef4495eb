"""Platforms whose arms are all alike, in worlds that would mislead a comparison with every control."""

import numpy as np
from scipy.special import ndtri

import armwise
from armwise.methods.policies.interface import freeze, policy_of
from armwise.methods.rules import Rules
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.participants.platform_trials import PlatformTrials
from armwise.planning.simulation.scenario import load_scenario
from armwise.planning.simulation.timeline import lay_out
from armwise.protocol import load_protocol
from tests.support.participant_cases import AGE, MEAN, POCOCK, RATE, SCALE, TIME, WEIGHTED, Case, protocol_of

FIXED = {"policy": {"type": "fixed"}}
LATE = [{"at": 400, "add_arm": {"id": "new"}}]
BUSY = [
    {"at": 150, "add_arm": {"id": "new", "sample_size": 100}},
    {"at": 450, "close_arm": "arm1"},
    {"at": 450, "add_arm": {"id": "newer", "ratio": 2}},
]
SICKEST = {"exclusions": {"arm2": 0.3}, "exclusion_correlation": 0.8}
EVERYTHING = {"timetable": BUSY, "exclusions": {"arm2": 0.3, "new": 0.2}, "exclusion_correlation": 0.7}
BY_EVENTS = {"schedule": {"counting": "control_events", "at": [40, 80, 120], "final": 160}}


def world(truth, arms, **more):
    return {"truth": [truth] * arms, "accrual": 2} | more


CASES = {
    "added, rate drifts": Case(3, 800, RATE, {}, world(0.2, 4, drift=0.3, timetable=LATE)),
    "added, mean drifts, weighted": Case(3, 800, MEAN, WEIGHTED, world(0, 4, sd=1, drift=1, timetable=LATE)),
    "added, time drifts": Case(3, 800, TIME, {}, world(200, 4, drift=400, timetable=LATE), 560),
    "added, scale drifts": Case(3, 800, SCALE, {}, world(1, 4, drift=-1.5, timetable=LATE)),
    "sickest, rate": Case(3, 800, RATE, {}, world(0.5, 3, **SICKEST)),
    "sickest, mean, weighted": Case(3, 800, MEAN, WEIGHTED, world(0, 3, sd=1, **SICKEST)),
    "sickest, time": Case(3, 800, TIME, {}, world(300, 3, **SICKEST), 650),
    "sickest, adjusted": Case(3, 800, MEAN, AGE, world(0, 3, sd=1, correlation=0.6, **SICKEST)),
    "sickest, skewed": Case(
        3,
        800,
        MEAN,
        {},
        world(1, 3, sd=1, distribution="lognormal", **SICKEST | {"exclusion_correlation": 1}),
    ),
    "most at the floor": Case(
        3,
        800,
        MEAN,
        {},
        world(1, 3, sd=0.5, distribution="lognormal", exclusions={"arm2": 0.7}, exclusion_correlation=1),
    ),
    "everything, rate": Case(3, 900, RATE, {"analysis": POCOCK}, world(0.3, 5, drift=0.2, **EVERYTHING)),
    "everything, rare": Case(3, 900, RATE, WEIGHTED, world(0.95, 5, **EVERYTHING)),
    "everything, mean": Case(3, 900, MEAN, WEIGHTED, world(0, 5, sd=1, drift=1, **EVERYTHING)),
    "everything, by events": Case(3, 900, TIME, FIXED | BY_EVENTS, world(150, 5, drift=100, **EVERYTHING)),
}


def simulated(case, runs, seed=0, workers=1):
    return armwise.simulate(
        protocol_of(case), runs=runs, seed=seed, compare=False, workers=workers, **case.world
    )


def chunk_of(case, replicates, seed):
    """The rules, the timeline and the virtual trials, before anyone is enrolled."""
    protocol = load_protocol(protocol_of(case))
    scenario = load_scenario(protocol, case.world)
    frozen = freeze(protocol)
    rules = Rules(
        protocol.with_added(scenario.platform.added), frozen.method, frozen.boundaries, frozen.constants
    )
    timeline, random = lay_out(protocol, scenario), np.random.default_rng(seed)
    return (
        rules,
        timeline,
        PlatformTrials(policy_of(rules), timeline, Outcomes(protocol, scenario), random, replicates),
    )


def error_with_all_controls(case, replicates, seed=0):
    """Of the last arm's plain z test at 0.025 against every control, in the same trials without looks."""
    _, timeline, trials = chunk_of(case, replicates, seed)
    trials.finish(timeline.end)
    sample, sides = trials._whole, []
    for arm in (sample.arms - 1, 0):
        values = np.ma.array(sample.value, mask=~(sample.counted & (sample.arm == arm)))
        sides.append((values.mean(axis=1), values.var(axis=1, ddof=1) / values.count(axis=1)))
    (mean, variance), (control_mean, control_variance) = sides
    return float(np.mean((mean - control_mean) / np.sqrt(variance + control_variance) > ndtri(0.975)))
