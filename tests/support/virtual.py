"""Virtual trials for checking the analysis, shared by its tests and its benchmarks."""

from dataclasses import replace

import numpy as np

from armwise.methods.outcomes.binary.stages import RateCells, RateStage
from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.outcomes.means.stages import MeanStage
from armwise.methods.policies.interface import freeze, policy_of
from armwise.methods.versions import current_method
from armwise.planning.simulation.conclusions import conclusions
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.scenario import load_scenario
from armwise.planning.simulation.timeline import lay_out
from armwise.planning.simulation.trials import Trials
from armwise.protocol import load_protocol

WEIGHTED = {"allocation": "weighted"}
STAGEWISE = {"test": "stagewise"}


def design(arms, size, kind="binary", follow_up_days=0, better="higher", **changes):
    """The first arm is the control."""
    return {
        "id": "virtual",
        "arms": [{"id": f"arm{number}"} for number in range(arms)],
        "control": "arm0",
        "sample_size": size,
        "outcome": {"type": kind, "better": better, "follow_up_days": follow_up_days},
        **changes,
    }


def with_test(protocol, test):
    return protocol | {"analysis": protocol.get("analysis", {}) | {"test": test}}


def even(batches):
    return {"type": "even", "batches": batches}


def keep_the_leader(trials):
    """The most damaging habit that a committee can have."""
    z = np.nan_to_num(trials.stages.comparisons.statistic().T, nan=-np.inf)
    kept = np.where(trials.state.remaining[:, 1:], z, -np.inf).argmax(axis=1) + 1
    arms = np.arange(trials.policy.arms)
    return (arms == 0) | (arms == kept[:, None])


def keep_everything(trials):
    return np.ones(trials.policy.arms, dtype=bool)


def overridden(protocol, truth, committee, runs, seed=0, **scenario):
    """At each look the committee says which arms it keeps, and enrolment goes on whatever the look found."""
    protocol = load_protocol(protocol)
    world = load_scenario(protocol, {"truth": truth, **scenario})
    timeline, outcomes = lay_out(protocol, world), Outcomes(protocol, world)
    trials = Trials(policy_of(freeze(protocol)), timeline, outcomes, np.random.default_rng(seed), runs)
    for number, at in enumerate(timeline.looks, 1):
        trials.enrol(at)
        before = trials.state.dropped_at
        trials.look(number, at)
        trials.state = replace(trials.state, dropped_at=before)
        trials.state = replace(
            trials.state, dropped_at=np.where(committee(trials) | (before > 0), before, number)
        )
        trials.enrolling = np.ones(runs, dtype=bool)
        trials.shares = trials.policy.shares(trials.state, trials.available)
    trials.finish(timeline.end)
    found = conclusions(trials.stages.comparisons, trials.state.remaining, outcomes.true_means)
    return {name: float(found[name].mean()) for name in ("family_wise_error", "simultaneous_coverage")}


