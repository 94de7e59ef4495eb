"""A trial's life: registering, editing, activating and closing it."""

import secrets
from itertools import islice

from sqlalchemy.exc import IntegrityError

from armwise.conduct.looks import first_state, freeze, plan_from
from armwise.conduct.progress import CLOSED, DRAFT, ENROLLING, FOLLOW_UP
from armwise.conduct.rules import Json
from armwise.errors import Conflict, Invalid
from armwise.ledger import records
from armwise.ledger.entry import Record, origin
from armwise.operations.access import Actor, Right
from armwise.operations.paging import DEFAULT_LIMIT, Page, page_of
from armwise.operations.plans import publish
from armwise.operations.service import Service
from armwise.operations.views import trial_view
from armwise.operations.visit import Change, Visit, changing, reading, secret_owner
from armwise.protocol import Protocol
from armwise.randomisation import SECRET_BYTES, commitment
from armwise.storage import trials
from armwise.storage.trials import Design, Trial
from armwise.tuning import warnings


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
        change = Change(service, connection, actor, trial, Design(protocol, None, None), service.clock())
        trial.design_entry_hash = change.record(records.drafted(records.REGISTERED, protocol)).hash
        trials.save(connection, trial, before)
    return trial_view(change) | {"warnings": warnings(protocol)}


def edit(service: Service, actor: Actor, trial_id: str, protocol: Protocol) -> Json:
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as change:
        if protocol.id != trial_id:
            raise Invalid({"id": [f"A trial keeps its id, {trial_id!r}. Register a new trial instead."]})
        if change.trial.status != DRAFT:
            raise Conflict("The protocol was frozen when the trial was activated.")
        if protocol != change.protocol:
            _set_design(change, Design(protocol, None, None), records.drafted(records.EDITED, protocol))
    return trial_view(change) | {"warnings": warnings(protocol)}


def activate(service: Service, actor: Actor, trial_id: str) -> Json:
    """Freeze the rules, commit to a fresh secret, and publish plan 1. A retry changes nothing."""
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as draft:
        protocol = draft.protocol
    rules = draft.design.rules or freeze(protocol)
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as change:
        if change.trial.recruiting:
            return trial_view(change)
        if change.trial.status != DRAFT:
            raise Conflict("This trial has finished enrolling, and cannot be activated again.")
        if change.protocol != protocol:
            raise Conflict("The draft was edited just now. Check it, then activate again.")
        if any(date <= change.now for date in islice(protocol.schedule.dates(), 1)):
            raise Conflict(
                f"The first date in schedule.at, {protocol.schedule.at[0]}, has passed. Edit the draft."
            )
        secret = service.rehearsal_secret or secrets.token_bytes(SECRET_BYTES)
        rehearsal = service.rehearsal_secret is not None
        _set_design(
            change,
            Design(protocol, rules, service.keys.seal(secret, secret_owner(trial_id))),
            records.activated(rules, commitment(secret), service.keys.public_key, rehearsal),
        )
        change.trial.status = ENROLLING
        publish(change, plan_from(rules, first_state(rules)), look=None)
    return trial_view(change)


def _set_design(change: Change, design: Design, record: Record) -> None:
    change.design = design
    trials.save_design(change.connection, design)
    change.trial.design_entry_hash = change.record(record).hash


def end_enrolment(change: Change, cause: str) -> None:
    change.record(records.enrolment_ended(cause, change.trial.boundaries_reached(change.rules, change.now)))
    change.trial.end_enrolment()
    change.trial.sleep()


def close(service: Service, actor: Actor, trial_id: str, reason: str) -> Json:
    """Lock the data, unblind, and reveal the secret. A retry changes nothing."""
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as change:
        if change.trial.status != CLOSED:
            if pending := change.roster().pending:
                message = (
                    f"Outcomes still pending: {pending}. Record each, or declare it missing or withdrawn."
                )
                raise Conflict(message, pending=pending)
            if change.trial.status != FOLLOW_UP:
                end_enrolment(change, "closure")
            change.record(records.closed(change.secret, reason))
            change.trial.status = CLOSED
    return trial_view(change)


def get(service: Service, actor: Actor, trial_id: str) -> Json:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as visit:
        return trial_view(visit)


def list_trials(service: Service, actor: Actor, after: str = "", limit: int = DEFAULT_LIMIT) -> Page:
    actor.require_somewhere(Right.READ_TRIAL)
    among, visible = actor.trials(Right.READ_TRIAL), list[Visit]()
    with service.database.read() as connection:
        while len(visible) <= limit and (found := trials.page(connection, among, after, limit + 1)):
            visits = (
                Visit(service, connection, actor, trial, service.design(connection, trial), service.clock())
                for trial in found
            )
            visible += [visit for visit in visits if visit.access.may(Right.READ_TRIAL)]
            after = found[-1].id
    return page_of(visible, limit, lambda visit: visit.trial.id, lambda visits: [*map(trial_view, visits)])
