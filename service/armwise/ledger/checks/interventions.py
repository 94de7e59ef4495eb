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
    details, reason = entry.record.details, entry.said("personal", "reason")
    history.apply(entry, events.Amended(details["change"], details["approval_reference"], reason))


def held(history: History, entry: Opened) -> None:
    action, details, *_ = entry.record
    kind = events.Paused if action == records.PAUSED else events.Resumed
    history.apply(entry, kind(details["site"], details["by_committee"], reason_in(entry)))


def stopped(history: History, entry: Opened) -> None:
    history.apply(entry, events.Stopped(reason_in(entry)))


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


def reason_in(entry: Opened) -> events.Reason:
    informed = RESULTS in entry.parts
    return events.Reason(entry.said("results" if informed else "personal", "reason"), informed)