_SLOW = {"accrual": 2, "missing": 0.1}
_CALENDAR = {"type": "calendar", "at": ["2030-03-01T09:00"], "timezone": "UTC", "every_months": 2}
_POCOCK = {"spending": "pocock"}
# Each has a protocol, the arms' true means, and the rest of a scenario.
NULLS = {
    "two arms": (design(2, 400), [0.5, 0.5], {}),
    "one batch": (design(4, 400, "continuous", schedule=even(1)), [0] * 4, {}),
    "global, binary": (design(4, 800), [0.3] * 4, {}),
    "global, continuous": (design(4, 400, "continuous"), [0] * 4, {}),
    "global, Pocock": (design(4, 800, schedule=even(4), analysis=_POCOCK), [0.3] * 4, {}),
    "partial": (
        design(4, 800, analysis={"spending": "none"}, policy={"risk": 0.0001}),
        [0.3, 0.3, 0.3, 0.4],
        {},
    ),
    "partial, harmful arms": (design(4, 400, "continuous"), [0, 0, -0.6, -0.6], {}),
    "weighted": (design(4, 800, policy=WEIGHTED), [0.3] * 4, {}),
    "weighted, partial": (design(4, 800, policy=WEIGHTED), [0.3, 0.3, 0.15, 0.15], {}),
    "weighted, drift": (design(3, 900, policy=WEIGHTED), [0.2] * 3, {"drift": 0.5}),
    "weighted, drift, slow outcomes": (
        design(3, 900, "continuous", 40, policy=WEIGHTED),
        [0] * 3,
        {"drift": 2, **_SLOW},
    ),
    "weighted, unequal spreads": (
        design(4, 400, "continuous", policy=WEIGHTED),
        [0] * 4,
        {"sd": [1, 3, 3, 3]},
    ),
    "ucb": (design(3, 600, policy={"type": "ucb"}), [0.4] * 3, {"drift": 0.3}),
    "3% events": (design(3, 3000, better="lower"), [0.03] * 3, {}),
    "3% events, weighted": (design(4, 4000, policy=WEIGHTED, analysis=_POCOCK), [0.03] * 4, {}),
    "10% events, two arms": (design(2, 600, analysis=_POCOCK), [0.1] * 2, {}),
    "first batch of 12, binary": (
        design(3, 120, schedule={"type": "counts", "at": [12, 30]}, analysis=_POCOCK),
        [0.5] * 3,
        {},
    ),
    "first batch of 6, continuous": (
        design(3, 60, "continuous", schedule={"type": "counts", "at": [6, 18]}, analysis=_POCOCK),
        [0] * 3,
        {},
    ),
    "calendar": (
        design(3, 600, "binary", 30, schedule=_CALENDAR),
        [0.4] * 3,
        {"start": "2030-01-01", **_SLOW},
    ),
    "futility": (design(3, 600, analysis={"futility": 0}), [0.4] * 3, {}),
    "lognormal, weighted": (
        design(3, 300, "continuous", better="lower", policy=WEIGHTED),
        [1] * 3,
        {"sd": 1.5, "distribution": "lognormal"},
    ),
}


def _skewed(size, sd, **changes):
    return (
        design(len(sd), size, "continuous", **changes),
        [1] * len(sd),
        {"sd": sd, "distribution": "lognormal"},
    )


