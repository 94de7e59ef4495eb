"""When the service last ran, and which ledgers are dated later than a given time."""

from datetime import datetime

from sqlalchemy import Connection, func, select, update

from armwise.ledger import records
from armwise.ledger.entry import read_public
from armwise.storage.entries import SERVICE_LEDGER
from armwise.storage.tables import installation, ledger, trials

_last_ran_at = installation.c.last_ran_at


def last_ran_at(connection: Connection, now: datetime) -> datetime | None:
    """Until a process has noted it, the ledgers tell. None for an installation that has done nothing."""
    noted, last_change_to_users = connection.execute(select(_last_ran_at, installation.c.last_entry_at)).one()
    known: list[datetime | None] = [noted]
    if noted is None:
        known = [last_change_to_users, connection.scalar(select(func.max(trials.c.last_entry_at)))]
        known = [each and min(each, now) for each in known]
    return max(filter(None, known), default=None)


def note_running(connection: Connection, now: datetime) -> None:
    """A process whose clock is behind must not put the others in doubt, so this only moves on."""
    connection.execute(
        update(installation).where(_last_ran_at.is_(None) | (_last_ran_at < now)).values(last_ran_at=now)
    )


def note_first_run(connection: Connection, now: datetime) -> None:
    """The first release did not note when it ran. Whoever upgrades or restores it is shown this date."""
    connection.execute(update(installation).where(_last_ran_at.is_(None)).values(last_ran_at=now))


def set_last_ran_at(connection: Connection, now: datetime) -> None:
    connection.execute(update(installation).values(last_ran_at=now))


def ledgers_after(connection: Connection, time: datetime) -> dict[str, datetime]:
    """The date of each one's last entry. Rehearsals and practice trials have clocks of their own."""
    query = select(trials.c.id, trials.c.last_entry_at).where(trials.c.last_entry_at > time)
    query = query.where(trials.c.practice_days.is_(None))
    found = {id: at for id, at in connection.execute(query).all() if not is_rehearsal(connection, id)}
    users = connection.scalar(select(installation.c.last_entry_at))
    if users and users > time:
        # A rehearsal adds its users by its own clock too.
        every_trial = connection.scalars(select(trials.c.id)).all()
        if not any(is_rehearsal(connection, id) for id in every_trial):
            found[SERVICE_LEDGER] = users
    return found


def is_rehearsal(connection: Connection, trial_id: str) -> bool:
    text = connection.scalar(select(ledger.c.text).filter_by(trial_id=trial_id, action=records.ACTIVATED))
    return text is not None and bool(read_public(text).details["rehearsal"])
