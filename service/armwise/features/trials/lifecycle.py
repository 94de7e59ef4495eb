"""A trial's life: registering, editing, activating and closing it."""

import secrets
from itertools import islice

from sqlalchemy.exc import IntegrityError

from armwise.errors import Conflict, Invalid
from armwise.features.trials.plans import publish
from armwise.ledger import records
from armwise.ledger.entry import Record, origin
from armwise.methods.randomisers.draws import SECRET_BYTES, commitment
from armwise.methods.rules import Json
from armwise.planning.warnings import warnings
from armwise.protocol import Protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing, reading, secret_owner
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.service import Service
from armwise.runtime.views import trial_view
from armwise.storage import trials
from armwise.storage.trials import StoredDesign, Trial
from armwise.trial.looks import first_state, freeze, plan_from
from armwise.trial.state import CLOSED, DRAFT, ENROLLING, FOLLOW_UP


def register(service: Service, actor: Actor, protocol: Protocol) -> Json:
    actor.require(Right.MANAGE_TRIAL, protocol.id)
    trial = Trial(id=protocol.id, ledger_head=origin(protocol.id))
    with service.database.write() as connection:
        try:
            trials.add(connection, trial, protocol)
        except IntegrityError as error:
            if "unique" not in str(error.orig).lower():
                raise
            raise Conflict(
                f"A trial with the id {protocol.id!r} exists already. Choose another id."
            ) from None
        before = vars(trial).copy()
        transaction = TrialTransaction(
            service, connection, actor, trial, StoredDesign(protocol, None, None), service.clock()
        )
        trial.design_entry_hash = transaction.record(records.drafted(records.REGISTERED, protocol)).hash
        trials.save(connection, trial, before)
    return trial_view(transaction) | {"warnings": warnings(protocol)}


def edit(service: Service, actor: Actor, trial_id: str, protocol: Protocol) -> Json:
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        if protocol.id != trial_id:
            raise Invalid({"id": [f"A trial keeps its id, {trial_id!r}. Register a new trial instead."]})
        if transaction.trial.status != DRAFT:
            raise Conflict("The protocol was frozen when the trial was activated.")
        if protocol != transaction.protocol:
            _set_design(
                transaction, StoredDesign(protocol, None, None), records.drafted(records.EDITED, protocol)
            )
    return trial_view(transaction) | {"warnings": warnings(protocol)}


def activate(service: Service, actor: Actor, trial_id: str) -> Json:
    """Freeze the rules, commit to a fresh secret, and publish plan 1. A retry changes nothing."""
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as draft:
        protocol = draft.protocol
    rules = draft.design.rules or freeze(protocol)
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        if transaction.trial.recruiting:
            return trial_view(transaction)
        if transaction.trial.status != DRAFT:
            raise Conflict("This trial has finished enrolling, and cannot be activated again.")
        if transaction.protocol != protocol:
            raise Conflict("The draft was edited just now. Check it, then activate again.")
        if any(date <= transaction.now for date in islice(protocol.schedule.dates(), 1)):
            raise Conflict(
                f"The first date in schedule.at, {protocol.schedule.at[0]}, has passed. Edit the draft."
            )
        secret = service.rehearsal_secret or secrets.token_bytes(SECRET_BYTES)
        rehearsal = service.rehearsal_secret is not None
        _set_design(
            transaction,
            StoredDesign(protocol, rules, service.keys.seal(secret, secret_owner(trial_id))),
            records.activated(rules, commitment(secret), service.keys.public_key, rehearsal),
        )
        transaction.trial.status = ENROLLING
        publish(transaction, plan_from(rules, first_state(rules)), look=None)
    return trial_view(transaction)


def _set_design(transaction: TrialTransaction, design: StoredDesign, record: Record) -> None:
    transaction.design = design
    trials.save_design(transaction.connection, design)
    transaction.trial.design_entry_hash = transaction.record(record).hash


def end_enrolment(transaction: TrialTransaction, cause: str) -> None:
    transaction.record(
        records.enrolment_ended(
            cause, transaction.trial.boundaries_reached(transaction.rules, transaction.now)
        )
    )
    transaction.trial.end_enrolment()
    transaction.trial.sleep()


def close(service: Service, actor: Actor, trial_id: str, reason: str) -> Json:
    """Lock the data, unblind, and reveal the secret. A retry changes nothing."""
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        if transaction.trial.status != CLOSED:
            if pending := transaction.roster().pending:
                message = (
                    f"Outcomes still pending: {pending}. Record each, or declare it missing or withdrawn."
                )
                raise Conflict(message, pending=pending)
            if transaction.trial.status != FOLLOW_UP:
                end_enrolment(transaction, "closure")
            transaction.record(records.closed(transaction.secret, reason))
            transaction.trial.status = CLOSED
    return trial_view(transaction)


def get(service: Service, actor: Actor, trial_id: str) -> Json:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        return trial_view(context)


def list_trials(service: Service, actor: Actor, after: str = "", limit: int = DEFAULT_LIMIT) -> ResultPage:
    actor.require_somewhere(Right.READ_TRIAL)
    among, visible = actor.trials(Right.READ_TRIAL), list[TrialContext]()
    with service.database.read() as connection:
        while len(visible) <= limit and (found := trials.page(connection, among, after, limit + 1)):
            visits = (
                TrialContext(
                    service, connection, actor, trial, service.design(connection, trial), service.clock()
                )
                for trial in found
            )
            visible += [context for context in visits if context.access.may(Right.READ_TRIAL)]
            after = found[-1].id
    return page_of(
        visible, limit, lambda context: context.trial.id, lambda visits: [*map(trial_view, visits)]
    )
