"""Entries in which people step in: amendments, pauses, suspensions, stops and the committee's decisions."""

from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Opened
from armwise.ledger.entry import RESULTS
from armwise.ledger.history import History
from armwise.trial.committee import overridden, plan_with_suspension
from armwise.trial.looks import plan_from
from armwise.trial.state import WHOLE_TRIAL

_NOT_PLAIN = "It does not have the form of its action."


def amended(history: History, entry: Opened) -> None:
    progress, details, reason = history.progress, entry.record.details, entry.said("personal", "reason")
    require(progress.recruiting, "The trial was not enrolling.")
    require(reason and details["approval_reference"], "The amendment lacks a reason or an approval.")
    progress.amendments = progress.amendments.amended(history.rules.protocol, details["change"], entry.at)
    require_same(entry, records.amended(details["change"], details["approval_reference"], reason), _NOT_PLAIN)


def held(history: History, entry: Opened) -> None:
    progress, (action, details, *_) = history.progress, entry.record
    site, by_committee = details["site"], details["by_committee"]
    require(progress.recruiting, "The trial was not enrolling.")
    if site:
        progress.amendments.require_site(history.rules.protocol, site, "site")
    place = site or WHOLE_TRIAL
    if action == records.PAUSED:
        progress.holds = progress.holds | {place: by_committee or progress.holds.get(place, False)}
    else:
        require(place in progress.holds, "It resumes what was not paused.")
        require(by_committee or not progress.holds[place], "Someone else lifted the committee's pause.")
        progress.holds = {other: by for other, by in progress.holds.items() if other != place}
    require_same(entry, records.held(action, site, by_committee, _reason(entry)), _NOT_PLAIN)


def stopped(history: History, entry: Opened) -> None:
    require_same(entry, records.stopped(_reason(entry)), _NOT_PLAIN)
    history.owe_ending("stopped", entry)


def suspension(history: History, entry: Opened) -> None:
    progress, action, arm = history.progress, entry.record.action, entry.said("arms", "arm")
    require(progress.recruiting, "The trial was not enrolling.")
    require_same(entry, records.suspension(action, arm, entry.said("results", "reason")), _NOT_PLAIN)
    plan = None
    if progress.plan:
        plan = plan_with_suspension(
            history.rules, progress.plan, history.state_in_force(), arm, action == records.SUSPENDED
        )
    history.owe_plan(plan, look=None)


def decided(history: History, entry: Opened) -> None:
    progress, override = history.progress, entry.said("results", "override")
    require(progress.awaiting_committee_since, "No look was waiting for a decision.")
    expected = records.decided(
        progress.looks, entry.record.details["meeting_date"], entry.said("results", "reason"), override
    )
    require_same(entry, expected, "It decides on another look than the one that was waiting.")
    progress.awaiting_committee_since = None
    plan, ends = None, False
    if progress.plan and history.look:
        state, ends = history.look.state, history.look.ending is not None
        if override:
            state, ends = overridden(
                history.rules, progress.plan, state, progress.looks, override["keep_arms"]
            )
            ends = ends or override["end_enrolment"]
        plan = plan_from(history.rules, state, progress.plan.suspended)
    history.owe_look_its_plan(plan, ends, entry)


def _reason(entry: Opened) -> records.Reason:
    informed = RESULTS in entry.parts
    return records.Reason(entry.said("results" if informed else "personal", "reason"), informed)
