"""Entries about the connection to REDCap, and the looks that wait for it."""

from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.history import History, Redcap
from armwise.trial.state import CLOSED

_OTHER_VERSION = "It is about another connection than the one that was set."


def connected(history: History, entry: Opened) -> None:
    settings = entry.record.details["settings"]
    require(history.state.status != CLOSED, "REDCap was connected after closure.")
    history.state.require_unlocked()
    require(settings["url"] and settings["field"], "The connection lacks an address or a field.")
    require_same(entry, records.redcap_connected(settings), "It is not a plain connection.")
    history.redcap = Redcap(entry.sequence, settings)


def approved(history: History, entry: Opened) -> None:
    redcap = _set(history)
    require_same(entry, records.redcap_ruled_on(records.REDCAP_APPROVED, redcap.version), _OTHER_VERSION)
    redcap.approved = True


def disconnected(history: History, entry: Opened) -> None:
    version = _set(history).version
    require_same(entry, records.redcap_ruled_on(records.REDCAP_DISCONNECTED, version), _OTHER_VERSION)
    history.redcap = None


def pulled(history: History, entry: Opened) -> None:
    redcap = _in_use(history)
    look = None if entry.record.details["look"] is None else history.state.looks + 1
    require_same(entry, records.pulled(look), "The pull is for another look than the next.")
    redcap.failing = False
    if look:
        redcap.pulled_for = look, entry.sequence


def pull_failed(history: History, entry: Opened) -> None:
    require_same(entry, records.pull_failed(entry.record.details["cause"]), "It is not a plain report.")
    _in_use(history).failing = True


def written_back(history: History, entry: Opened) -> None:
    sequences = [each["sequence"] for each in entry.record.details["participants"]]
    require(_in_use(history).settings.get("write_back"), "The connection was not set to write back.")
    require(
        all(1 <= sequence <= history.state.enrolled for sequence in sequences),
        "It names a participant who had not been enrolled.",
    )
    require_same(entry, records.written_back(sequences), "It is not a plain write-back.")


def look_held(history: History, entry: Opened) -> None:
    redcap, look = _set(history), history.state.looks + 1
    require(history.state.may_look, "No look could have run.")
    require(redcap.failing or not redcap.approved, "Nothing was wrong with the connection to REDCap.")
    require_same(entry, records.look_held(look, redcap.approved), "It holds another look than the next.")
    history.held_looks.setdefault(look, entry.sequence)


def require_pull_before_look(history: History, position: int) -> None:
    if history.redcap:
        look, entry = history.redcap.pulled_for
        require(
            look == history.state.looks + 1 and entry <= position,
            "REDCap was connected, but was not read before this look.",
        )


def _set(history: History) -> Redcap:
    if history.redcap is None:
        raise Broken("No connection to REDCap had been set.")
    return history.redcap


def _in_use(history: History) -> Redcap:
    redcap = _set(history)
    require(not history.state.locked, "REDCap was used while the data were locked.")
    require(redcap.approved, "The connection to REDCap had not been approved.")
    return redcap
