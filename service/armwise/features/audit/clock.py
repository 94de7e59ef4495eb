"""An operator's confirmation of the date, which is the only way out of a clock alarm."""

from datetime import date, datetime
from typing import NamedTuple

from armwise.errors import Invalid
from armwise.features.accounts.users import changing_users
from armwise.ledger import records
from armwise.ledger.entry import Record
from armwise.runtime.access import Actor, Right
from armwise.runtime.clock_watch import LONGEST_LEAD
from armwise.runtime.context import changing
from armwise.runtime.service import Service
from armwise.storage import entries, times
from armwise.trial import events


class ClockState(NamedTuple):
    now: datetime
    last_ran_at: datetime | None
    leapt: bool  # this clock, or one that ran earlier and so left the guard too wide
    ledgers_ahead: dict[str, datetime]  # by trial, and under an empty name for the users' ledger


def inspect_clock(service: Service) -> ClockState:
    now, leapt = service.clock(), service.watch.refresh().alarm is not None
    with service.database.read() as connection:
        ahead = times.ledgers_after(connection, now + LONGEST_LEAD)
        last = times.last_ran_at(connection, now)
    return ClockState(now, last, leapt or (last is not None and last > now + LONGEST_LEAD), ahead)


def confirm_date(service: Service, actor: Actor, today: date) -> ClockState:
    """Take the clock as right, and put back each ledger that is ahead of it. Returns what was found."""
    actor.require(Right.MANAGE_USERS)
    found = inspect_clock(service)
    if today not in (found.now.date(), found.now.astimezone().date()):
        raise Invalid(
            {"date": [f"The clock says {found.now:%Y-%m-%d}. If that is wrong, set the clock first."]}
        )
    with changing_users(service, actor.name) as work:
        now, ahead = service.clock(), entries.SERVICE_LEDGER in found.ledgers_ahead
        action = records.CLOCK_CORRECTED if ahead else records.CLOCK_CONFIRMED
        record = Record(action, {"last_ran_at": found.last_ran_at and records.time_text(found.last_ran_at)})
        at = now if ahead else max(now, work.now)
        entries.append(work.connection, service.keyring, work.head, record, at, actor.name)
        times.set_last_ran_at(work.connection, now)
    for trial_id in sorted(found.ledgers_ahead.keys() - {entries.SERVICE_LEDGER}):
        _put_back(service, actor, trial_id)
    return found


def _put_back(service: Service, actor: Actor, trial_id: str) -> None:
    with changing(service, actor, trial_id, None, urgent=True) as transaction:
        if not transaction.clock_alarm:
            return  # someone else has just done it
        transaction.now, transaction.clock_alarm = service.clock(), None
        transaction.apply(events.ClockCorrected())
