"""Entries about the trial as a whole."""

from dataclasses import replace

from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Opened
from armwise.ledger.history import History
from armwise.methods.policies.interface import freeze
from armwise.methods.randomisers.draws import commitment
from armwise.methods.versions import METHODS
from armwise.protocol.trial import load_recorded
from armwise.trial import events
from armwise.trial.follow_up import still_followed, unsettled
from armwise.trial.looks import first_state


def drafted(history: History, entry: Opened) -> None:
    protocol = load_recorded(entry.record.details["protocol"])
    require(protocol.is_valid(), "Its protocol is not allowed.")
    require(protocol.id == history.trial_id, "It holds another trial's protocol.")
    is_new, practice = entry.record.action == records.REGISTERED, "practice" in entry.record.details
    history.apply(entry, events.Registered(protocol, practice) if is_new else events.Edited(protocol))


def clock_moved(history: History, entry: Opened) -> None:
    history.apply(entry, events.ClockMoved(entry.record.details["days"]))


def truth_assumed(history: History, entry: Opened) -> None:
    history.state.require_practice()
    require_same(
        entry, records.truth_assumed(entry.record.details["assumed"]), "It is not of its usual form."
    )


def activated(history: History, entry: Opened) -> None:
    details, failure = entry.record.details, "What was frozen does not follow from the protocol."
    require(details["method"] in METHODS, f"This program does not know method {details['method']!r}.")
    rules = freeze(history.state.protocol, METHODS[details["method"]])
    require_same(entry, entry.record._replace(details=details | {"constants": rules.constants}), failure)
    # The recorded constants are the ones that ran. This machine's may differ in their last digits.
    rules, committed = replace(rules, constants=details["constants"]), details["secret_commitment"]
    history.rehearsal = bool(details["rehearsal"])
    event = events.Activated(
        rules, committed, history.signers.at(entry.sequence), history.rehearsal, not history.sees_assignments
    )
    history.apply(entry, event, failure)
    if history.secrets:
        require(commitment(history.secrets[0]) == committed, "The secret is not the one committed to here.")
    history.policy_state = first_state(rules)
    history.enrolled.begin(rules)


def enrolment_ended(history: History, entry: Opened) -> None:
    event = events.EnrolmentEnded(cause := entry.record.details["cause"])
    if history.due is None and cause == "closure":
        history.owed = [(records.CLOSED, None)]
    else:
        unseen = ("look", history.may_end_at), ("sample_size", history.may_fill_at)
        called_for = event == history.due or (cause, entry.sequence) in unseen
        require(called_for, f"Nothing in the history ends enrolment here for {cause!r}.")
    history.note_any_late_look(entry.at)
    history.apply(entry, event, "The skipped looks are misreported.")


def looks_ended(history: History, entry: Opened) -> None:
    called_for = history.due == events.LooksEnded() or entry.sequence == history.may_end_at
    require(called_for, "Nothing in the history ends the looks here.")
    history.apply(entry, events.LooksEnded())


def _unsettled(history: History, entry: Opened, cuts_short: bool) -> int:
    """At a lock or at closure. It is 0 where the bundle withholds what would tell."""
    state, roster = history.state, history.roster(entry.sequence)
    if state.protocol.outcome.timed and not history.sees_results:
        return 0
    pending = unsettled(state.protocol, roster, state.followed_until(entry.at))
    followed = still_followed(state.protocol, roster, entry.at) and not state.first_locked_at
    require(pending or cuts_short == followed, "It misreports whether follow-up was cut short.")
    return pending


def locked(history: History, entry: Opened) -> None:
    informed = bool(entry.record.details["informed"])
    reason = events.Reason(entry.said("results" if informed else "personal", "reason"), informed)
    cuts_short = bool((entry.record.results or {}).get("cuts_short"))
    history.note_any_late_look(entry.at)
    history.apply(entry, events.Locked(reason, _unsettled(history, entry, cuts_short), cuts_short))


def closed(history: History, entry: Opened) -> None:
    require(history.secrets, "The trial is closed, but the header lacks its secret.")
    details = entry.record.details
    cuts_short = history.state.protocol.outcome.timed and "cuts_short" in details
    pending = _unsettled(history, entry, cuts_short)
    (first, *later), reason = history.secrets, entry.said("personal", "reason")
    event = events.Closed(first, reason, pending, later, cuts_short, bool(details.get("informed")))
    history.note_any_late_look(entry.at)
    history.apply(entry, event, "The secret revealed here is not the one that was committed to.")


def exported(history: History, entry: Opened) -> None:
    require_same(entry, records.exported(entry.record.details["withheld"]), "It is not a plain export.")


def read(history: History, entry: Opened) -> None:
    details = entry.record.details
    require_same(entry, records.read(details["what"], details["participant"]), "It is not a plain read.")


def review_taken(history: History, entry: Opened) -> None:
    history.state.require_activated()
    history.state.require_not_closed()
    history.reviews += 1
    expected = records.review_taken(history.reviews, entry.said("results", "reason"))
    require_same(entry, expected, "It is not the next review.")
