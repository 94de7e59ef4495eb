"""A trial's life: registering, editing, activating and closing it."""

import secrets

from sqlalchemy.exc import IntegrityError

from armwise.errors import Conflict
from armwise.ledger.entry import origin
from armwise.methods.policies.interface import freeze
from armwise.methods.randomisers.draws import SECRET_BYTES, commitment
from armwise.planning.warnings import warnings
from armwise.protocol import Protocol, load_protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing, reading
from armwise.runtime.outcome_statuses import pending_at_closure
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.previews import OutOfDate
from armwise.runtime.service import Service
from armwise.runtime.views import TrialView, trial_view
from armwise.storage import trials
from armwise.storage.trials import StoredDesign, Trial, secret_owner
from armwise.trial import events
from armwise.trial.follow_up import still_followed
from armwise.trial.state import CLOSED, DRAFT, FOLLOW_UP


def register(service: Service, actor: Actor, protocol: Protocol, practice: bool = False) -> TrialView:
    actor.require(Right.MANAGE_TRIAL, protocol.id)
    trial = Trial(id=protocol.id, ledger_head=origin(protocol.id))
    reading = service.watch.refresh(note_running=True)
    reading.require_no_alarm()
    with service.database.write() as connection:
        try:
            trials.add(connection, trial, protocol)
        except IntegrityError as error:
            if "unique" not in str(error.orig).lower():
                raise
            raise Conflict(
                f"A trial with the id {protocol.id!r} exists already. Choose another id."
            ) from None
        before = trials.row_of(trial)
        transaction = TrialTransaction(
            service, connection, actor, trial, StoredDesign(protocol, None, None), reading.now
        )
        transaction.apply(events.Registered(protocol, practice))
        trials.save(connection, trial, before)
    return trial_view(transaction, warnings(protocol))


def copy(service: Service, actor: Actor, trial_id: str, new_id: str, practice: bool) -> TrialView:
    """Of the protocol as it was registered. No amendment, participant or secret comes with it."""
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as context:
        document = context.protocol.to_json()
    return register(service, actor, load_protocol(document | {"id": new_id}), practice)


def edit(
    service: Service, actor: Actor, trial_id: str, protocol: Protocol, protocol_sha256: str | None = None
) -> TrialView:
    """With `protocol_sha256`, only the draft that has this hash is replaced. A retry changes nothing."""
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        if protocol != transaction.protocol or transaction.trial.status != DRAFT:
            if transaction.trial.status == DRAFT:
                require_unedited(transaction.protocol, protocol_sha256)
            transaction.apply(events.Edited(protocol))
            trials.save_design(transaction.connection, StoredDesign(protocol, None, None))
    return trial_view(transaction, warnings(protocol))


def require_unedited(draft: Protocol, protocol_sha256: str | None) -> None:
    if protocol_sha256 not in (None, draft.digest()):
        raise OutOfDate("The draft has been edited since you opened it. Check it as it now stands.")


def activate(service: Service, actor: Actor, trial_id: str, protocol_sha256: str | None = None) -> TrialView:
    """Freeze the rules, commit to a fresh secret, and publish plan 1. A retry changes nothing.

    With `protocol_sha256`, only the draft that has this hash is activated.
    """
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as draft:
        protocol = draft.protocol
    rules = draft.trial.frozen or freeze(protocol)
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        require_unedited(transaction.protocol, protocol_sha256)
        if transaction.trial.recruiting:
            return trial_view(transaction)
        secret = service.rehearsal_secret or secrets.token_bytes(SECRET_BYTES)
        design = StoredDesign(protocol, rules, transaction.keys.seal(secret, secret_owner(trial_id)))
        rehearsal = service.rehearsal_secret is not None
        transaction.apply(events.Activated(rules, commitment(secret), transaction.keys.public_key, rehearsal))
        trials.save_design(transaction.connection, design)
    return trial_view(transaction)


def close(service: Service, actor: Actor, trial_id: str, reason: str, advised: bool = False) -> TrialView:
    """Lock the data, unblind, and reveal the secret. A retry changes nothing. `advised` is as for a stop."""
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        if transaction.trial.status != CLOSED:
            pending = pending_at_closure(transaction)
            if transaction.trial.status != FOLLOW_UP and advised:
                transaction.apply(events.Stopped(events.Reason(reason, informed=True)))
            elif transaction.trial.status != FOLLOW_UP:
                transaction.apply(events.EnrolmentEnded("closure"))
            first, *later = transaction.secrets
            followed = still_followed(transaction.protocol, transaction.roster(), transaction.now)
            cuts_short = followed and not transaction.trial.first_locked_at
            informed = advised or transaction.access.may(Right.READ_LOOKS)
            transaction.apply(events.Closed(first, reason, pending, later, cuts_short, informed))
    return trial_view(transaction)


def get(service: Service, actor: Actor, trial_id: str) -> TrialView:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        return trial_view(context)


def list_trials(
    service: Service, actor: Actor, after: str = "", limit: int = DEFAULT_LIMIT
) -> ResultPage[TrialView]:
    actor.require_somewhere(Right.READ_TRIAL)
    among, visible = actor.trials(Right.READ_TRIAL), list[TrialContext]()
    service.watch.refresh()
    with service.database.read() as connection:
        while len(visible) <= limit and (found := trials.page(connection, among, after, limit + 1)):
            contexts = (
                TrialContext(
                    service,
                    connection,
                    actor,
                    trial,
                    service.design(connection, trial),
                    *service.reading_in(connection, trial),
                )
                for trial in found
            )
            visible += [context for context in contexts if context.access.may(Right.READ_TRIAL)]
            after = found[-1].id
    return page_of(
        visible, limit, lambda context: context.trial.id, lambda contexts: [*map(trial_view, contexts)]
    )
