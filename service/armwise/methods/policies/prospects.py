"""Whether elimination could drop an arm at all. From a formula, so that registration need not wait."""

import math
from statistics import NormalDist

import numpy as np

from armwise.methods.outcomes.interface import steering_kind
from armwise.methods.policies.hoeffding import hoeffding_constant
from armwise.methods.policies.spending import spend
from armwise.methods.policies.state import LookContext
from armwise.methods.versions import current_method
from armwise.protocol import Protocol

HARDLY_EVER = 0.1


_LATE = 0.9


# Comparisons share data, so n of them spend risk like about n to this power of independent ones.
_OVERLAP = 0.8


_NORMAL = NormalDist()


def dropping_warnings(protocol: Protocol) -> list[str]:
    """Each says why the design could hardly ever drop an arm, and what to change."""
    size, by_date = protocol.sample_size, protocol.schedule.by_date
    if not by_date and len(protocol.boundaries) == 1:
        return [
            "This design has no interim look, so it can never drop an arm. Give the schedule more batches, "
            f"each of at least {protocol.smallest_batch} participants."
        ]
    found = []
    if not by_date and protocol.boundaries[0] > _LATE * size:
        found.append(
            f"The first look comes after {protocol.boundaries[0]:,} of the {size:,} participants, so "
            "dropping an arm would spare hardly anyone. Add an earlier boundary."
        )
    chance = chance_of_dropping(protocol)
    if chance is not None and chance < HARDLY_EVER:
        gap = steering_kind(protocol).wording.clear_gap
        found.append(
            f"This design could hardly ever drop an arm: one that is worse by {gap} would be dropped in "
            f"fewer than 1 trial in {1 / HARDLY_EVER:.0f}. {_advice(protocol)}"
        )
    return found


def chance_of_dropping(protocol: Protocol) -> float | None:
    """Roughly, for a clearly worse arm at the last look. None where the outcome's spread is unknown."""
    arms, schedule, outcome = len(protocol.arms), protocol.schedule, steering_kind(protocol)
    # Dates promise no counts, so a calendar gets the benefit of the doubt.
    outcomes = protocol.sample_size if schedule.by_date else protocol.boundaries[-2]
    if protocol.policy.rule == "calibrated":
        bound = _calibrated_bound(protocol, outcomes)
    elif outcome.limits is None:
        return None
    else:
        sd = outcome.span / outcome.sds_between_limits
        bound = hoeffding_constant(protocol) * math.sqrt(math.log(arms * protocol.sample_size) / 2) / sd
    # Of the two largest arms, which are the easiest to tell apart.
    variance = sum(sum(protocol.ratios) / ratio for ratio in sorted(protocol.ratios)[-2:]) / outcomes
    return _NORMAL.cdf(outcome.clear_gap / math.sqrt(variance) - bound)


def _calibrated_bound(protocol: Protocol, outcomes: int) -> float:
    """The rule's own bound for the last look, given a guess at its risk in place of the slow calibration."""
    schedule, arms = protocol.schedule, len(protocol.arms)
    looks = len(schedule.at) if schedule.by_date else len(protocol.boundaries) - 1
    risk = protocol.policy.risk / (looks * (arms - 1)) ** _OVERLAP
    constants = {"pair_risk": risk, "spent_by_boundary": [risk] * looks}
    return spend(
        protocol,
        current_method(),
        constants,
        {},
        LookContext(looks, looks, outcomes, outcomes, np.ones(arms, dtype=bool)),
    )[0]


def _advice(protocol: Protocol) -> str:
    if protocol.policy.rule == "textbook":
        return "The textbook threshold is very wide at this size. Set policy.rule to calibrated."
    changes = ["enrol more participants"]
    if not protocol.schedule.by_date and protocol.boundaries[-2] < protocol.sample_size / 2:
        changes.insert(0, "add a later boundary")
    if len(protocol.arms) > 2:
        changes.append("compare fewer arms")
    if protocol.policy.allocation == "equal" and not protocol.randomising.kind.needs_fixed_shares:
        changes.append("set policy.allocation to weighted, which favours the leaders without dropping any")
    return f"{', or '.join(changes).capitalize()}."