_STEEP = WEIGHTED | {"exponents": [6], "equal_part": 0.03}
NULLS |= {
    "long-tailed control, 120": _skewed(120, [1.5, 0.5]),
    "long-tailed control, 400": _skewed(400, [2, 1]),
    "long-tailed control, five arms": _skewed(600, [3, 1, 1, 1, 1, 1]),
}
# These hold under the cumulative test alone.
HARDER_NULLS = {
    "2% events, weighted": (design(4, 2000, policy=WEIGHTED), [0.02] * 4, {}),
    "2% harms, weighted, two arms": (design(2, 1000, better="lower", policy=WEIGHTED), [0.02] * 2, {}),
    "2% events, steep shares": (design(8, 3000, policy=_STEEP), [0.02] * 8, {}),
    "2% harms, steep shares": (design(8, 3000, better="lower", policy=_STEEP), [0.02] * 8, {}),
    "ten wide arms": (design(11, 1100, "continuous"), [0] * 11, {"sd": [1] + [3] * 10}),
    "a wide control": (design(11, 1100, "continuous"), [0] * 11, {"sd": [3] + [1] * 10}),
    "weighted, a wide arm": (design(2, 100, "continuous", policy=WEIGHTED), [0] * 2, {"sd": [1, 3]}),
    "twenty looks, Pocock": (design(4, 1200, schedule=even(20), analysis=_POCOCK), [0.4] * 4, {}),
    "one batch, binary": (design(5, 1500, schedule=even(1)), [0.4] * 5, {}),
    "nine wide arms, small, Pocock": (
        design(10, 200, "continuous", analysis=_POCOCK),
        [0] * 10,
        {"sd": [1] + [4] * 9},
    ),
    "three long-tailed arms, 40": _skewed(40, [0.2, 1.5, 1.5, 1.5], better="lower"),
    "five long-tailed arms, Pocock": _skewed(120, [0.4] + [1.5] * 5, better="lower", analysis=_POCOCK),
    "very long tail, 200": _skewed(200, [3, 1]),
    "long tail, 40": _skewed(40, [1.5, 0.5]),
}
# Each has the chance of showing some arm better that a normal approximation with known variance gives.
POWERS = {
    "one of four": (design(5, 500), [0.3, 0.3, 0.3, 0.3, 0.5], 0.74),
    "one of three": (design(4, 800), [0.3, 0.3, 0.3, 0.45], 0.825),
    "graded": (design(4, 1200), [0.3, 0.3, 0.35, 0.42], 0.80),
    "three help, one harms": (design(5, 500), [0.4, 0.55, 0.55, 0.55, 0.25], 0.68),
    "large": (design(5, 12_000), [0.743, 0.771, 0.743, 0.73, 0.743], 0.495),
    "normal": (design(7, 900, "continuous"), [0] * 6 + [0.4], 0.80),
    "normal, weighted": (design(5, 500, "continuous", policy=WEIGHTED), [0] * 4 + [0.4], 0.77),
}
OVERRIDES = {
    "committee keeps the leader": (design(5, 600, "continuous", schedule=even(3)), [0] * 5, keep_the_leader),
    "committee keeps the leader, binary": (design(4, 1200, schedule=even(3)), [0.3] * 4, keep_the_leader),
    "committee ignores drops and stops": (
        design(3, 600, analysis={"futility": 0.5}),
        [0.3, 0.3, 0.5],
        keep_everything,
    ),
}
CLOSE_ARMS = {
    "three equal arms, no effect": (design(4, 800), [0.3] * 4, {}),
    "two equal arms": (design(3, 900), [0.3, 0.42, 0.42], {}),
    "three close arms": (design(4, 1200), [0.3, 0.38, 0.4, 0.43], {}),
    "three close arms, continuous": (design(4, 600, "continuous"), [0, 0.2, 0.25, 0.3], {}),
    "three close arms, weighted": (design(4, 600, "continuous", policy=WEIGHTED), [0, 0.2, 0.25, 0.3], {}),
    "three equal arms, weighted": (design(4, 800, policy=WEIGHTED), [0.3] * 4, {}),
    "two equal arms, Pocock": (design(3, 180, "continuous", analysis=_POCOCK), [0, 0.45, 0.45], {}),
}
# The designs of benchmarks/analysis_rpact.R. There no arm is dropped, so here hardly any is.
_NO_DROPS = {"risk": 0.0001}
LIKE_RPACT = {
    "means": (design(5, 750, "continuous", schedule=even(3), policy=_NO_DROPS), [0, 0, 0.1, 0.2, 0.35]),
    "rates": (design(5, 900, schedule=even(3), policy=_NO_DROPS), [0.3, 0.3, 0.35, 0.4, 0.45]),
    "pocock": (
        design(3, 180, "continuous", schedule=even(2), policy=_NO_DROPS, analysis=_POCOCK),
        [0, 0.45, 0.5],
    ),
    "rare": (design(3, 900, schedule=even(3), policy=_NO_DROPS), [0.1, 0.1, 0.17]),
}


def stage_of(n, mean, squares=None, cubes=None):
    """Of rates, or with `squares` of measurements, which are symmetric unless `cubes` say so."""
    if squares is None:
        return RateStage(RateCells(n, mean), current_method())
    cubes = 0 * squares if cubes is None else cubes
    return MeanStage(MeasuredCells(n, mean, squares, cubes, n * mean, n / 2, n / 2), current_method())
