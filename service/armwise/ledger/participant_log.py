"""The participants and outcomes that a ledger has recorded so far, kept compactly."""

from array import array
from bisect import bisect_right
from datetime import datetime

import numpy as np

from armwise.methods.policies.cache import Arrival, ParticipantCache
from armwise.methods.policies.interface import policy_of
from armwise.methods.rules import Rules
from armwise.trial.facts import PENDING, Assignment, OutcomeVersion
from armwise.trial.roster import STATUS_CODES, Roster, from_microseconds, to_microseconds


class ParticipantLog:
    def __init__(self) -> None:
        self.ids: set[str] = set()
        self.codes: set[str | None] = set()
        self._assignments, self._assigned_in = array("q"), array("q")
        self._versions, self._recorded_in = array("d"), array("q")
        self._statuses = bytearray()
        self._latest = 0, Roster.of([], [])  # with the number of outcome versions in it
        self._cache: ParticipantCache | None = None
        self._arrivals: list[Arrival] = []  # those not yet in the cache

    def begin(self, rules: Rules) -> None:
        self._cache = policy_of(rules).participant_cache()

    def add(self, assignment: Assignment) -> None:
        if self._cache is not None:
            self._arrivals.append((assignment.covariates, assignment.arm, assignment.layer))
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
        """The latest is kept and extended, since a trial can have thousands of boundaries."""
        count, through = bisect_right(self._assigned_in, position), bisect_right(self._recorded_in, position)
        since, base = self._latest
        is_later = count >= len(base) and through >= since
        if not is_later:
            since, base = 0, Roster.of([], [])
        if (count, through) != (len(base), since):
            assignments = np.frombuffer(self._assignments[4 * len(base) : 4 * count], np.int64)
            base = base.extended(
                assignments, np.frombuffer(self._versions[3 * since : 3 * through], np.float64)
            )
        if is_later:
            self._latest = through, base
        return base

    def participant_cache(self) -> ParticipantCache | None:
        if self._cache is not None:
            self._cache.extend(len(self._cache), self._arrivals)
            self._arrivals.clear()
        return self._cache
