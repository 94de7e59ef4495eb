"""Reading and exporting the ledger."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

from msgspec.structs import asdict

from armwise.ledger import bundle, records
from armwise.ledger.checkpoint import Checkpoint
from armwise.ledger.entry import PARTS, Sealed, read_public
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose, give_away
from armwise.runtime.ledger_views import EntryView, LedgerParts, page_of_entries
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import entries, facts


class SignedEntry(Result, frozen=True):
    at: Open[datetime]
    action: Open[str]
    checkpoint: Open[Checkpoint]


class TrialEntry(EntryView, frozen=True, kw_only=True):
    participant_ids: Annotated[dict[int, str], Reveals.PARTICIPANT]  # by the numbers that its details give


def read_ledger(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
    through: int | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    by: str | None = None,
    action: str | None = None,
    participant: str | None = None,
    newest_first: bool = False,
    most_named: int | None = None,
) -> ResultPage[TrialEntry]:
    """`most_named` limits the ids that are looked up for one entry, which can hold a whole import."""
    with reading(service, actor, trial_id, Right.READ_LEDGER) as context:
        give_away(context, Reveals.OUTCOME_ENTRIES, "ledger")
        sequence = context.participant(participant, Right.READ_LEDGER).sequence if participant else None
        only = entries.Filter(since, until, by, action, sequence, newest_first=newest_first)
        through = through or context.trial.ledger_length
        found = entries.page(context.connection, trial_id, after, through, limit + 1, only)
        named = _with_ids(context, page_of_entries(found, limit), most_named)
        page = disclose(context, named, "ledger", also=Reveals.RESULTS)
    if page.resume and newest_first:
        return ResultPage(page.items, {"through": page.resume["after"] - 1})
    # Reading can itself add an entry, so the list is pinned to where the ledger ended at its first page.
    return ResultPage(page.items, page.resume and page.resume | {"through": through})


def _with_ids(context: TrialContext, page: ResultPage[EntryView], most: int | None) -> ResultPage[TrialEntry]:
    about = [_numbers_in(entry.public_details)[:most] for entry in page.items]
    found = facts.assignments.having(context.connection, context.trial.id, "sequence", set().union(*about))
    ids = {each.sequence: each.id for each in found}
    named = []
    for entry, numbers in zip(page.items, about, strict=True):
        fields: dict[str, Any] = asdict(entry)
        named.append(TrialEntry(**fields, participant_ids={number: ids[number] for number in numbers}))
    return ResultPage(named, page.resume)


def _numbers_in(details: Json) -> list[int]:
    """Of the participants whom an entry is about. Corrections come first, as those most asked after."""
    if details.get("participant"):
        return [details["participant"]]
    rows = sorted(details.get("participants", ()), key=lambda row: not row.get("correction"))
    return [row["sequence"] for row in rows]


def read_service_ledger(
    service: Service, actor: Actor, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[EntryView]:
    actor.require(Right.READ_SERVICE_LEDGER)
    with service.database.read() as connection:
        head = entries.service_head(connection)
        found = entries.page(connection, head.id, after, head.ledger_length, limit + 1)
    return disclose(None, page_of_entries(found, limit), "ledger")


def list_checkpoints(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[SignedEntry]:
    def show(entry: Sealed) -> SignedEntry:
        checkpoint = Checkpoint(
            trial_id, entry.sequence, entry.hash, signers.at(entry.sequence), entry.signature or ""
        )
        public = read_public(entry.text)
        return SignedEntry(public.at, public.action, checkpoint)

    with reading(service, actor, trial_id, Right.READ_LEDGER) as context:
        signed = entries.Filter(signed=True)
        found = entries.page(
            context.connection, trial_id, after, context.trial.ledger_length, limit + 1, signed
        )
        signers = entries.signers(context.connection, trial_id)
    return page_of(found, limit, lambda entry: entry.sequence, lambda some: [*map(show, some)])


def export_bundle(service: Service, actor: Actor, trial_id: str) -> Iterator[bytes]:
    """Record and sign the export, then stream the ledger up to that entry."""
    with changing(service, actor, trial_id, Right.READ_LEDGER) as transaction:
        give_away(transaction, Reveals.OUTCOME_ENTRIES, "bundle")
        withheld = disclose(transaction, LedgerParts(parts=PARTS), "bundle").withheld
        last = transaction.record(records.exported(withheld)).sequence
        secrets = transaction.secrets if transaction.access.closed else []
        signers = entries.signers(transaction.connection, trial_id)
    header = bundle.Header.of(trial_id, last, withheld, signers, secrets)
    return bundle.write(header, entries.stream(service.database, trial_id, last))
