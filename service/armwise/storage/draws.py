"""Reading the odds of a trial's draws, and where each draw and each outcome stands in its ledger."""

from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection, func, select

from armwise.methods.numerics.arrays import Integers
from armwise.storage.tables import assignments, outcomes
from armwise.trial.facts import RECORDED


class StoredDraws(NamedTuple):
    """By participant, in order."""

    masses: Integers  # and by arm; all 0 without a draw
    drawn_at: Integers  # the ledger's entry
    first_recorded_at: Integers  # that of the main outcome's first value, or 0


def stored_draws(connection: Connection, trial_id: str, arms: int, position: int) -> StoredDraws:
    """As they stood after this ledger entry."""
    assigned, known = assignments.c, outcomes.c
    drawn = connection.execute(
        select(assigned.masses, assigned.entry)
        .where(assigned.trial_id == trial_id, assigned.entry <= position)
        .order_by(assigned.sequence)
    ).all()
    recorded = connection.execute(
        select(known.sequence, func.min(known.entry))
        .where(known.trial_id == trial_id, known.entry <= position)
        .where(known.outcome == 0, known.status == RECORDED)
        .group_by(known.sequence)
    ).all()
    first = np.zeros(len(drawn), dtype=np.int64)
    first[[sequence - 1 for sequence, _ in recorded]] = [entry for _, entry in recorded]
    return StoredDraws(
        np.array([masses or (0,) * arms for masses, _ in drawn], dtype=np.int64).reshape(-1, arms),
        np.array([entry for _, entry in drawn], dtype=np.int64),
        first,
    )
