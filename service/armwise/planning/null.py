"""The scenario in which no arm works, where a design's type I error is measured."""

from dataclasses import replace

import numpy as np
from scipy.optimize import brentq

from armwise.methods.outcomes.interface import kind_of, null_difference
from armwise.planning.search.evaluator import keywords
from armwise.planning.simulation import Scenario, Simulation, simulate
from armwise.planning.simulation.outcomes import NO_MORE_THAN_ROUNDING, working_arms
from armwise.protocol import Protocol

_WIDEST_SEARCH = 60  # doublings


def under_the_null(like: Simulation, workers: int | None, runs: int) -> Simulation | None:
    if (scenario := null_scenario(like.protocol, like.scenario)) is None:
        return None
    return simulate(like.protocol, runs=runs, seed=like.seed, workers=workers, **keywords(scenario))


def null_scenario(protocol: Protocol, scenario: Scenario) -> Scenario | None:
    """Every arm is like the control, or the first arm if there is none. Under a margin it is just on it.

    None where no such scenario can be made: real outcomes cannot be moved to a margin, and nor can a rate
    that would leave 0 to 1.
    """
    like, arms = protocol.control_index or 0, len(protocol.arms)
    alike = replace(
        scenario.like_one_arm(protocol, like),
        effects={name: [slopes[like]] * arms for name, slopes in scenario.effects.items()},
        means=[[own[like]] * arms for own in scenario.means],
    )
    if not protocol.analysis.margin:
        return alike
    # Hazards that part only after a delay have no one ratio to put on the margin.
    return None if scenario.data else _on_the_margin(protocol, replace(alike, delay_days=None), like)


def _on_the_margin(protocol: Protocol, alike: Scenario, control: int) -> Scenario | None:
    kind, start = kind_of(protocol), alike.truth[control]

    def moved(steps: float) -> Scenario:
        """By this much toward worse, in logs where the arms are compared by a ratio."""
        worse = -kind.sign * steps
        truth = start * float(np.exp(worse)) if kind.wording.log_scale else start + worse
        return replace(
            alike, truth=tuple(start if arm == control else truth for arm in range(len(alike.truth)))
        )

    def above_the_margin(steps: float) -> float:
        means = kind.true_means(moved(steps))
        return float(means[control - 1] - means[control] - null_difference(protocol))

    reaches = (-null_difference(protocol) * 2.0**doubling for doubling in range(_WIDEST_SEARCH))
    far = next(steps for steps in reaches if above_the_margin(steps) <= 0)
    steps = brentq(above_the_margin, 0, far, xtol=1e-15, rtol=1e-15)
    found = moved(steps if above_the_margin(steps) <= NO_MORE_THAN_ROUNDING else steps * (1 + 1e-6))
    return None if any(kind.truth_problems(found)) or working_arms(protocol, found) else found
