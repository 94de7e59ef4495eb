"""Closing a stage at a look, for the protocol's arms and for each added one."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

import numpy as np

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.monitoring import End, information_at, leaves_a_last_stage, measuring_arm
from armwise.methods.analysis.substudies import AddedComparison, Substudy, ends_closed_arms
from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.state import CLOSED_UNJUDGED, LookContext
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.trial.analysis.staged import Staged
from armwise.trial.analysis.stages import Staging
from armwise.trial.progress.tallies import Tally
from armwise.trial.roster import Roster


class StagesAtALook(NamedTuple):
    record: Json  # the part of the look's state that holds them
    comparisons: Comparisons | None
    added: list[AddedComparison]


def close_stages(
    protocol: Protocol,
    method: Method,
    state: Json,
    scheduled: Counted,
    tested: Counted,
    look: LookContext,
    ever_suspended: bool,
) -> StagesAtALook:
    """`state` is the one that the look starts from, and `tested` is of the main outcome.

    `scheduled` holds the participants or events that the schedule counts.
    """
    staging, left = Staging.of(state), state["dropped_at"]
    if protocol.analysis_obstacle:
        return StagesAtALook({"stages": staging.to_json()}, None, [])
    if ever_suspended or tested.has_exclusions or CLOSED_UNJUDGED in left:
        staging = staging.after_a_suspension(protocol, method)
    own_ends, is_final = ends_closed_arms(protocol, method), protocol.is_final_look(look.boundary)
    untested = [arm for arm, at in enumerate(left) if at > 0 or (at and own_ends)]
    outcomes = tested.outcomes_on(measuring_arm(protocol))
    staging = _with_a_stage(protocol, method, staging, tested, outcomes, look, untested, is_final)
    record: Json = {"stages": staging.to_json()}
    if protocol.control is None:
        return StagesAtALook(record, None, [])
    added, by_arm = [], dict(state.get("added_stages", {}))
    for arm in protocol.added_arms.keys() - untested:
        study = Substudy.of_added_arm(protocol, arm)
        own = Staging.of_added_arm(state, arm, study.after)
        since = study.while_open(tested)
        own = _with_a_stage(study.protocol, method, own, since, study.measured(since), look, [], is_final)
        by_arm[str(arm)] = own.to_json()
        comparisons = Staged.of(study.protocol, method, own, study.compared(tested)).comparisons()
        count = study.measured(study.while_open(scheduled), partial(_as_the_schedule_counts, protocol))
        added.append(AddedComparison.of(protocol, arm, comparisons, count))
    compared = Substudy.of_registered_arms(protocol).compared(tested) if protocol.added else tested
    comparisons = Staged.of(protocol.registered, method, staging, compared).comparisons()
    return StagesAtALook(record | ({"added_stages": by_arm} if by_arm else {}), comparisons, added)


def _with_a_stage(
    protocol: Protocol,
    method: Method,
    staging: Staging,
    counted: Counted,
    outcomes: int,
    look: LookContext,
    untested: list[int],
    is_final: bool,
) -> Staging:
    information = information_at(protocol, method, look.boundary, outcomes)
    if leaves_a_last_stage(protocol, information):
        boundary = look.boundary if protocol.analysis.efficacy else None
        staging = staging.closing(look.number, information, counted, untested, boundary)
    return replace(staging, end=End.BLIND) if is_final else staging


def participants_due(protocol: Protocol, roster: Roster, boundary: int, as_of: datetime) -> Counted | None:
    """Those that a look stands for, with or without an outcome: its boundary's, and any more past follow-up.

    They measure an added arm's progress, so there are none without one, or where events are counted.
    """
    schedule, outcome = protocol.schedule, protocol.steering_outcome
    if schedule.by_events or not protocol.added:
        return None
    due = len(roster) if outcome.timed else roster.followed_up(outcome, as_of)
    if not schedule.by_date:
        controls = roster.randomised & (roster.arm == protocol.control_index)
        tally = Tally(len(roster), controls if schedule.on_the_control else None)
        due = max(due, tally.total_at(protocol.boundaries[boundary - 1]))
    return roster.rows(np.flatnonzero(roster.randomised[:due]) if schedule.on_the_control else np.arange(due))


def _as_the_schedule_counts(protocol: Protocol, own: Counted) -> int:
    own = own.among(own.arm == 0) if protocol.schedule.on_the_control else own
    return own.outcomes if protocol.schedule.by_events else len(own.sequence)
