"""Making a database that came from a backup safe to use, and recording that it did."""

import secrets

from sqlalchemy.exc import IntegrityError

from armwise.errors import Refusal
from armwise.features.accounts.users import changing_users
from armwise.features.recovery.review import Review, review
from armwise.ledger import kit_records, records
from armwise.methods.randomisers.draws import SECRET_BYTES, commitment
from armwise.runtime.access import Right, system_actor
from armwise.runtime.authentication import actor_of
from armwise.runtime.context import TrialTransaction, changing
from armwise.runtime.service import Service
from armwise.storage import facts, sessions, times, trials, users
from armwise.storage.keys import Keys
from armwise.storage.trials import secret_owner
from armwise.trial import events
from armwise.trial.codes import origin_of
from armwise.trial.incidents import LOST
from armwise.trial.kits import moves
from armwise.trial.kits.stock import NO_SITE

RESTORE = system_actor("restore")


def record_restore(service: Service) -> Review:
    """It is safe to repeat. A trial that is too damaged to be changed does not hold up the others."""
    with service.database.write() as connection:
        times.note_first_run(connection, service.clock())
        trial_ids = [trial.id for trial in trials.page(connection, None, "", None)]
    failed = []
    for trial_id in trial_ids:
        try:
            with changing(service, RESTORE, trial_id, None, urgent=True) as transaction:
                _record_in_trial(transaction)
        except (Refusal, ValueError, LookupError, IntegrityError):
            failed.append(trial_id)
    return review(service, _end_access(service), failed)


def _record_in_trial(transaction: TrialTransaction) -> None:
    trial = transaction.trial
    # An old backup puts the date in doubt, but what was lost lies between its end and the clock.
    transaction.now = max(
        transaction.now, transaction.service.clock(), trial.last_entry_at or transaction.now
    )
    committed = add_secret(transaction, transaction.keys)
    assert trial.last_entry_at is not None
    transaction.apply(events.Restored(trial.last_entry_at, committed))
    for site in (
        (*trial.amendments.sites(trial.protocol), NO_SITE) if committed and trial.protocol.uses_kits else ()
    ):
        if doubted := moves.put_in_doubt(transaction.stock, site):
            transaction.stock.save(doubted)
            transaction.record(kit_records.in_doubt(doubted))


def add_secret(transaction: TrialTransaction, keys: Keys) -> str | None:
    """For a trial that is under way. Returns the commitment, which the next entry must record."""
    if not (trial := transaction.trial).under_way:
        return None
    sealed = keys.seal(secret := _fresh_secret(transaction), secret_owner(trial.id))
    trials.add_secret(transaction.connection, trial.id, transaction.next_entry, sealed)
    return commitment(secret)


def _fresh_secret(transaction: TrialTransaction) -> bytes:
    """It avoids an earlier secret's codes by itself, but not those entered from a secret that was lost."""
    connection, trial_id = transaction.connection, transaction.trial.id
    entered = facts.incidents.page(connection, trial_id, 0, None, facts.incidents.c.kind == LOST)
    strays = [each.sequence for each in entered if each.details["secret"] is None]
    codes = [
        each.code for each in facts.assignments.having(connection, trial_id, "sequence", strays) if each.code
    ]
    earlier = transaction.secrets
    while True:
        secret = secrets.token_bytes(SECRET_BYTES)
        origins = (
            origin_of(transaction.protocol, [*earlier, secret], code, transaction.trial.sample_size)
            for code in codes
        )
        if all(index < len(earlier) for index, _ in filter(None, origins)):
            return secret


def _end_access(service: Service) -> list[str]:
    """The backup knows of no later revocation. Returns the unblinders, whom an emergency cannot wait for."""
    with changing_users(service, RESTORE.name) as work:
        everyone = users.page(work.connection, "", None)
        kept = [user.name for user in everyone if not user.disabled and actor_of(user).holding(Right.UNBLIND)]
        restored = records.service_restored(work.head.last_entry_at, kept)
        work.append(restored)
        sessions.remove_all_but(work.connection, kept)
        for name in (user.name for user in everyone if user.name not in kept):
            if live := [
                token.id for token in users.tokens_of(work.connection, [name]) if not token.revoked_at
            ]:
                users.revoke_tokens(work.connection, live, work.now)
                work.record("token.revoked", name, tokens=live)
    return kept
