"""Trials whose arms have equal means and long tails, shared by tests and benchmarks."""

from dataclasses import replace

import numpy as np
from scipy import optimize, special, stats

from armwise.methods.analysis.monitoring import End
from armwise.methods.analysis.ranking import Ranking
from armwise.methods.policies.interface import freeze, policy_of
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.scenario import load_scenario
from armwise.planning.simulation.stages import Stages
from armwise.planning.simulation.timeline import lay_out
from armwise.planning.simulation.trials import Trials
from armwise.protocol import load_protocol
from tests.support.virtual import design

_QUANTILES = (np.arange(20_000) + 0.5) / 20_000


def population(shape, variation, shift=0):
    """With a mean of exactly 1 + shift, and this coefficient of variation before the shift."""
    if shape == "lognormal":
        law = stats.lognorm(np.sqrt(np.log1p(variation**2)))
    elif shape == "gamma":
        law = stats.gamma(variation**-2)
    else:

        def excess(k):
            return special.gamma(1 + 2 / k) / special.gamma(1 + 1 / k) ** 2 - 1 - variation**2

        law = stats.weibull_min(optimize.brentq(excess, 0.2, 200))
    values = law.ppf(_QUANTILES)
    return values / values.mean() + shift


def rates_with_a_long_tail(shape, variations, size, runs, seed=0, shift=0, **changes):
    """The first arm has the longest tail. As a control, how often it is beaten. Without one, how often it is
    dropped, and how often it is ruled out as the best.
    """
    data = [population(shape, each, shift) for each in variations]
    controlled = design(len(data), size, "continuous", **changes)
    with_control = _run(load_protocol(controlled), data, runs, seed)
    del controlled["control"]
    without = _run(protocol := load_protocol(controlled | {"analysis": {}}), data, runs, seed)
    seen = without.stages.comparisons
    ranking = Ranking(protocol, seen.method, seen.information, seen.stages, End.BLIND)
    return {
        "error": float(with_control.stages.comparisons.rejected().any(axis=0).mean()),
        "dropped": float(1 - without.state.remaining[:, 0].mean()),
        "ruled_out": float(1 - ranking.could_be_best()[0].mean()),
    }


def counts_and_scores():
    """A control and a better arm, for a trial of 200 in which lower is better. The last has no zeros."""
    laws = {
        "Poisson": (stats.poisson(1), stats.poisson(0.63)),
        "negative binomial": (stats.nbinom(1, 1 / 2.5), stats.nbinom(1, 1 / 1.9)),
        "exponential": (stats.expon(), stats.expon(scale=0.67)),
    }
    return {name: [law.ppf(_QUANTILES) for law in pair] for name, pair in laws.items()}


def plain_power(lower, higher, each, runs):
    """Of a fixed trial with one Welch test."""
    samples = (
        np.random.default_rng(seed).choice(arm, (runs, each)) for seed, arm in enumerate((lower, higher))
    )
    return (stats.ttest_ind(*samples, axis=1, equal_var=False, alternative="less").pvalue < 0.025).mean()


def _run(protocol, data, runs, seed):
    world = load_scenario(protocol, {"truth": None}, data)
    timeline, outcomes = lay_out(protocol, world), Outcomes(protocol, world)
    trials = Trials(policy_of(freeze(protocol)), timeline, outcomes, np.random.default_rng(seed), runs)
    if protocol.control is None:
        # The simulator keeps stages only against a control. This one never stops a trial.
        nothing = trials.policy.outcome.cells_type.empty(np.zeros((runs, len(data))))
        trials.stages = Stages(policy_of(freeze(replace(protocol, control="arm0"))), nothing)
    for number, at in enumerate(timeline.looks, 1):
        trials.enrol(at)
        trials.look(number, at)
    trials.finish(timeline.end)
    return trials
