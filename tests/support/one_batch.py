"""The service's own analysis of rows that are handed to it, with no database."""

from datetime import UTC, datetime

import numpy as np

from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from armwise.trial.analysis.baseline import BaselineCoder
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.last_stage import Ending, at_the_end
from armwise.trial.analysis.stages import Staging
from armwise.trial.facts import RECORDED
from armwise.trial.roster import NO_DAYS, STATUS_CODES, Roster

LONG_AFTER = datetime(2100, 1, 1, tzinfo=UTC)
TIME = {"name": "relapse", "type": "time_to_event", "better": "later", "follow_up_days": 5000}


def one_batch(outcome, arms, size, **changes):
    ids = [{"id": f"arm{number}"} for number in range(arms)]
    given = {"id": "t", "arms": ids, "control": "arm0", "sample_size": size, "schedule": {"batches": 1}}
    return load_protocol(given | {"outcome": outcome} | changes)


def roster_of(protocol, arm, value, days=None, covariates=(), period=None):
    """Everyone is assigned at the same moment, and has their outcome in entry 1."""
    size = len(arm)
    ones, days = np.ones(size), np.full(size, NO_DAYS) if days is None else days
    assignments = np.c_[arm, ones if period is None else np.asarray(period) + 1, 0 * ones, ones, 0 * ones]
    versions = np.c_[np.arange(size) + 1, ones * STATUS_CODES[RECORDED], value, days, 0 * ones, ones]
    coder = BaselineCoder(protocol.terms, ())
    rows = [coder.row(None, each, each) for each in covariates]
    return Roster.of(assignments, versions).with_baseline(rows, ())


def analyse(protocol, *columns, **more):
    roster, method = roster_of(protocol, *columns, **more), current_method()
    counted = roster.counted(protocol.outcome, LONG_AFTER)
    staging = at_the_end(protocol, method, Staging(), counted, Ending(False, False, [], False))
    analyst = Analyst(protocol, method, staging, np.ones(len(protocol.arms), dtype=bool), len(roster))
    return analyst.conclude(roster, counted).main
