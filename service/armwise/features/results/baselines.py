"""Where participants were enrolled and what they were like, for a report's tables."""

from typing import NamedTuple

from armwise.methods.numerics.arrays import Json
from armwise.protocol.covariates import tidy_covariates
from armwise.runtime.background.reader import DatabaseReader
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.storage.baselines import as_enrolled
from armwise.trial.incidents import by_participant, true_covariates, true_strata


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
        known, reported = Baselines([], [], []), facts.incidents.c.entry <= self.position
        with self.database.read() as connection:
            for site, strata, covariates in as_enrolled(connection, self.trial_id, self.position):
                known.sites.append(site)
                known.strata.append(strata)
                known.covariates.append(covariates and tidy_covariates(covariates))
            noted = by_participant(facts.incidents.page(connection, self.trial_id, 0, None, reported))
            for each in facts.assignments.having(connection, self.trial_id, "sequence", list(noted)):
                known.strata[each.sequence - 1] = true_strata(each, noted[each.sequence])
                known.covariates[each.sequence - 1] = true_covariates(each, noted[each.sequence])
        return known


def baselines(context: TrialContext, position: int) -> StoredBaselines:
    return StoredBaselines(DatabaseReader(context.service.database), context.trial.id, position)
