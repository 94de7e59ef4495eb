"""Designs that are simulated participant by participant, each with a world in which its arms are alike."""

from typing import NamedTuple

import numpy as np

import armwise

TIME = {"name": "relapse", "type": "time_to_event", "better": "later", "follow_up_days": 730}
RECOVERY = TIME | {"better": "sooner", "follow_up_days": 28, "contact_days": 14}
SCALE = {"type": "ordinal", "levels": [1, 2, 3, 4, 5, 6, 7], "better": "lower", "follow_up_days": 30}
RATE = {"type": "binary", "better": "higher", "follow_up_days": 30}
MEAN = {"type": "continuous", "better": "higher", "follow_up_days": 30}
WEIGHTED = {"policy": {"allocation": "weighted", "exponents": [3]}}
AGE = {"covariates": {"age": {"type": "number", "range": [0, 120]}}, "analysis": {"adjust_for": ["age"]}}
SITES = {"strata": {"centre": [f"c{number}" for number in range(50)]}, "analysis": {"adjust_for": ["centre"]}}
EARLY = {"early_outcome": TIME | {"name": "progression"}}
POCOCK = {"spending": "pocock"}


class Case(NamedTuple):
    arms: int
    size: int
    outcome: dict
    design: dict
    world: dict
    events: int | None = None  # expected


def monthly(arms, ratios=(1, 1, 1, 1)):
    """Exponential times that are known only to the next of twelve visits."""
    quantiles = -np.log((np.arange(2000) + 0.5) / 2000)
    days = [np.ceil(quantiles * 300 / ratio / 60) * 60 for ratio in ratios[:arms]]
    return [{"relapse": np.ones(2000), "relapse_days": each} for each in days]


def medians(arms, days=500, **more):
    return {"truth": [days] * arms, "accrual": 1} | more


def odds(arms, **more):
    return {"truth": [1] * arms, "accrual": 1, "levels": [0.1, 0.2, 0.25, 0.2, 0.1, 0.05, 0.1]} | more


def early(correlation, days=200):
    return medians(4, early_truth=[days] * 4, early_correlation=correlation)


BY_EVENTS = {"schedule": {"counting": "events", "at": [50, 120, 200], "final": 280}}
CASES = {
    "time, two arms": Case(2, 500, TIME, {}, medians(2), 320),
    "time, four arms": Case(4, 600, TIME, {}, medians(4), 380),
    "time, Pocock": Case(3, 600, TIME, {"analysis": POCOCK}, medians(3, 150), 580),
    "time, by events": Case(3, 600, TIME, BY_EVENTS, medians(3, arrivals="random", loss=0.15)),
    "time, twice the events expected": Case(3, 600, TIME, {}, medians(3, 100), 300),
    "time, weighted, drift": Case(4, 600, TIME, WEIGHTED, medians(4, 200, drift=400), 480),
    "time, few events": Case(3, 300, TIME, {}, medians(3, 5000), 29),
    "time, few events, weighted": Case(3, 300, TIME, WEIGHTED, medians(3, 3000), 46),
    "time, small, weighted": Case(2, 60, TIME, WEIGHTED, medians(2, 10, accrual=0.1), 60),
    "time, tied": Case(3, 400, TIME, WEIGHTED, {"data": monthly(3), "accrual": 0.5}, 360),
    "time, visits, weighted": Case(3, 400, TIME, WEIGHTED, medians(3, 120, visit_days=90), 390),
    "time, short, visits": Case(2, 2000, TIME, {}, medians(2, 150, accrual=5, visit_days=90), 1900),
    "recovery, visits": Case(3, 400, RECOVERY, WEIGHTED, medians(3, 10, accrual=5, visit_days=14), 340),
    "time, adjusted": Case(3, 500, TIME, AGE | WEIGHTED, medians(3, 250, correlation=0.8), 430),
    "time, adjusted, Pocock": Case(
        2, 500, TIME, AGE | {"analysis": AGE["analysis"] | POCOCK}, medians(2, 150, correlation=0.9), 480
    ),
    "time, 50 sites": Case(2, 200, TIME, SITES, medians(2, 100, accrual=0.3, correlation=0.5), 200),
    "early, perfect": Case(4, 600, TIME, EARLY | WEIGHTED, early(1), 380),
    "early, useless": Case(4, 600, TIME, EARLY | WEIGHTED, early(0), 380),
    "early rate, perfect": Case(
        4,
        600,
        RATE | {"follow_up_days": 300},
        WEIGHTED | {"early_outcome": RATE | {"name": "response", "follow_up_days": 7}},
        {"truth": [0.4] * 4, "early_truth": [0.4] * 4, "early_correlation": 1, "accrual": 1},
    ),
    "ordinal": Case(4, 400, SCALE, {}, odds(4)),
    "ordinal, weighted, drift": Case(4, 400, SCALE, WEIGHTED, odds(4, drift=1.5)),
    "ordinal, small": Case(2, 40, SCALE, {}, odds(2, accrual=0.1)),
    "ordinal, nearly all at one level": Case(
        3, 300, SCALE, WEIGHTED, odds(3, levels=[0.93, 0.02, 0.01, 0, 0.01, 0.01, 0.02])
    ),
    "ordinal, 20 batches": Case(2, 200, SCALE, {"schedule": {"every": 10}}, odds(2, accrual=0.1)),
    "ordinal, adjusted": Case(3, 300, SCALE, AGE | WEIGHTED, odds(3, correlation=0.7)),
    "ordinal, 50 sites": Case(2, 200, SCALE, SITES, odds(2, correlation=0.5)),
    "rate, adjusted": Case(3, 150, RATE, AGE, {"truth": [0.5] * 3, "correlation": 0.9}),
    "rate, rare, adjusted": Case(3, 600, RATE, AGE | WEIGHTED, {"truth": [0.05] * 3, "correlation": 0.7}),
    "rate, 50 sites": Case(2, 200, RATE, SITES, {"truth": [0.5] * 2, "correlation": 0.5}),
    "mean, adjusted": Case(4, 200, MEAN, AGE | WEIGHTED, {"truth": [0] * 4, "correlation": 0.7, "drift": 1}),
    "mean, skewed, adjusted": Case(
        3, 150, MEAN, AGE, {"truth": [1] * 3, "distribution": "lognormal", "correlation": 0.7}
    ),
    "mean, 50 sites": Case(2, 200, MEAN, SITES, {"truth": [0] * 2, "correlation": 0.5}),
    "mean, 50 useless sites": Case(3, 200, MEAN, SITES | WEIGHTED, {"truth": [0] * 3, "correlation": 0}),
}


