"""The efficacy bounds that a design expects to use."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.monitoring import End, adds_a_stage, information_at, planned_information
from armwise.methods.numerics.arrays import finite
from armwise.methods.rules import Rules
from armwise.methods.versions import method_numbered
from armwise.planning.simulation.figures import Figures
from armwise.planning.simulation.scenario import Scenario
from armwise.planning.simulation.timeline import Timeline, missing_among
from armwise.protocol import Protocol


class Information(NamedTuple):
    fractions: list[float]  # at each boundary, the last included. A look that makes no test has 0.
    end: End | None  # as `bounds_at` takes it
    measured: bool = True  # otherwise the last fractions are evenly spaced, for want of trials that got there


def bounds_at(
    rules: Rules, fractions: Sequence[float], end: End | None = None, exclusions: bool = False
) -> list[float | None]:
    """For each of these fractions of the information. None where no test is made."""
    protocol, stages = rules.protocol, tuple(sorted(set(fractions) - {0}))
    if protocol.analysis.efficacy:
        return list(protocol.analysis.efficacy)
    comparisons = comparisons_for(
        protocol.registered, method_numbered(rules.method), end, 0 if exclusions else None
    )
    bounds = dict(zip(stages, map(finite, replace(comparisons, information=stages).bounds), strict=True))
    return [bounds.pop(fraction, None) for fraction in fractions]


def planned_end(protocol: Protocol) -> End | None:
    """Events have no last count, so only an end that is named spends all the alpha that is left."""
    return End.BLIND if protocol.outcome.timed else None


def simulated_information(
    rules: Rules, scenario: Scenario, timeline: Timeline, figures: Figures
) -> Information:
    """Where a fraction depends on how many outcomes a look has, it is the mean of the trials that took it."""
    protocol, method = rules.protocol, method_numbered(rules.method)
    if "ran at 1" in figures and (
        protocol.outcome.timed or protocol.early_outcome or protocol.schedule.final
    ):
        counts = {
            stop.boundary: round(float(figures[f"tested at {number}"].mean / ran))
            for number, stop in enumerate(timeline.looks, 1)
            if (ran := figures[f"ran at {number}"].mean)
        }
        last = len(timeline.looks) + 1 if protocol.schedule.by_date else len(rules.boundaries)
        if ran := figures["ran at the end"].mean:
            counts[last] = round(float(figures["tested at the end"].mean / ran))
        fractions = [
            information_at(protocol, method, number, counts.get(number, 0)) for number in range(1, last + 1)
        ]
        return _rising(protocol, fractions, max(counts, default=0))
    outcomes = list(protocol.boundaries[:-1])
    if protocol.schedule.by_date:
        outcomes = [at.followed_up - missing_among(scenario, at.followed_up) for at in timeline.looks]
    looks = [information_at(protocol, method, number, count) for number, count in enumerate(outcomes, 1)]
    return Information([*looks, 1.0], planned_end(protocol))


def _rising(protocol: Protocol, fractions: list[float], analyses_run: int) -> Information:
    """The analyses that no trial reached, and an end that adds nothing, are spaced evenly up to the plan."""
    known: list[float] = []
    for fraction in fractions[:analyses_run]:
        known.append(fraction if adds_a_stage(fraction, known) else 0)
    if len(known) == len(fractions):
        if known[-1]:
            return Information(known, End.BLIND)
        known.pop()
    reached = max(known, default=0)
    whole = planned_information(protocol, (reached,))[-1]
    rest = np.linspace(reached, whole, len(fractions) - len(known) + 1)[1:].tolist()
    return Information([*known, *rest], End.BLIND, measured=False)
