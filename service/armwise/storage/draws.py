"""Reading the odds of a trial's draws, and where each draw and each outcome stands in its ledger."""

from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection, select

from armwise.methods.numerics.arrays import Floats, Integers
from armwise.storage.tables import assignments, outcomes


class StoredDraws(NamedTuple):
    """By participant, in order."""

    masses: Integers  # and by arm; all 0 without a draw
    drawn_at: Integers  # the ledger's entry


class StoredValues(NamedTuple):
    """Each value that the main outcome has had, by participant and then oldest first."""

    sequence: Integers
    value: Floats
    recorded_at: Integers  # the ledger's entry
    changed_at: Integers  # that of the participant's next version, or 0 if there is none


def stored_draws(connection: Connection, trial_id: str, arms: int, position: int) -> StoredDraws:
    """As they stood after this ledger entry."""
    assigned = assignments.c
    drawn = connection.execute(
        select(assigned.masses, assigned.entry)
        .where(assigned.trial_id == trial_id, assigned.entry <= position)
        .order_by(assigned.sequence)
    ).all()
    return StoredDraws(
        np.array([masses or (0,) * arms for masses, _ in drawn], dtype=np.int64).reshape(-1, arms),
        np.array([entry for _, entry in drawn], dtype=np.int64),
    )


def stored_values(connection: Connection, trial_id: str, position: int) -> StoredValues:
    """Up to this ledger entry."""
    known = outcomes.c
    versions = connection.execute(
        select(known.sequence, known.entry, known.value)
        .where(known.trial_id == trial_id, known.entry <= position, known.outcome == 0)
        .order_by(known.sequence, known.entry)
    ).all()
    sequence, entry = (np.array([each[at] for each in versions], dtype=np.int64) for at in range(2))
    value = np.array([each[2] for each in versions], dtype=float)
    changed_at = np.zeros_like(entry)
    changed_at[:-1] = entry[1:] * (sequence[1:] == sequence[:-1])
    recorded = ~np.isnan(value)  # no other status has a value
    return StoredValues(sequence[recorded], value[recorded], entry[recorded], changed_at[recorded])
