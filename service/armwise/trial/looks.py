"""A live trial's looks and plans, with states and reports as plain JSON."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np

from armwise.methods.numerics.arrays import Flags, Json
from armwise.methods.outcomes.counted import Counted
from armwise.methods.plan import ArmStatus, Plan
from armwise.methods.policies.cache import ParticipantCache
from armwise.methods.policies.interface import Policy, policy_of
from armwise.methods.policies.state import LookContext, PlatformCounts, State
from armwise.methods.randomisers.interface import Randomiser
from armwise.methods.rules import Rules
from armwise.methods.step import take_step
from armwise.protocol import Protocol
from armwise.trial.analysis.closing_stages import close_stages, participants_due
from armwise.trial.look_report import report_look
from armwise.trial.recorded_states import rule_name_in, to_record
from armwise.trial.roster import Roster
from armwise.trial.state import TrialState


@dataclass(frozen=True)
class Look:
    report: Json
    state: Json
    ending: str | None  # why enrolment ends, if it does


def first_state(rules: Rules) -> Json:
    return policy_of(rules).first_state(1).to_json()


def plan_from(rules: Rules, state: Json, suspended: frozenset[int] = frozenset()) -> Plan:
    policy = policy_of(rules)
    standing = _with_every_arm(policy, state)
    statuses: list[ArmStatus] = [
        "dropped" if not remains else "suspended" if arm in suspended else "open"
        for arm, remains in enumerate(standing.remaining[0])
    ]
    shares = policy.shares(standing, _available(rules, suspended))[0]
    return Plan.of(statuses, shares, policy.method, rule_name_in(rules, state), rules.protocol.ratios)


def randomiser_under(rules: Rules, state: Json) -> Randomiser:
    return policy_of(rules).randomiser(State.from_json(state))


def take_look(
    rules: Rules,
    state: Json,
    counted: Counted,
    number: int,
    boundary: int,
    enrolled: int,
    suspended: frozenset[int] = frozenset(),
    ever_suspended: bool = False,
    edition: int | None = None,
    main: Counted | None = None,
    due: Counted | None = None,
) -> Look:
    """`number` counts the looks that ran, from 1. `boundary` jumps when looks are skipped.

    Where `counted` is of an early outcome, `main` is of the one that is tested. `due` is from
    `participants_due`, and without it they are taken to be those counted.

    To repeat a recorded look, give the `edition` of the rules that its entry was written under.
    """
    policy, protocol = policy_of(rules), rules.protocol
    look = LookContext(
        number,
        boundary,
        enrolled,
        counted.outcomes,
        _available(rules, suspended),
        ucb_counts_dropped_arms=edition == 1,
        platform=PlatformCounts.of(
            protocol, counted.has_exclusions, lambda after: counted.among(counted.sequence > after).outcomes
        ),
    )
    summary, snapshot = policy.read(counted)
    stages = close_stages(
        protocol, policy.method, state, due or counted, main or counted, look, ever_suspended
    )
    before = _with_every_arm(policy, state)
    step = take_step(policy, before, summary, look, stages.comparisons, stages.added)
    ending = next((reason for reason, ends in step.endings.items() if ends[0]), None)
    report = report_look(policy, counted, look, step, policy.reasons(summary, step.decision, look), ending)
    model, alerts = policy.findings(summary, before, step.decision)
    if model:
        report |= {"model": model, "alerts": report["alerts"] + alerts}
    after = to_record(rules, before, step.decision.state, number) | stages.record
    return Look({**report, "snapshot": snapshot}, after, ending)


def _with_every_arm(policy: Policy[Any], state: Json) -> State:
    recorded = State.from_json(state)
    return policy.with_added_arms(recorded) if policy.protocol.added else recorded


def _available(rules: Rules, suspended: frozenset[int]) -> Flags:
    return np.array([arm not in suspended for arm in range(len(rules.protocol.arms))])


def look_if_called_for(
    trial: TrialState,
    policy_state: Json,
    roster: Roster,
    cache: ParticipantCache | None,
    boundary: int,
    as_of: datetime,
    edition: int | None = None,
) -> Look | None:
    """At a boundary that is due. None if the policy keeps its rule, and so takes no look."""
    assert trial.plan is not None
    counted, main = counted_at_a_look(trial.protocol, roster, as_of)
    if cache is not None:
        if not cache.calls_for_a_look(State.from_json(policy_state), counted):
            return None
        counted = cache.added_to(counted)
    return take_look(
        trial.rules,
        policy_state,
        counted,
        trial.looks + 1,
        boundary,
        len(roster),
        trial.plan.suspended,
        trial.ever_suspended,
        edition,
        main,
        participants_due(trial.protocol, roster, boundary, as_of),
    )


def counted_at_a_look(protocol: Protocol, roster: Roster, as_of: datetime) -> tuple[Counted, Counted | None]:
    """Of the outcome that steers and, if that is an early one, of the main one too."""
    steering = roster.for_outcome(protocol.steering_index).counted(protocol.steering_outcome, as_of)
    return steering, roster.counted(protocol.outcome, as_of) if protocol.early_outcome else None
