"""Following a stored ledger from its start, and saying whether it held."""

from collections.abc import Callable, Collection, Iterator
from typing import Annotated

from sqlalchemy import Connection

from armwise.errors import Misconfigured, Refusal
from armwise.ledger.chain import Broken, Chain, Opened
from armwise.ledger.checkpoint import Checkpoint, Signers
from armwise.runtime.results import INTERNAL, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import entries


class Verdict(Result, frozen=True):
    trial: Open[str | None]  # None for the service's own ledger
    ok: Open[bool]
    entries: Open[int]
    fault: Annotated[str | None, Reveals.NOTHING, INTERNAL]
    evidence: Annotated[str | Absent, Reveals.FAULT_EVIDENCE, INTERNAL]

    @property
    def problem(self) -> str | None:
        return f"{self.fault} {self.evidence}" if self.evidence else self.fault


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


def checked(
    service: Service,
    ledger: str,
    compare: Callable[[Service, Connection, Chain], None],
    kept: Collection[Checkpoint] = (),
) -> Verdict:
    """`compare` follows the chain, and raises Broken where a table disagrees with it."""
    with service.database.snapshot() as connection:
        chain = Chain(ledger, Signers(service.keyring.as_of(connection).public_key), kept=kept)
        try:
            chain.signers = entries.signers(connection, ledger)
            compare(service, connection, chain)
        except Broken as broken:
            return _verdict(chain, str(broken), broken.evidence)
        except Misconfigured as error:
            return _verdict(chain, str(error))
        except (Refusal, ValueError, LookupError):
            return _verdict(chain, "A table holds a row that cannot be read.")
    return _verdict(chain, None)


def _verdict(chain: Chain, fault: str | None, evidence: str = "") -> Verdict:
    return Verdict(chain.trial_id or None, fault is None, chain.length, fault, evidence)
