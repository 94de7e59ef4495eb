"""Where participants were enrolled and what they were like, for a report's tables."""

from typing import NamedTuple

from armwise.methods.numerics.arrays import Json
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.trial.incidents import by_participant, true_covariates, true_strata


class Baselines(NamedTuple):
    """By participant, in order, and as corrected by then. It holds no id, arm or outcome."""

    sites: list[str | None]
    strata: list[Json]
    covariates: list[Json]


def baselines(context: TrialContext, position: int) -> Baselines:
    connection, trial_id = context.connection, context.trial.id
    everyone = facts.assignments.page(connection, trial_id, 0, None, facts.assignments.c.entry <= position)
    noted = by_participant(
        facts.incidents.page(connection, trial_id, 0, None, facts.incidents.c.entry <= position)
    )
    return Baselines(
        [each.site for each in everyone],
        [true_strata(each, noted.get(each.sequence, ())) for each in everyone],
        [true_covariates(each, noted.get(each.sequence, ())) for each in everyone],
    )
