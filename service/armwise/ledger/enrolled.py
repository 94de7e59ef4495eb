"""The participants and outcomes that a ledger has recorded so far, kept compactly."""

from array import array
from bisect import bisect_right
from datetime import datetime

import numpy as np

from armwise.conduct.facts import PENDING, Assignment, OutcomeVersion
from armwise.conduct.roster import STATUS_CODES, Roster, from_microseconds, to_microseconds


class Enrolled:
    def __init__(self) -> None:
        self.ids: set[str] = set()
        self._assignments, self._assigned_in = array("q"), array("q")
        self._versions, self._recorded_in = array("d"), array("q")
        self._statuses = bytearray()

    def add(self, assignment: Assignment) -> None:
        self.ids.add(assignment.id)
        at = to_microseconds(assignment.assigned_at)
        self._assignments.extend((assignment.arm, assignment.plan, at, assignment.randomised))
        self._assigned_in.append(assignment.entry)
        self._statuses.append(STATUS_CODES[PENDING])

    def revise(self, version: OutcomeVersion) -> None:
        self._statuses[version.sequence - 1] = STATUS_CODES[version.status]
        self._versions.extend((version.sequence, STATUS_CODES[version.status], version.value or 0))
        self._recorded_in.append(version.entry)

    def is_pending(self, sequence: int) -> bool:
        return self._statuses[sequence - 1] == STATUS_CODES[PENDING]

    def assigned_at(self, sequence: int) -> datetime:
        return from_microseconds(self._assignments[4 * sequence - 2])

    def roster(self, position: int) -> Roster:
        assignments = self._assignments[: 4 * bisect_right(self._assigned_in, position)]
        versions = self._versions[: 3 * bisect_right(self._recorded_in, position)]
        return Roster.of(np.frombuffer(assignments, np.int64), np.frombuffer(versions, np.float64))
