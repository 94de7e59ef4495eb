"""What a reader is told of a ledger's entries, and which class of data each hidden part holds."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from armwise.ledger.entry import Sealed, read_public, with_part
from armwise.methods.numerics.arrays import Json
from armwise.runtime.paging import ResultPage, page_of
from armwise.runtime.results import ABSENT, INTERNAL, Absent, Open, Result, Reveals


class LedgerParts(Result, frozen=True, kw_only=True):
    """Which parts there are, and the text of each."""

    parts: Annotated[tuple[str, ...], Reveals.NOTHING, INTERNAL]
    arms: Annotated[str | Absent | None, Reveals.ARM, INTERNAL] = None
    results: Annotated[str | Absent | None, Reveals.RESULTS, INTERNAL] = None
    personal: Annotated[str | Absent | None, Reveals.PARTICIPANT, Reveals.STAFF_TEXT, INTERNAL] = None

    @property
    def withheld(self) -> list[str]:
        return [name for name in self.parts if getattr(self, name) is ABSENT]


class EntryView(LedgerParts, frozen=True, kw_only=True):
    sequence: Open[int]
    at: Open[datetime]
    actor: Open[str]
    action: Open[str]
    public_details: Annotated[Json, Reveals.NOTHING, INTERNAL]
    hash: Open[str]

    @property
    def details(self) -> Json:
        details = self.public_details
        for name in self.parts:
            if (text := getattr(self, name)) is not ABSENT:
                details = with_part(details, text)
        return details


def page_of_entries(found: Sequence[Sealed], limit: int) -> ResultPage[EntryView]:
    return page_of(found, limit, lambda entry: entry.sequence, lambda some: [*map(_entry_view, some)])


def _entry_view(entry: Sealed) -> EntryView:
    public = read_public(entry.text)
    return EntryView(
        sequence=public.sequence,
        at=public.at,
        actor=public.actor,
        action=public.action,
        public_details=public.details,
        hash=entry.hash,
        parts=tuple(public.hidden),
        arms=entry.arms,
        results=entry.results,
        personal=entry.personal,
    )
