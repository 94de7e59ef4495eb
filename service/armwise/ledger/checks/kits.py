"""Entries about kits. Each is put through the rule that the service used."""

from collections.abc import Callable
from datetime import date

from armwise.ledger import kit_records, records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Opened
from armwise.ledger.entry import Record
from armwise.ledger.history import History
from armwise.trial.kits import giving, moves
from armwise.trial.kits.stock import NO_SITE, Kit, key_of

_OTHERWISE = "The kits are not those that the rules give."


def _moving(rule: Callable[[History, Opened], tuple[list[Kit], Record]]) -> Callable[[History, Opened], None]:
    def check(history: History, entry: Opened) -> None:
        moves.require_kits(history.state)
        if history.sees_arms:
            kits, expected = rule(history, entry)
            require_same(entry, expected, _OTHERWISE)
            history.stock.save(kits)

    return check


@_moving
def listed(history: History, entry: Opened) -> tuple[list[Kit], Record]:
    rows = entry.said("arms", "listed")
    new = [
        moves.NewKit(**row | {"expires": row["expires"] and date.fromisoformat(row["expires"])})
        for row in rows
    ]
    kits = moves.listed(history.state, history.stock, new)
    return kits, kit_records.listed(kits)


@_moving
def sent(history: History, entry: Opened) -> tuple[list[Kit], Record]:
    kits = moves.sent(
        history.state, history.stock, entry.record.details["site"], entry.said("arms", "numbers")
    )
    return kits, kit_records.sent(kits)


@_moving
def in_doubt(history: History, entry: Opened) -> tuple[list[Kit], Record]:
    kits = moves.put_in_doubt(history.stock, entry.record.details["site"] or NO_SITE)
    return kits, kit_records.in_doubt(kits)


@_moving
def received(history: History, entry: Opened) -> tuple[list[Kit], Record]:
    shipment, missing = entry.record.details["shipment"], entry.said("arms", "missing")
    kits = moves.received(history.state, history.stock, shipment, missing)
    return kits, kit_records.received(kits)


@_moving
def set_aside(history: History, entry: Opened) -> tuple[list[Kit], Record]:
    status, numbers = entry.record.details["status"], entry.said("arms", "numbers")
    kits = moves.set_aside(history.state, history.stock, numbers, status)
    return kits, kit_records.set_aside(kits, entry.said("arms", "reason"))


@_moving
def recalled(history: History, entry: Opened) -> tuple[list[Kit], Record]:
    lot, reason = entry.said("arms", "lot"), entry.said("arms", "reason")
    return moves.recalled(history.state, history.stock, lot), kit_records.recalled(lot, reason)


def given(history: History, entry: Opened) -> None:
    moves.require_kits(history.state)
    details, gifts = entry.record.details, []
    sequences, by_hand = [row["sequence"] for row in details["participants"]], details["by_hand"]
    owed, history.without_kits = history.without_kits, []
    require(not owed or (sequences == owed and not by_hand), "It is not of those who were just randomised.")
    for sequence, row in zip(sequences, entry.said("personal", "participants"), strict=True):
        site, arm = history.treated_at[sequence]
        asked, number = giving.Request(sequence, site, arm, row["visit"], row["replaces"]), row["kit"]
        require(key_of(number) not in history.kits_given, f"The kit {number!r} had been given before.")
        history.kits_given.add(key_of(number))
        if history.sees_assignments:
            if history.secrets and not by_hand:
                kit = giving.drawn(history.state, history.stock, asked, history.secrets_so_far[-1], entry.at)
                require(kit.number == number, "A kit is not the one that the secret gives.")
            history.stock.save(giving.given(history.state, history.stock, asked, number, entry.at, by_hand))
        gifts.append((asked, number))
    reason = entry.said("arms" if by_hand else "personal", "reason")
    require_same(
        entry, kit_records.given(gifts, reason, by_hand), f"It is not a plain {records.KITS_GIVEN} entry."
    )
