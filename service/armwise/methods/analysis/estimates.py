"""Each arm's difference from the control, from that arm and its controls alone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from armwise.methods.analysis.efficacy import Spending, spending_bounds, stopping_bias
from armwise.methods.analysis.monitoring import Monitoring
from armwise.methods.numerics.arrays import Floats, ratio
from armwise.methods.outcomes.interface import null_difference
from armwise.methods.outcomes.stages import Contrast, Stage
from armwise.protocol import Protocol


class Estimates(NamedTuple):
    """By arm and replicate. NaN for an arm that has none."""

    raw: Floats
    error: Floats  # the raw one's standard error
    corrected: Floats  # for the arm's own course
    own_variance: Floats  # the part of the raw one's that no other arm's shares


def estimate_differences(
    stages: Sequence[Stage[Any]],
    contrasts: Sequence[Contrast],
    monitoring: Monitoring,
    protocol: Protocol,
) -> Estimates:
    """The raw estimate weights each stage by its size, which favours the stages that followed good luck.

    Where the score with frozen weights is zero has no such bias, but varies more. The corrected estimate is
    midway between the two, less the bias that the arm's own bounds give an effect of that size (Whitehead).
    """
    parts, variance = stages[0].linearised(stages, contrasts)
    weight = np.sum([part.weight for part in parts], axis=0)
    weight = np.where(weight > 0, weight, np.nan)
    raw = np.sum([part.score for part in parts], axis=0) / weight
    error = np.sqrt(variance / weight)
    shared = np.sum([part.reference_load for part in parts], axis=0) / weight**2

    score = slope = reached = np.zeros(1)
    for contrast, part, information in zip(contrasts, parts, monitoring.reached, strict=True):
        scale = contrast.scale(information - reached)
        score, slope = score + scale * part.score, slope + scale * part.weight
        reached = np.where(contrast.weight > 0, information, reached)
    corrected = (raw + score / np.where(slope > 0, slope, np.nan)) / 2
    unit, looks = np.nan_to_num(error * np.sqrt(reached)), looks_for_bias(monitoring)
    if len(looks) > 1:
        by_effect = stopping_bias(_ceilings(protocol, looks), looks, _floors(protocol, looks))
        from_the_null = ratio((corrected - null_difference(protocol)) * (unit > 0), unit)
        corrected -= unit * np.interp(from_the_null, *by_effect, left=0, right=0)
    corrected = np.where(corrected * raw < 0, 0, corrected)  # harm is never shown as benefit, or the reverse
    return Estimates(raw, error, corrected, variance * (1 / weight - np.fmin.reduce(shared, axis=0)))


def looks_for_bias(monitoring: Monitoring) -> tuple[float, ...]:
    return (*(each for each in monitoring.planned[:-1] if each < 1), 1.0)


def _ceilings(protocol: Protocol, looks: tuple[float, ...]) -> tuple[float, ...]:
    """By look, the z at which an arm leaves for efficacy."""
    settings = protocol.analysis
    if settings.efficacy:
        listed = [bound or np.inf for bound in settings.efficacy[:-1]]
        return tuple([*listed, *[np.inf] * len(looks)][: len(looks)])
    sharing = 1 if settings.pairwise else len(protocol.arms) - 1
    return spending_bounds(Spending(settings.spending, settings.alpha / sharing), looks)


def _floors(protocol: Protocol, looks: tuple[float, ...]) -> tuple[float, ...]:
    """By look, the z below which an arm leaves: for futility, or for trailing the control.

    A policy's own bound is all but constant, so Pocock-type spending of one rival's risk stands in for it.
    Where an early outcome decides who leaves, the main one has no such bound.
    """
    if protocol.early_outcome:
        return (-np.inf,) * len(looks)
    bounds = (protocol.analysis.futility_at(look, number) for number, look in enumerate(looks, 1))
    floors = [-np.inf if bound is None else bound for bound in bounds]
    if protocol.policy.kind.spends_risk:
        risk = protocol.policy.risk
        trailing = spending_bounds(Spending("pocock", risk / (len(protocol.arms) - 1)), looks)
        floors = [max(floor, -bound) for floor, bound in zip(floors, trailing, strict=True)]
    return tuple(floors)
