"""Entries about looks and the plans that follow from them."""

from collections.abc import Sequence
from datetime import datetime

import numpy as np

from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.checks.redcap import require_pull_before_look
from armwise.ledger.history import LATE, History
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan, RuleName
from armwise.trial import events
from armwise.trial.facts import Fact
from armwise.trial.follow_up import contacted_for_looks
from armwise.trial.looks import Look, look_if_called_for
from armwise.trial.progress.due import readiness
from armwise.trial.recorded_states import whole_state

# Weights are rounded from floating point, so another machine may round one of them the other way.
# Shares in the protocol's ratios need no rounding, and must be exact.
_SHARE_TOLERANCE = 2e-5


def plan_published(history: History, entry: Opened) -> Sequence[Fact]:
    if not isinstance(due := history.due, events.PlanPublished):
        raise Broken("Nothing called for a new plan.")
    before, ruled, plan = history.state.plan, due.plan, _recorded_plan(history, entry)
    if ruled and history.sees_arms:
        require(plan.statuses == ruled.statuses, "Its open arms are not those that the rules give.")
    elif before:
        reopening = history.previous and history.previous.record.action == records.REOPENED
        earlier = history.plan_before_look if reopening else None
        _check_without_results(history, earlier or before, plan)
    if due.look:
        history.plan_before_look = before
    if ruled and history.sees_results:
        alike = np.allclose(plan.shares, ruled.shares, rtol=0, atol=_SHARE_TOLERANCE)
        alike = plan.weights == ruled.weights if ruled.is_in(history.state.protocol.ratios) else alike
        require(alike and _in_use(plan) == _in_use(ruled), "Its shares are not those that the rules give.")
        require(plan.rule == ruled.rule, "Its rule is not the one that the latest look froze.")
    if history.counts and before and not history.randomiser(plan).keeps_counts(before, plan):
        history.counts.clear()
    event = events.PlanPublished(plan if history.sees_arms else None, due.look)
    return history.apply(entry, event, "The plan is misnumbered.")


def _recorded_plan(history: History, entry: Opened) -> Plan:
    """What is withheld is filled in with values that nothing relies on."""
    unseen: list[Json] = [{"status": "open", "weight": 1}] * len(history.state.arms)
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
    pairs, closed = (
        zip(before.statuses, after.statuses, strict=False),
        history.state.amendments.platform.closed,
    )
    require(all(after.statuses[each.arm] == "dropped" for each in closed), "It has an arm that was closed.")
    require(all(now == "dropped" for then, now in pairs if then == "dropped"), "It reopens a dropped arm.")
    control = history.state.protocol.control_index
    require(control is None or after.statuses[control] != "dropped", "It drops the control.")


def can_tell_what_is_due(history: History) -> bool:
    """Events, and the days of contacts, are withheld with the results."""
    if controls_are_withheld(history):
        return False
    return history.sees_results or not contacted_for_looks(history.state.protocol)


def controls_are_withheld(history: History) -> bool:
    return history.state.counts_controls and not history.sees_assignments


def _could_be_reached(history: History, boundary: int, position: int, at: datetime) -> bool:
    state = history.state
    if final := state.final_boundary:
        return state.may_look and state.boundaries_passed < boundary <= final.number
    if controls_are_withheld(history):
        return state.may_look and boundary in state.boundaries_reached(at)
    return any(wait.boundary == boundary for wait in history.readiness(position, at).waits)


def _due_snapshot(history: History, entry: Opened) -> tuple[int, events.Snapshot]:
    """The boundary that was due, and the data that were read for it."""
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
    boundary = details["boundary"]
    if can_tell_what_is_due(history):
        was_due = boundary == history.readiness(position, as_of).due
    else:
        was_due = _could_be_reached(history, boundary, position, as_of)
    require(was_due and type(boundary) is int, "That look was not the one that was due.")
    require_pull_before_look(history, position)
    return boundary, events.Snapshot(position, as_of, len(history.enrolled.roster(position)))


def _look_again(history: History, boundary: int, snapshot: events.Snapshot) -> Look | None:
    roster, cache = history.roster(snapshot.position), history.enrolled.participant_cache()
    return look_if_called_for(
        history.state, history.state_in_force(), roster, cache, boundary, snapshot.as_of, history.edition
    )


def rule_kept(history: History, entry: Opened) -> None:
    boundary, snapshot = _due_snapshot(history, entry)
    if history.sees_results:
        require(not _look_again(history, boundary, snapshot), "A switch was due, and was not made.")
    history.apply(entry, events.RuleKept(boundary, snapshot), "The boundary is misreported.")
    history.rules_kept += 1


def look_taken(history: History, entry: Opened) -> Sequence[Fact]:
    (boundary, snapshot), look = _due_snapshot(history, entry), None
    failure = "The look is not what the recorded outcomes give."
    if history.sees_results:
        if (again := _look_again(history, boundary, snapshot)) is None:
            raise Broken("No switch was due.")
        recorded, expected = (
            entry.record._replace(results=results | {"state": _whole(history, results["state"])})
            for results in (entry.record.results or {}, vars(again))
        )
        require_same(entry._replace(record=recorded), expected, failure)
        # The recorded figures are the ones that ran. This machine's may differ in their last digits.
        look = Look(**entry.record.results or {})
    (taken,) = facts = history.apply(entry, events.LookTaken(boundary, snapshot, look), failure)
    history.look = taken if look else None
    if not history.state.awaiting_committee_since:
        follow_look(history, entry)
    return facts


def _whole(history: History, state: Json) -> Json:
    """A rule's changes can be written in many ways, so what is compared is the rule that they give."""
    in_force = history.policy_state
    return whole_state(history.state.rules, state, {in_force["shared"].get("look"): in_force}.__getitem__)


def follow_look(history: History, entry: Opened) -> None:
    """The latest look takes effect with this entry."""
    if history.look:
        history.policy_state = _whole(history, history.look.state)
    else:
        history.may_end_at = entry.sequence + 2


def look_overdue(history: History, entry: Opened) -> None:
    boundary = entry.record.details["boundary"]
    if (history.state.final_boundary and not history.sees_results) or controls_are_withheld(history):
        waited = _could_be_reached(history, boundary, entry.sequence, entry.at)
    else:
        waits = readiness(history.state, history.roster(entry.sequence), entry.at, history.time_of).waits
        waited = any(wait.boundary == boundary and entry.at >= wait.overdue_at for wait in waits)
    require(waited, "That look had not waited long enough.")
    history.apply(entry, events.LookOverdue(boundary))


def short_data_approved(history: History, entry: Opened) -> None:
    event = events.ShortDataApproved(entry.said("results", "reason"))
    history.apply(entry, event, "It approves a look that was not the overdue one.")