def protocol_of(case, control=True):
    arms = [{"id": f"arm{number}"} for number in range(case.arms)]
    protocol = {"id": "case", "arms": arms, "sample_size": case.size, "outcome": case.outcome} | case.design
    analysis = protocol.get("analysis", {})
    if not control:
        return protocol | {"analysis": {name: each for name, each in analysis.items() if name != "spending"}}
    return protocol | {"control": "arm0", "analysis": analysis | {"expected_events": case.events}}


def error_by_control_events(ratios, final, looks, runs, better="later", controls_per_event=1.25):
    """The family-wise error of a trial with fixed shares and evenly spaced looks."""
    size = int(final * controls_per_event * sum(ratios) / ratios[0])
    at = [final * look // looks for look in range(1, looks)]
    design = {
        "arms": [{"id": f"arm{number}", "ratio": ratio} for number, ratio in enumerate(ratios)],
        "policy": {"type": "fixed"},
        "schedule": {"counting": "control_events", "at": at, "final": final},
    }
    protocol = protocol_of(Case(len(ratios), size, TIME | {"better": better}, design, {}))
    world = {"truth": [150] * len(ratios), "accrual": size / 100}
    found = armwise.simulate(protocol, runs=runs, seed=32, compare=False, workers=1, **world)
    return float(found.figures["family_wise_error"].mean)


def with_an_effect(case):
    """The last arm is better by about what such a trial would be planned to find."""
    world, outcome = dict(case.world), case.outcome
    if "data" in world:
        return world | {"data": monthly(case.arms, (*[1] * (case.arms - 1), 0.6))}
    *rest, last = world["truth"]
    better = {
        "time_to_event": last * (1.6 if outcome["better"] == "later" else 0.6),
        "ordinal": 0.4,
        "binary": last + 0.15,
        "continuous": last + 0.5,
    }
    return world | {"truth": [*rest, better[outcome["type"]]]}


def promises(case, runs, seed, **options):
    """By name: a chance that is promised to stay under a limit, and that limit."""

    def simulated(control, world):
        return armwise.simulate(
            protocol_of(case, control), runs=runs, seed=seed, compare=False, **world, **options
        )

    dropped = np.mean([each.mean for each in simulated(False, case.world).by_arm("dropped")])
    alike, apart = (simulated(True, world).figures for world in (case.world, with_an_effect(case)))
    return {
        "risk": (dropped, 0.05),
        "error": (float(alike["family_wise_error"].mean), 0.025),
        "missed, alike": (1 - float(alike["simultaneous_coverage"].mean), 0.05),
        "missed, apart": (1 - float(apart["simultaneous_coverage"].mean), 0.05),
    }


def excess(chance, limit, runs):
    """In standard errors."""
    return (chance - limit) / (limit * (1 - limit) / runs) ** 0.5
