"""Trying candidate protocols in the user's scenarios."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from itertools import count
from statistics import fmean
from typing import Any

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats
from armwise.planning.effort import steps_in_a_run
from armwise.planning.search.goals import Goal
from armwise.planning.simulation import Estimate, Scenario, Simulation, simulate
from armwise.planning.simulation.regret import gaps_to_best
from armwise.protocol import Protocol

_MORE_FOR_PARTICIPANTS = 12  # such runs are far slower, and a goal needs about as many of them


def keywords(scenario: Scenario) -> Mapping[str, Any]:
    """What makes `simulate` load this scenario again."""
    derived = dict.fromkeys(("population", "early", "rows", "data_days", "reference", "platform"))
    derived |= {"truth": None} if scenario.data or scenario.means else {}
    given = {
        name: value for name, value in vars(scenario).items() if name not in ("defaults", *scenario.defaults)
    }
    return given | derived | {"data": [each.given for each in scenario.rows] or None}


def among_equals(
    protocol: Protocol, scenario: Scenario, runs: int, seed: int, workers: int | None = None
) -> Simulation:
    """Every arm is as good as the best, which is when one is likeliest to be dropped wrongly."""
    best = int(gaps_to_best(protocol, scenario).argmin())
    alike = scenario.like_one_arm(protocol, best)
    # Dropping an arm that is no better is the purpose of futility and of `keep_best`, not a risk.
    analysis = replace(protocol.analysis, futility=None, futility_from=None)
    policy = replace(
        protocol.policy, own={name: own for name, own in protocol.policy.own.items() if name != "keep_best"}
    )
    return _simulate(replace(protocol, analysis=analysis, policy=policy), alike, runs, seed, workers)


def risk_shown(simulation: Simulation) -> Estimate:
    """Among equals, the chance of dropping the arm that is dropped most often."""
    return max(simulation.by_arm("dropped"))


@dataclass(frozen=True)
class Tried:
    protocol: Protocol
    simulations: Sequence[Simulation]  # by scenario

    @property
    def regret(self) -> float:
        return fmean(simulation.regret.mean for simulation in self.simulations)

    def chances(self, goals: Sequence[Goal]) -> Floats:
        """By goal and scenario. A goal is sure to be met where it does not apply."""
        measured = [[goal.measured(each).mean for each in self.simulations] for goal in goals]
        return np.where(self.applies(goals), measured, 1.0)

    def applies(self, goals: Sequence[Goal]) -> Flags:
        """By goal and scenario."""
        return np.array(
            [[goal.applies(self.protocol, each.scenario) for each in self.simulations] for goal in goals]
        )


class CandidateEvaluator:
    """Each call draws random numbers that no earlier call has used."""

    def __init__(
        self, scenarios: Sequence[Scenario], seed: int, pool: Executor, on_trial: Callable[[], object]
    ) -> None:
        self.scenarios, self._pool, self._on_trial = scenarios, pool, on_trial
        self.random = np.random.default_rng(seed)
        self._seeds = count(int(self.random.integers(2**48)))
        self.tried: set[str] = set()

    def runs_for(self, protocol: Protocol, steps: float, least: int, most: int) -> int:
        """As many as that much work pays for, over all the scenarios."""
        each = sum(steps_in_a_run(protocol, scenario) for scenario in self.scenarios)
        steps *= _MORE_FOR_PARTICIPANTS if self.scenarios[0].by_participant(protocol) else 1
        return int(min(max(steps / each, least), most))

    def run(self, protocols: Iterable[Protocol], runs: int) -> list[Tried]:
        def run_one(protocol: Protocol, seed: int) -> Tried:
            return Tried(protocol, [_simulate(protocol, each, runs, seed, 1) for each in self.scenarios])

        results = []
        for tried in self._pool.map(run_one, protocols, self._seeds):
            self.tried.add(tried.protocol.digest())
            self._on_trial()
            results.append(tried)
        return results

    def run_alone(self, protocol: Protocol, runs: int) -> Tried:
        seed = next(self._seeds)
        self._on_trial()
        return Tried(protocol, [_simulate(protocol, scenario, runs, seed) for scenario in self.scenarios])

    def risk(self, protocol: Protocol, runs: int) -> Estimate:
        return max(
            risk_shown(among_equals(protocol, each, runs, next(self._seeds))) for each in self.scenarios
        )


def _simulate(
    protocol: Protocol, scenario: Scenario, runs: int, seed: int, workers: int | None = None
) -> Simulation:
    return simulate(protocol, runs=runs, seed=seed, compare=False, workers=workers, **keywords(scenario))
