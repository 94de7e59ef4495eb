"""What happens to a practice trial's simulated participants, and what their sites would report of it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from armwise.errors import Invalid
from armwise.features.participants.review import Report
from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.model import OutcomeModel
from armwise.protocol import Protocol
from armwise.protocol.outcome import EVENT, EVENT_FREE
from armwise.runtime.context import TrialContext
from armwise.trial.follow_up import FollowUp
from armwise.trial.roster import Roster


def model_of(protocol: Protocol, assumed: Mapping[str, Any], index: int) -> OutcomeModel:
    """Arms are alike on any outcome of which nothing is assumed, and so is an arm that was added since."""
    kind, arms = kind_of(protocol, index), len(protocol.arms)
    given = assumed.get("truth" if index == 0 else "early_truth" if index == protocol.steering_index else "")
    reference = protocol.control_index or 0
    truth = [*given, *[given[reference]] * (arms - len(given))] if given else [kind.usual_truth] * arms
    sd = (assumed.get("sd") if index == 0 else None) or (kind.limits and np.ptp(kind.limits) / 8)
    model = OutcomeModel(
        tuple(truth), (sd,) if sd and "sd" in kind.model_settings else (), reference=reference
    )
    return replace(model, **kind.model_defaults(model, arms))


def require_possible(protocol: Protocol, assumed: Json) -> None:
    if "early_truth" in assumed and not protocol.early_outcome:
        raise Invalid({"early_truth": ["This trial has no early outcome. Leave it out."]})
    if "sd" in assumed and "sd" not in kind_of(protocol).model_settings:
        raise Invalid({"sd": ["This is for a continuous outcome. Leave it out."]})
    for index, name in enumerate(("truth", "early_truth")):
        if name in assumed and len(assumed[name]) != len(protocol.arms):
            raise Invalid({name: [f"Give one for each of the {len(protocol.arms)} arms, in order."]})
        problems = (
            kind_of(protocol, index).truth_problems(model_of(protocol, assumed, index))
            if name in assumed
            else ()
        )
        for _, message in problems:
            raise Invalid({name: [message]})


def reports_due(
    context: TrialContext, roster: Roster, simulated: Mapping[int, str], assumed: Json, index: int
) -> Iterator[Report]:
    """Of one outcome, by now. `simulated` has those participants' ids by sequence.

    Their luck follows from the trial's secret, so it stays the same as the clock moves on.
    """
    protocol, kind = context.protocol, kind_of(context.protocol, index)
    follow_up = FollowUp.of(protocol, roster, context.now, index)
    own = np.isin(np.arange(len(roster)) + 1, list(simulated))
    rows = np.flatnonzero(own & follow_up.awaited & (kind.timed | follow_up.finished))
    # The early outcome shares the main one's luck, as it would in life.
    seed = [*context.secrets[0], 0 if index == protocol.steering_index else index]
    luck = np.random.default_rng(seed).uniform(1e-6, 1 - 1e-6, len(roster))[rows]
    values = kind.values_at(model_of(protocol, assumed, index), luck, roster.arm[rows], np.zeros(len(rows)))
    for row, value in zip(rows.tolist(), values.tolist(), strict=True):
        if not kind.timed:
            low, high = kind.limits or (-np.inf, np.inf)
            yield Report(simulated[row + 1], min(max(round(value, 3), low), high))
            continue
        seen, last = (
            min(round(follow_up.elapsed[row] - 5e-4, 3), kind.follow_up_days),
            follow_up.roster.days[row],
        )
        seen = kind.follow_up_days if follow_up.finished[row] else seen
        # A new truth may not take back a contact that has been reported.
        day = max(round(value, 3), 0 if np.isnan(last) else last + 1e-3)
        if day <= seen:
            yield Report(simulated[row + 1], EVENT, days=day)
        elif seen > 0 and not seen <= last:
            yield Report(simulated[row + 1], EVENT_FREE, days=seen)
