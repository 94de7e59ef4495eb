"""A live trial's looks and plans, with states and reports as plain JSON."""

import math
from dataclasses import dataclass

import numpy as np

from armwise.methods.analysis.comparisons import information_at
from armwise.methods.numerics.arrays import Flags
from armwise.methods.outcomes.counted import Counted
from armwise.methods.plan import ArmStatus, Plan
from armwise.methods.policies.interface import LookContext, State
from armwise.methods.policies.registry import policy_class
from armwise.methods.rules import Json, Rules
from armwise.methods.step import METHOD, policy_of, take_step
from armwise.protocol import Protocol
from armwise.trial.contexts import Contexts
from armwise.trial.covariate_rule import name_of_rule
from armwise.trial.look_report import report_look
from armwise.trial.stages import Staged, Staging

_WEIGHT_OF_AN_EQUAL_SHARE = 100_000


@dataclass(frozen=True)
class Occasion:
    number: int  # of the looks that ran, from 1
    boundary: int  # this look's boundary, from 1; it jumps when looks are skipped
    enrolled: int
    suspended: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Look:
    report: Json
    state: Json
    ending: str | None  # why enrolment ends, if it does


def freeze(protocol: Protocol) -> Rules:
    return Rules(protocol, METHOD, protocol.boundaries, policy_class(protocol).calibrate(protocol))


def first_state(rules: Rules) -> Json:
    return policy_of(rules).first_state(1).to_json()


def plan_from(rules: Rules, state: Json, suspended: frozenset[int] = frozenset()) -> Plan:
    """Weights have no common factor. If every remaining arm is suspended, all are zero."""
    standing = State.from_json(state)
    statuses: list[ArmStatus] = [
        "dropped" if not remains else "suspended" if arm in suspended else "open"
        for arm, remains in enumerate(standing.remaining[0])
    ]
    shares = policy_of(rules).shares(standing, _available(rules, suspended))[0]
    # Rounding all of them down keeps the equal part and a control's share from falling short.
    whole = _WEIGHT_OF_AN_EQUAL_SHARE * statuses.count("open")
    weights = [math.floor(share * whole + 1e-6) for share in shares]
    factor = math.gcd(*weights) or 1
    rule = name_of_rule(standing) if rules.protocol.policy.by_covariates else None
    return Plan(tuple(statuses), tuple(weight // factor for weight in weights), rule)


def data_for_a_look(state: Json, counted: Counted, contexts: Contexts | None) -> Counted | None:
    """At a boundary that is due. None if a rarely switching policy keeps its rule, and so takes no look."""
    if contexts is None:
        return counted
    return contexts.added_to(counted) if contexts.call_for_a_look(state, counted) else None


def take_look(rules: Rules, state: Json, counted: Counted, occasion: Occasion) -> Look:
    policy = policy_of(rules)
    available = _available(rules, occasion.suspended)
    moment = LookContext(occasion.number, occasion.boundary, occasion.enrolled, len(counted.value), available)
    summary, snapshot = policy.read(counted)
    protocol, staging, comparisons = rules.protocol, Staging.of(state), None
    if not protocol.analysis_obstacle:
        information = information_at(protocol, moment.boundary, moment.outcomes)
        dropped = np.flatnonzero(state["dropped_at"]).tolist()
        staging = staging.closing(moment.number, information, counted.sequence, dropped)
        if protocol.control is not None:
            staged = Staged.of(protocol, staging, counted).at_decision(staging, policy.arms)
            comparisons = staged.comparisons(protocol, staging)
    before = State.from_json(state)
    step = take_step(policy, before, summary, moment, comparisons)
    ending = next((reason for reason, ends in step.endings.items() if ends[0]), None)
    reasons = policy.reasons(summary, step.decision, moment)
    report = report_look(protocol, counted, moment, step, reasons, ending)
    model, alerts = policy.findings(summary, before, step.decision)
    if model:
        report |= {"model": model, "alerts": report["alerts"] + alerts}
    after = step.decision.state.to_json() | {"stages": staging.to_json()}
    return Look({**report, "snapshot": snapshot}, after, ending)


def _available(rules: Rules, suspended: frozenset[int]) -> Flags:
    return np.array([arm not in suspended for arm in range(len(rules.protocol.arms))])
