"""Reading what a trial adjusts for, as it stood at one point in the ledger."""

from array import array
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from msgspec.json import decode
from sqlalchemy import Connection, Text, null, select, type_coerce

from armwise.methods.numerics.arrays import Json
from armwise.protocol.adjustment import SITE
from armwise.storage import facts
from armwise.storage.tables import assignments
from armwise.storage.trials import Trial
from armwise.trial.analysis.baseline import BaselineCoder
from armwise.trial.incidents import ABOUT_BASELINE
from armwise.trial.roster import Roster

_COLUMNS = {SITE: assignments.c.site, "stratum": assignments.c.strata, "covariate": assignments.c.covariates}


def with_baseline(connection: Connection, trial: Trial, roster: Roster, since: int, position: int) -> Roster:
    """The roster's baseline is that after entry `since`, and is brought up to `position`."""
    terms = trial.protocol.terms
    coder = BaselineCoder(terms, trial.amendments.sites(trial.protocol))

    # Most participants share their strata with many others, so the stored text is decoded once for them all.
    @lru_cache(maxsize=10_000)
    def coded(site: str | None, strata: str | None, covariates: str | None) -> list[float]:
        return coder.row(site, decode(strata or "{}"), decode(covariates or "{}"))

    numbers, sequence = array("d"), assignments.c.sequence
    if len(roster) > len(roster.baseline):
        sources = {term.source for term in terms}
        columns = (
            type_coerce(each, Text) if source in sources else null() for source, each in _COLUMNS.items()
        )
        newcomers = select(*columns).where(
            assignments.c.trial_id == trial.id, sequence > len(roster.baseline), sequence <= len(roster)
        )
        with connection.execute(newcomers.order_by(sequence)) as result:
            while rows := result.cursor.fetchmany(10_000):
                for row in rows:
                    numbers.extend(coded(*row))
    incident = facts.incidents.c
    recent = incident.kind.in_(ABOUT_BASELINE), incident.entry > since, incident.entry <= position
    corrections = [
        (each.sequence, *correction)
        for each in facts.incidents.page(connection, trial.id, 0, None, *recent)
        for correction in coder.corrections(each.details)
    ]
    if not (numbers or corrections):
        return roster
    return roster.with_baseline(np.reshape(numbers, (-1, len(terms))), corrections)


def as_enrolled(
    connection: Connection, trial_id: str, position: int
) -> Iterator[tuple[str | None, Json, Json]]:
    """The site, strata and covariates of each who was enrolled by then. Equal ones are shared objects."""
    decoded, column = lru_cache(maxsize=10_000)(decode), assignments.c
    query = select(column.site, type_coerce(column.strata, Text), type_coerce(column.covariates, Text))
    query = query.where(column.trial_id == trial_id, column.entry <= position).order_by(column.sequence)
    with connection.execute(query) as result:
        while rows := result.cursor.fetchmany(10_000):
            yield from ((site, decoded(strata), decoded(covariates)) for site, strata, covariates in rows)
