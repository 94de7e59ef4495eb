"""Protocols for the linear policies, and a way to run a covariate trial in a clinic."""

from random import Random
from unittest.mock import patch

import numpy as np

from armwise import simulate
from armwise.methods.policies.covariates.interface import CovariatePolicy
from armwise.planning.simulation.covariate_trials import CovariateTrials
from tests.support.protocols import ARMS, BINARY

COVARIATE_POLICIES = ("linucb", "suplinucb", "distributional")
COVARIATES = {
    "age": {"type": "number", "range": [18, 90]},
    "gene": {"type": "category", "levels": ["AA", "AG"], "optional": True},
}
DOSES = [
    {"id": arm, "dose": dose} for arm, dose in zip((*ARMS, "damson", "elm"), (0, 1, 2, 4, 8), strict=True)
]


def personalised(policy, rule="calibrated", **changes):
    """Changes to `protocol`, with a boundary at every tenth of 120 participants."""
    schedule = {"every": 10} if policy != "distributional" else {"type": "counts", "at": [30, 60, 90]}
    return {
        "policy": {"type": policy, "rule": rule},
        "covariates": COVARIATES,
        "schedule": schedule,
        **changes,
    }


def with_features(features, size, kind="continuous", **policy):
    return {
        "id": "t",
        "arms": [{"id": f"arm{arm}", "features": list(map(float, own))} for arm, own in enumerate(features)],
        "outcome": BINARY | {"type": kind},
        "sample_size": size,
        "policy": {"type": "g_optimal", **policy},
    }


def with_numbers(policy, arms, numbers, size, **settings):
    """Covariates x0, x1 and so on, from −1 to 1, and a continuous outcome."""
    return {
        "id": "t",
        "arms": [{"id": f"arm{arm}"} for arm in range(arms)],
        "outcome": BINARY | {"type": "continuous"},
        "sample_size": size,
        "covariates": {f"x{number}": {"type": "number", "range": [-1, 1]} for number in range(numbers)},
        "policy": {"type": policy, **settings},
    }


def covariates_of(sequence):
    chance = Random(sequence)
    return {"age": chance.randint(18, 90), "gene": chance.choice(["AA", "AG", None])}


def by_age(covariates, arm):
    """Alder works for the young and cedar for the old."""
    return int(arm == ("alder" if covariates["age"] < 54 else "cedar"))


def treat(clinic, count, outcome=by_age):
    """Enrol, record and run the scheduler, ten at a time. Returns the scheduler's events."""
    events, enrolled = [], clinic.manager.get("/trials/t")["enrolled"]
    for first in range(enrolled + 1, enrolled + count + 1, 10):
        cohort = [
            {"id": f"p{number}", "covariates": covariates_of(number)} for number in range(first, first + 10)
        ]
        clinic.coordinator.post("/trials/t/cohorts", {"participants": cohort})
        arms = clinic.arms()
        rows = [
            {"participant": each["id"], "value": outcome(each["covariates"], arms[each["id"]])}
            for each in cohort
        ]
        clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
        events += clinic.tick()
    return events


def forced_share(trial, *truth, **settings):
    """Of a simulation's assignments, those that had one possible arm."""
    offer, enrol, forced = CovariatePolicy.offer, CovariateTrials.enrol, []

    def watched_offer(*arguments):
        offered = offer(*arguments)
        forced.append((np.count_nonzero(offered.shares, axis=2) == 1).ravel())
        return offered

    def watched_enrol(*arguments):
        with patch.object(CovariatePolicy, "offer", watched_offer):
            enrol(*arguments)

    with patch.object(CovariateTrials, "enrol", watched_enrol):
        simulate(trial, *truth, compare=False, workers=1, **settings)
    return np.concatenate(forced).mean()


def on_the_sphere(random, count, dimensions):
    points = random.standard_normal((count, dimensions))
    return points / np.linalg.norm(points, axis=1, keepdims=True)


def rare_arms(random, common, count):
    """Contexts, as xxᵀ and eligible arms. Each has all the common arms, and one of as many rare ones."""
    rare = np.eye(common, dtype=bool)[random.integers(common, size=count)]
    return np.ones((1, count, 1)), np.hstack([np.ones_like(rare), rare])[None]


def g_value(outer, eligible, weights):
    """The mean over contexts of the largest xᵀV⁻¹x, for contexts of one number."""
    return (outer * eligible / (weights * outer).mean(axis=1, keepdims=True)).max(axis=2).mean()


def regrets_of_fifty_arms(instances):
    """For g_optimal and for elimination, with features and θ drawn on the unit sphere."""

    def regret(seed, policy):
        random = np.random.default_rng(seed)
        arms, theta = on_the_sphere(random, 50, 5), on_the_sphere(random, 1, 5)[0]
        trial = with_features(arms, 5000, type=policy)
        return simulate(trial, arms @ theta, runs=10, seed=seed, compare=False).regret.mean

    return np.array(
        [[regret(seed, policy) for seed in range(instances)] for policy in ("g_optimal", "elimination")]
    )
