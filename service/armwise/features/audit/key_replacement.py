"""Replacing the installation's key while trials go on."""

from collections.abc import Callable

from sqlalchemy import Column, Connection, select, update

from armwise.errors import Conflict
from armwise.features.accounts.second_factors import factor_owner
from armwise.features.accounts.users import Administration
from armwise.features.notifications.destinations import credentials_owner
from armwise.features.recovery.recording import add_secret
from armwise.features.redcap.connections import token_owner
from armwise.ledger import records
from armwise.runtime.access import Actor
from armwise.runtime.context import begin_changes, locked, save_changes
from armwise.runtime.service import Service
from armwise.storage import entries, tables, trials
from armwise.storage.keys import Keyring
from armwise.trial import events

# Each column of credentials, and their owner given the row's key. A trial's earlier secrets make no more
# draws, and the database lets nothing change them.
SEALED: dict[Column[bytes], Callable[[str], str]] = {
    tables.redcap_links.c.sealed_token: token_owner,
    tables.destinations.c.sealed_credentials: credentials_owner,
    tables.users.c.sealed_factor: factor_owner,
}


def prepare_key(service: Service) -> str:
    """Add a key to the file, unless one is waiting there. Nothing uses it yet. Returns its public key."""
    service.keyring.reload()
    if service.keys.public_key == service.keyring.newest.public_key:
        service.keyring.add()
    return service.keyring.newest.public_key


def replace_key(service: Service, actor: Actor) -> str:
    """The file gets the key first, and then the database changes at once, so a crash loses nothing."""
    new = prepare_key(service)
    service.watch.refresh(note_running=True)
    with service.database.long_write() as connection:
        # Trials first, as every other change takes its locks. One may be registered in between.
        for trial in trials.page(connection, None, "", None):
            trials.find(connection, trial.id, lock=True)
        head, (now, alarm) = entries.service_head(connection, lock=True), service.watch.reading()
        if (old := service.keyring.in_force(connection).public_key) == new:
            raise Conflict("Someone else has just replaced the key.")
        for trial in trials.page(connection, None, "", None):
            before = begin_changes(transaction := locked(service, connection, actor, trial.id, None))
            transaction.apply(
                events.KeyReplaced(old, new, add_secret(transaction, service.keyring.named(new)))
            )
            save_changes(transaction, before)
        work = Administration(
            service, connection, actor.name, head, max(now, head.last_entry_at or now), alarm
        )
        work.append(records.key_replaced(old, new))
        entries.save_service_head(connection, head)
        connection.execute(update(tables.installation).values(public_key=new))
        _seal_again(connection, service.keyring)
    return new


def _seal_again(connection: Connection, keyring: Keyring) -> None:
    keys = keyring.in_force(connection)
    for column, owner_of in SEALED.items():
        (key,) = column.table.primary_key
        for sealed, name in connection.execute(select(column, key).where(column.is_not(None))).all():
            again = keys.seal(keyring.unseal(sealed, owner := owner_of(name)), owner)
            connection.execute(update(column.table).where(key == name).values({column: again}))
