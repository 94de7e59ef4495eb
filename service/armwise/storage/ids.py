"""Participants' ids alone, which are far quicker to read than their assignments."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from armwise.storage.facts import at_sites
from armwise.storage.tables import assignments


def enrolled(connection: Connection, trial_id: str, sites: Collection[str] | None) -> Sequence[str]:
    query = select(assignments.c.id).where(assignments.c.trial_id == trial_id, *at_sites(sites))
    return connection.scalars(query).all()
