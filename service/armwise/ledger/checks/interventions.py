"""Entries in which people step in: amendments, pauses, suspensions, stops and the committee's decisions."""

from datetime import date

from armwise.ledger import records
from armwise.ledger.agreement import require
from armwise.ledger.chain import Opened
from armwise.ledger.checks.adaptation import follow_look
from armwise.ledger.entry import RESULTS
from armwise.ledger.history import History
from armwise.trial import events


def amended(history: History, entry: Opened) -> None:
    details = entry.record.details
    told = details["change"], details["approval_reference"], reason_in(entry)
    history.apply(entry, events.Amended(*told, history.policy_state if history.sees_results else None))


def held(history: History, entry: Opened) -> None:
    action, details, _, results, _ = entry.record
    new_plan = None
    if details.get("new_plan"):
        policy_state = history.policy_state if history.sees_results else None
        new_plan = events.NewPlan((results or {}).get("arm"), policy_state)
    told = details["site"], details["by_committee"], reason_in(entry), new_plan
    is_pause = action == records.PAUSED
    history.apply(entry, events.Paused(*told) if is_pause else events.Resumed(*told, details.get("holds")))


def clock_corrected(history: History, entry: Opened) -> None:
    require(history.previous and entry.at < history.previous.at, "The ledger was not ahead of this date.")
    history.apply(entry, events.ClockCorrected())
    history.put_back(entry.at)


def stopped(history: History, entry: Opened) -> None:
    history.apply(entry, events.Stopped(reason_in(entry)))


def unlocked(history: History, entry: Opened) -> None:
    history.apply(entry, events.Unlocked(reason_in(entry)))


def suspension(history: History, entry: Opened) -> None:
    arm, reason = entry.said("arms", "arm"), entry.said("results", "reason")
    require(arm or not history.sees_arms, "It names no arm.")
    suspended = entry.record.action == records.SUSPENDED
    history.apply(entry, events.SuspensionChanged(arm, suspended, reason, history.policy_state))


def decided(history: History, entry: Opened) -> None:
    details, override = entry.record.details, entry.said("results", "override")
    event = events.Decided(
        details["look"],
        history.look,
        date.fromisoformat(details["meeting_date"]),
        entry.said("results", "reason"),
        events.Override(**override) if override else None,
    )
    history.apply(entry, event)
    follow_look(history, entry)


def reopened(history: History, entry: Opened) -> None:
    said = entry.said("results", "reason"), entry.said("results", "keep_arms")
    history.apply(entry, events.Reopened(history.look, history.policy_state, *said))


def reason_in(entry: Opened) -> events.Reason:
    informed = RESULTS in entry.parts
    return events.Reason(entry.said("results" if informed else "personal", "reason"), informed)
