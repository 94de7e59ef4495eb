"""Following a stored ledger from its start, and saying whether it held."""

from collections.abc import Iterator

from sqlalchemy import Connection

from armwise.ledger.chain import Broken, Chain, Opened
from armwise.methods.numerics.arrays import Json
from armwise.storage import entries


def opened_entries(connection: Connection, chain: Chain) -> Iterator[Opened]:
    try:
        for entry, filters in entries.every_with_filters(connection, chain.trial_id):
            place = chain.length + 1
            opened = chain.extend(entry)
            if (entry.sequence, filters) != (place, entries.filters(opened.record, opened.at, opened.actor)):
                raise Broken("The columns that it is found by disagree with its text.")
            yield opened
        place = chain.length + 1
        chain.require_kept_checkpoints_reached()
    except Broken as broken:
        raise broken.at(place) from None


def verdict(chain: Chain, problem: str | None) -> Json:
    return {
        "trial": chain.trial_id or None,
        "ok": problem is None,
        "entries": chain.length,
        "problem": problem,
    }
