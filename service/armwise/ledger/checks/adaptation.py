"""Entries about looks and the plans that follow from them."""

from datetime import datetime

import numpy as np

from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.checks.redcap import require_pull_before_look
from armwise.ledger.history import LATE, History
from armwise.methods.plan import Plan, RuleName
from armwise.methods.rules import Json
from armwise.trial.allocation import keeps_urns
from armwise.trial.facts import PublishedPlan, TakenLook
from armwise.trial.looks import Look, Occasion, data_for_a_look, plan_from, take_look

# Weights are rounded from floating point, so another machine may round one of them the other way.
# Equal shares need no rounding, and must be exact.
_SHARE_TOLERANCE = 2e-5


def plan_published(history: History, entry: Opened) -> list[PublishedPlan]:
    progress, protocol = history.progress, history.rules.protocol
    if history.owed_plan is None:
        raise Broken("Nothing called for a new plan.")
    (ruled, look), history.owed_plan = history.owed_plan, None
    plan = _recorded_plan(history, entry)
    if ruled and history.sees_arms:
        require(plan.statuses == ruled.statuses, "Its open arms are not those that the rules give.")
    elif progress.plan:
        _check_without_results(history, progress.plan, plan)
    if ruled and history.sees_results:
        alike = np.allclose(plan.shares, ruled.shares, rtol=0, atol=_SHARE_TOLERANCE)
        alike = plan.weights == ruled.weights if max(ruled.weights) <= 1 else alike
        require(alike and _in_use(plan) == _in_use(ruled), "Its shares are not those that the rules give.")
        require(plan.rule == ruled.rule, "Its rule is not the one that the latest look froze.")
    published = PublishedPlan(progress.plan_number + 1, plan, look, entry.at, entry.sequence)
    require_same(entry, records.plan_published(protocol, published), "The plan is misnumbered.")
    if not keeps_urns(progress.plan, plan):
        history.urns.clear()
    progress.plan_number, progress.plan = published.number, plan if history.sees_arms else None
    return [published]


def _recorded_plan(history: History, entry: Opened) -> Plan:
    """What is withheld is filled in with values that nothing relies on."""
    unseen: list[Json] = [{"status": "open", "weight": 1}] * len(history.rules.protocol.arms)
    statuses = tuple(arm["status"] for arm in entry.said("arms", "arms") or unseen)
    weights = tuple(arm["weight"] for arm in entry.said("results", "arms") or unseen)
    require(
        all(type(weight) is int and weight >= 0 for weight in weights), "Its weights are not whole numbers."
    )
    rule = (entry.record.results or {}).get("rule")
    return Plan(statuses, weights, rule and RuleName(**rule))


def _in_use(plan: Plan) -> list[bool]:
    return [weight > 0 for weight in plan.weights]


def _check_without_results(history: History, before: Plan, after: Plan) -> None:
    pairs = zip(before.statuses, after.statuses, strict=True)
    require(all(now == "dropped" for then, now in pairs if then == "dropped"), "It reopens a dropped arm.")
    control = history.rules.protocol.control_index
    require(control is None or after.statuses[control] != "dropped", "It drops the control.")


def _due_snapshot(history: History, entry: Opened) -> tuple[int, int, datetime]:
    """The boundary that was due, and the position and the time at which the data were read for it."""
    details = entry.record.details
    position, as_of = details["position"], datetime.fromisoformat(details["as_of"])
    require(
        history.preconditions_since <= position < entry.sequence,
        "Its snapshot is from another stage of the trial.",
    )
    require(history.time_of(position) <= as_of <= entry.at, "Its snapshot is dated wrongly.")
    require(
        history.time_of(position + 1) >= as_of - LATE, "Its snapshot leaves out entries made long before."
    )
    history.note_any_late_look(entry.at)
    boundary = history.readiness(position, as_of).due
    require(boundary == details["boundary"], "That look was not the one that was due.")
    assert boundary is not None
    require_pull_before_look(history, position)
    return boundary, position, as_of


def _look_again(history: History, boundary: int, position: int, as_of: datetime) -> Look | None:
    progress, rules, roster = history.progress, history.rules, history.enrolled.roster(position)
    assert progress.plan is not None
    occasion = Occasion(progress.looks + 1, boundary, len(roster), progress.plan.suspended)
    state, contexts = history.state_in_force(), history.enrolled.contexts(rules)
    counted = data_for_a_look(state, roster.counted(rules.protocol.outcome, as_of), contexts)
    return take_look(rules, state, counted, occasion) if counted else None


def rule_kept(history: History, entry: Opened) -> None:
    require(history.rules.protocol.looks_only_to_switch, "This trial takes a look at every boundary.")
    boundary, position, as_of = _due_snapshot(history, entry)
    if history.sees_results:
        require(not _look_again(history, boundary, position, as_of), "A switch was due, and was not made.")
    skipped = history.progress.pass_boundary(boundary, with_look=False)
    require_same(entry, records.rule_kept(boundary, skipped, position, as_of), "The boundary is misreported.")
    history.rules_kept += 1


def look_taken(history: History, entry: Opened) -> list[TakenLook]:
    progress, rules = history.progress, history.rules
    boundary, position, as_of = _due_snapshot(history, entry)
    roster = history.enrolled.roster(position)
    suspended = progress.plan.suspended if progress.plan else frozenset()
    look = _look_again(history, boundary, position, as_of) if history.sees_results else Look({}, {}, None)
    if look is None:
        raise Broken("No switch was due.")
    skipped = progress.pass_boundary(boundary)
    taken = TakenLook(
        progress.looks,
        boundary,
        position,
        as_of,
        len(roster),
        look.report,
        look.state,
        look.ending,
        entry.at,
        entry.sequence,
    )
    require_same(
        entry, records.look_taken(taken, skipped), "The look is not what the recorded outcomes give."
    )
    plan = None
    if history.sees_results:
        taken = taken._replace(report=entry.said("results", "report"), state=entry.said("results", "state"))
        history.look, plan = taken, plan_from(rules, taken.state, suspended)
    if rules.protocol.approval == "committee":
        progress.awaiting_committee_since = entry.at
    else:
        history.owe_look_its_plan(plan, look.ending is not None, entry)
    return [taken]


def look_overdue(history: History, entry: Opened) -> None:
    progress, boundary = history.progress, entry.record.details["boundary"]
    waits = {wait.boundary: wait for wait in history.readiness(entry.sequence, entry.at).waits}
    require(
        boundary in waits and entry.at >= waits[boundary].overdue_at, "That look had not waited long enough."
    )
    require_same(entry, records.look_overdue(boundary), "It is not a plain report.")
    progress.overdue_boundary = boundary


def short_data_approved(history: History, entry: Opened) -> None:
    progress = history.progress
    require(progress.look_overdue, "No look was overdue.")
    expected = records.short_data_approved(progress.overdue_boundary, entry.said("results", "reason"))
    require_same(entry, expected, "It approves a look that was not the overdue one.")
    progress.short_data_boundary = progress.overdue_boundary
