"""The imbalance between arms that the real randomiser leaves, which virtual trials of alike people lack.

A randomiser that pulls a count back by 1/m of its excess at each draw leaves, after n draws, the variance of
(m/2)·(1 − (1 − 2/m)ⁿ) plain random draws (a first-order autoregression). That is exact for urns with m balls
in all, while no arm runs out. The `memory` m is fitted to the real randomiser's draws.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq

from armwise.methods.numerics.arrays import Floats, ratio
from armwise.methods.plan import Plan
from armwise.methods.policies.interface import policy_of
from armwise.methods.randomisers.draws import arm_at
from armwise.methods.randomisers.interface import Counts, Randomiser
from armwise.methods.rules import Rules
from armwise.planning.simulation.scenario import Scenario
from armwise.planning.simulation.spread import Runs
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant

_DRAWS, _DRAWS_WITHOUT_STRATA = 6000, 1500
_BATCHES, _BATCH_SIZE = 200, 60  # by which the imbalance that a virtual trial has already is measured
_LEAST_MEMORY, _MOST_MEMORY = 2.001, 1e9


def with_imbalance(rules: Rules, scenario: Scenario, runs: Runs, seed: int) -> NDArray[Any]:
    """The number on each arm, by run and arm, each moved by a normal error with the missing variance."""
    protocol, counts = rules.protocol, runs["arm enrolled"]
    if protocol.policy.kind.personalised:  # its virtual trials make every draw
        return counts
    variance = _missing_draws(rules, scenario, runs) * _variance_of_a_draw(protocol, counts)
    return _moved(counts, variance, counts.sum(axis=1, keepdims=True), seed)


def sizes_with_imbalance(rules: Rules, scenario: Scenario, runs: Runs, seed: int) -> NDArray[Any]:
    """By run. Where the control's count ends enrolment, its imbalance decides how many others there are."""
    protocol, sizes = rules.protocol, runs["enrolled"]
    if protocol.policy.kind.personalised or not _counts_controls(protocol):
        return sizes
    share = ratio(runs["arm enrolled"][:, protocol.control_index], sizes)
    variance = _missing_draws(rules, scenario, runs)[:, 0] * ratio(1 - share, share)
    return _moved(sizes, variance * (sizes < protocol.sample_size), protocol.sample_size, seed)


def _counts_controls(protocol: Protocol) -> bool:
    return protocol.schedule.on_the_control and not protocol.schedule.by_events


def _moved(counts: NDArray[Any], variance: Floats, most: NDArray[Any] | int, seed: int) -> NDArray[Any]:
    errors = np.random.default_rng(seed).standard_normal(counts.shape)
    return np.asarray(np.clip((counts + errors * np.sqrt(variance)).round(), 0, most) + 0.0)


def _missing_draws(rules: Rules, scenario: Scenario, runs: Runs) -> Floats:
    """By run, the imbalance that a virtual trial lacks, as a number of plain random draws.

    Balance starts afresh whenever the shares change. Those periods are taken to be equally long, and strata
    equally common, since both leave the most imbalance.
    """
    protocol, policy = rules.protocol, policy_of(rules)
    design = _Design(protocol.digest(), policy.randomiser(policy.first_state(1)))
    size = runs["arm enrolled"].sum(axis=1, keepdims=True)
    periods = 1 + len(scenario.timetable) + runs["share changes"][:, None]
    draws: Floats = periods * _unbalanced_draws(_memory(design), size / periods)
    return draws if scenario.by_participant(protocol) else np.maximum(draws - _in_a_first_batch(design), 0)


def _unbalanced_draws(memory: float, draws: NDArray[Any]) -> Floats:
    return np.asarray(-memory / 2 * np.expm1(draws * np.log1p(-2 / memory)))


def _variance_of_a_draw(protocol: Protocol, counts: NDArray[Any]) -> Floats:
    """Where the control's count ends enrolment, the other arms take on its imbalance."""
    size = counts.sum(axis=1, keepdims=True)
    shares = ratio(counts, size)
    variance = shares * (1 - shares)
    if _counts_controls(protocol):
        control = [protocol.control_index or 0]
        against_it = shares * (1 + ratio(shares, shares[:, control]))
        against_it[:, control] = 0
        variance = np.where(size < protocol.sample_size, against_it, variance)
    return np.asarray(variance)


@dataclass(frozen=True)
class _Design:
    digest: str
    randomiser: Randomiser = field(compare=False)

    @property
    def plan(self) -> Plan:
        ratios = self.randomiser.protocol.ratios
        shares = np.divide(ratios, sum(ratios))
        return Plan.of(["open"] * len(ratios), shares, self.randomiser.method, ratios=ratios)

    @property
    def variance_of_a_draw(self) -> float:
        """Summed over the arms."""
        return 1 - sum(share**2 for share in self.plan.shares)


@lru_cache(maxsize=64)
def _memory(design: _Design) -> float:
    """At which the squared imbalance, averaged along a trial, is that of the real draws."""
    protocol, chance = design.randomiser.protocol, Random(0)
    draws = _DRAWS if protocol.strata or protocol.stratify_by_site else _DRAWS_WITHOUT_STRATA
    size = min(protocol.sample_size, draws)
    squares = [list(_squared_imbalance(design, size, chance)) for _ in range(draws // size)]
    found = np.mean(squares) / design.variance_of_a_draw

    def excess(memory: float) -> float:
        return float(_unbalanced_draws(memory, np.arange(1, size + 1)).mean() - found)

    if excess(_LEAST_MEMORY) >= 0:
        return _LEAST_MEMORY
    return _MOST_MEMORY if excess(_MOST_MEMORY) <= 0 else float(brentq(excess, _LEAST_MEMORY, _MOST_MEMORY))


def _squared_imbalance(design: _Design, size: int, chance: Random) -> Iterator[float]:
    """After each draw of one trial, summed over the arms.

    Participants who each have one set of counts are balanced apart from the rest. The squares of such groups
    add, which is far more precise than squaring their total.
    """
    randomiser, plan, counts = design.randomiser, design.plan, Counts()
    protocol, shares, total = randomiser.protocol, np.array(plan.shares), 0.0
    excesses: dict[str, Floats] = defaultdict(lambda: np.zeros(len(shares)))
    steps = np.eye(len(shares)) - shares
    for _ in range(size):
        strata = {name: chance.choice(levels) for name, levels in sorted(protocol.strata.items())}
        who = Participant("", chance.choice(protocol.sites) if protocol.sites else None, strata)
        weights = randomiser.weights(plan, who, plan.open_arms, counts).or_those_of(plan)
        arm, virtual_arm = weights.choice(partial(arm_at, chance.getrandbits(62), 62))
        randomiser.count(plan, who, arm, counts, virtual_arm)
        keys = randomiser.keys(who)
        excess = excesses[keys[0] if len(keys) == 1 else ""]
        total -= float(excess @ excess)
        excess += steps[arm]
        total += float(excess @ excess)
        yield total


@lru_cache(maxsize=64)
def _in_a_first_batch(design: _Design) -> float:
    """As a number of plain random draws."""
    draw = design.randomiser.batch_draw(np.random.default_rng(0), _BATCHES)
    counts = draw(np.tile(design.plan.shares, (_BATCHES, 1)), 0, _BATCH_SIZE)
    return float(counts.var(axis=0).sum() / design.variance_of_a_draw)
