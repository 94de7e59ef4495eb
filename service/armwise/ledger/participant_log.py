"""The participants and outcomes that a ledger has recorded so far, kept compactly."""

from array import array
from bisect import bisect_right
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from armwise.methods.policies.cache import Arrival, ParticipantCache
from armwise.methods.policies.interface import policy_of
from armwise.methods.rules import Rules
from armwise.trial.analysis.baseline import BaselineCoder
from armwise.trial.facts import (
    NOTHING_SAID,
    OUTCOME_STATUSES,
    RECORDED,
    Assignment,
    Incident,
    OutcomeVersion,
    Said,
    version_width,
)
from armwise.trial.incidents import ABOUT_BASELINE
from armwise.trial.roster import (
    ASSIGNMENT_WIDTH,
    NO_DAYS,
    STATUS_CODES,
    Roster,
    from_microseconds,
    to_microseconds,
)
from armwise.trial.state import TrialState


class ParticipantLog:
    def __init__(self, state: TrialState) -> None:
        self.ids: set[str] = set()
        self.codes: set[str | None] = set()
        self._state = state
        self._assignments, self._assigned_in = array("q"), array("q")
        self._versions, self._recorded_in, self._width = array("d"), array("q"), 3
        # By outcome and participant, how many versions there were once theirs was added, or 0.
        self._newest: list[array[int]] = []
        self._terms, self._baseline = 0, array("d")
        self._coder: tuple[tuple[str, ...], BaselineCoder] | None = None  # with the added sites that it knows
        self._corrections: list[tuple[int, int, float]] = []
        self._corrected_in = array("q")
        self._latest = 0, 0, Roster.of([], [])  # with the numbers of outcome versions and corrections in it
        self._cache: ParticipantCache | None = None
        self._arrivals: list[Arrival] = []  # those not yet in the cache

    def begin(self, rules: Rules) -> None:
        protocol = rules.protocol
        self._cache = policy_of(rules).participant_cache()
        self._width, self._terms = version_width(protocol), len(protocol.terms)
        self._newest = [array("I") for _ in protocol.outcomes]

    def add(self, assignment: Assignment) -> None:
        if self._cache is not None:
            self._arrivals.append((assignment.covariates, assignment.arm, assignment.layer))
        at = to_microseconds(assignment.assigned_at)
        self._assignments.extend(
            (assignment.arm, assignment.plan, at, assignment.randomised, assignment.eligibility_group)
        )
        self._assigned_in.append(assignment.entry)
        for newest in self._newest:
            newest.append(0)
        if self._terms:
            self._baseline.extend(
                self._coding().row(assignment.site, assignment.strata, assignment.covariates)
            )

    def _coding(self) -> BaselineCoder:
        protocol, amendments = self._state.protocol, self._state.amendments
        if self._coder is None or self._coder[0] != amendments.added_sites:
            self._coder = amendments.added_sites, BaselineCoder(protocol.terms, amendments.sites(protocol))
        return self._coder[1]

    def revise(self, version: OutcomeVersion) -> None:
        days = NO_DAYS if version.days is None else version.days
        row = (
            version.sequence,
            STATUS_CODES[version.status],
            version.value or 0,
            days,
            version.outcome,
            version.entry,
        )
        self._versions.extend(row[: self._width])
        self._recorded_in.append(version.entry)
        self._newest[version.outcome][version.sequence - 1] = len(self._recorded_in)

    def note(self, incident: Incident) -> None:
        if self._terms and incident.kind in ABOUT_BASELINE:
            for term, number in self._coding().corrections(incident.details):
                self._corrections.append((incident.sequence, term, number))
                self._corrected_in.append(incident.entry)

    def said(self, sequence: int, outcome: int) -> Said:
        """As it now stands. Where results are withheld, only the status means anything."""
        if not (end := self._width * self._newest[outcome][sequence - 1]):
            return NOTHING_SAID
        _, code, value, days, *_ = *self._versions[end - self._width : end], NO_DAYS
        status = OUTCOME_STATUSES[int(code)]
        return Said(status, value if status == RECORDED else None, None if days == NO_DAYS else days)

    def assigned_at(self, sequence: int) -> datetime:
        return from_microseconds(self._assignments[ASSIGNMENT_WIDTH * (sequence - 1) + 2])

    def roster(self, position: int) -> Roster:
        """The latest is kept and extended, since a trial can have thousands of boundaries."""
        count, through, mended = (
            bisect_right(entries, position)
            for entries in (self._assigned_in, self._recorded_in, self._corrected_in)
        )
        since, mended_before, base = self._latest
        is_later = count >= len(base) and through >= since and mended >= mended_before
        if not is_later:
            since, mended_before, base = 0, 0, Roster.of([], [])
        known = len(base)
        if (count, through) != (known, since):
            assignments = np.frombuffer(
                self._assignments[ASSIGNMENT_WIDTH * known : ASSIGNMENT_WIDTH * count], np.int64
            )
            base = base.extended(assignments, _rows(self._versions, self._width, since, through))
        if self._terms and (count, mended) != (known, mended_before):
            newcomers = _rows(self._baseline, self._terms, known, count)
            base = base.with_baseline(newcomers, self._corrections[mended_before:mended])
        if is_later:
            self._latest = through, mended, base
        return base

    def participant_cache(self) -> ParticipantCache | None:
        if self._cache is not None:
            self._cache.extend(len(self._cache), self._arrivals)
            self._arrivals.clear()
        return self._cache


def _rows(table: "array[float]", width: int, start: int, stop: int) -> NDArray[np.float64]:
    return np.frombuffer(table[width * start : width * stop], np.float64).reshape(-1, width)
