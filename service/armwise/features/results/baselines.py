"""Where participants were enrolled and what they were like, for a report's tables."""

from typing import NamedTuple

from armwise.methods.numerics.arrays import Json
from armwise.runtime.background.reader import DatabaseReader
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.trial.incidents import by_participant, true_covariates, true_strata

_ROWS_IN_A_PAGE = 5000


class Baselines(NamedTuple):
    """By participant, in order, and as corrected by then. It holds no id, arm or outcome."""

    sites: list[str | None]
    strata: list[Json]
    covariates: list[Json]


class StoredBaselines(NamedTuple):
    """Reading them takes a row for each participant, so it is left to whatever writes the report."""

    database: DatabaseReader
    trial_id: str
    position: int

    def read(self) -> Baselines:
        known, after = Baselines([], [], []), 0
        enrolled, reported = (each.c.entry <= self.position for each in (facts.assignments, facts.incidents))
        with self.database.read() as connection:
            noted = by_participant(facts.incidents.page(connection, self.trial_id, 0, None, reported))
            while page := facts.assignments.page(connection, self.trial_id, after, _ROWS_IN_A_PAGE, enrolled):
                known.sites.extend(each.site for each in page)
                known.strata.extend(true_strata(each, noted.get(each.sequence, ())) for each in page)
                known.covariates.extend(true_covariates(each, noted.get(each.sequence, ())) for each in page)
                after = page[-1].sequence
        return known


def baselines(context: TrialContext, position: int) -> StoredBaselines:
    return StoredBaselines(DatabaseReader(context.service.database), context.trial.id, position)
