"""Entries about the trial as a whole."""

from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Opened
from armwise.ledger.history import History
from armwise.methods.randomisers.draws import commitment
from armwise.methods.rules import Rules
from armwise.protocol import load_protocol
from armwise.trial.looks import first_state, freeze, plan_from
from armwise.trial.state import CLOSED, DRAFT, ENROLLING, FOLLOW_UP


def drafted(history: History, entry: Opened) -> None:
    require(history.progress.status == DRAFT, "The protocol was changed after activation.")
    history.protocol = load_protocol(entry.record.details["protocol"])
    require(history.protocol.id == history.trial_id, "It holds another trial's protocol.")


def activated(history: History, entry: Opened) -> None:
    details, protocol = entry.record.details, history.protocol
    assert protocol is not None
    require(history.progress.status == DRAFT, "The trial was activated twice.")
    history.commitment, history.rehearsal = details["secret_commitment"], bool(details["rehearsal"])
    rules = freeze(protocol)
    require(details["method"] == rules.method, f"This program does not know method {details['method']!r}.")
    expected = records.activated(rules, history.commitment, history.public_key, history.rehearsal)
    require_same(entry, expected, "What was frozen does not follow from the protocol.")
    if history.secret:
        require(
            commitment(history.secret) == history.commitment, "The secret is not the one committed to here."
        )
    history.frozen = Rules(protocol, rules.method, rules.boundaries, details["constants"])
    history.state = first_state(history.frozen)
    history.progress.status = ENROLLING
    history.owe_plan(plan_from(history.frozen, history.state), look=None)


def enrolment_ended(history: History, entry: Opened) -> None:
    progress, rules, details = history.progress, history.rules, entry.record.details
    require(progress.recruiting, "Enrolment had ended already.")
    cause = details["cause"]
    if cause == "closure":
        history.owed = [records.CLOSED]
    else:
        require(
            (cause, entry.sequence) == history.may_end,
            f"Nothing in the history ends enrolment here for {cause!r}.",
        )
    history.note_any_late_look(entry.at)
    skipped = progress.boundaries_reached(rules, entry.at)
    require_same(entry, records.enrolment_ended(cause, skipped), "The skipped looks are misreported.")
    progress.end_enrolment()


def closed(history: History, entry: Opened) -> None:
    require(history.progress.status == FOLLOW_UP, "The trial was not ready to be closed.")
    require(
        not history.enrolled.roster(entry.sequence).pending, "The trial was closed with outcomes pending."
    )
    require(history.secret, "The trial is closed, but the header lacks its secret.")
    expected = records.closed(history.secret or b"", entry.said("personal", "reason"))
    require_same(entry, expected, "The secret revealed here is not the one that was committed to.")
    history.progress.status = CLOSED


def exported(history: History, entry: Opened) -> None:
    require_same(entry, records.exported(entry.record.details["withheld"]), "It is not a plain export.")


def read(history: History, entry: Opened) -> None:
    details = entry.record.details
    require_same(entry, records.read(details["what"], details["participant"]), "It is not a plain read.")
