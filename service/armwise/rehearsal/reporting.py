"""What a rehearsal's sites report of their participants, and when."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import count
from typing import NamedTuple

from armwise.features.participants.review import Report
from armwise.protocol import Outcome, Protocol
from armwise.protocol.outcome import EVENT_FREE, Observation
from armwise.rehearsal.pace import DAY
from armwise.rehearsal.rows import Fate
from armwise.trial.facts import MISSING

Reports = dict[int, list[Report]]  # by index into the protocol's outcomes


class _AtRisk(NamedTuple):
    assigned_at: datetime
    last_day: float  # on which they will be seen free of the event
    reported: float | None = None


class Reporting:
    """An event is reported as it happens, and any other outcome when its follow-up ends.

    That there has been no event is known on any day or, with `visit_days`, only at visits so far apart.
    """

    def __init__(self, protocol: Protocol, visit_days: float | None) -> None:
        self.protocol, self.visit_days = protocol, visit_days
        self._coming: list[tuple[datetime, int, int, Report]] = []
        self._order = count()
        self._at_risk = defaultdict[int, dict[str, _AtRisk]](dict)
        self.last_at: datetime | None = None  # of any report that is or was to come

    def follow(self, id: str, assigned_at: datetime, fate: Fate) -> None:
        for index, seen in fate.items():
            outcome = self.protocol.outcomes[index]
            day, report = outcome.follow_up_days, Report(id, seen.value)
            if outcome.timed:
                day, report = self._last_report(outcome, id, seen)
                self._at_risk[index][id] = _AtRisk(assigned_at, report.days or 0)
            at = assigned_at + day * DAY
            heapq.heappush(self._coming, (at, next(self._order), index, report))
            self.last_at = max(at, self.last_at or at)

    def _last_report(self, outcome: Outcome, id: str, seen: Observation) -> tuple[float, Report]:
        """With the day on which it is made. Someone whom the real trial stopped following is lost here."""
        days, end = seen.days or 0, outcome.follow_up_days
        if seen.value != EVENT_FREE and days <= end:
            return days, Report(id, seen.value, days=days)
        if days >= end:
            return end, Report(id, EVENT_FREE, days=end)
        return days, Report(id, status=MISSING, days=self._last_visit(days))

    def _last_visit(self, days: float) -> float:
        return days // self.visit_days * self.visit_days if self.visit_days else days

    @property
    def next_at(self) -> datetime | None:
        return self._coming[0][0] if self._coming else None

    def until(self, time: datetime) -> Iterator[tuple[datetime, Reports]]:
        """Each moment that has reports, in order."""
        while (at := self.next_at) and at <= time:
            reports: Reports = defaultdict(list)
            while self.next_at == at:
                _, _, index, report = heapq.heappop(self._coming)
                self._at_risk[index].pop(report.participant, None)
                reports[index].append(report)
            yield at, reports

    def contacts(self, now: datetime, outcomes: Iterable[int]) -> Reports:
        """What is known by now, and has not been reported, of those who are still at risk."""
        reports: Reports = defaultdict(list)
        for index in outcomes:
            for id, each in self._at_risk[index].items():
                days = min(self._last_visit((now - each.assigned_at) / DAY), each.last_day)
                if days != each.reported:
                    self._at_risk[index][id] = each._replace(reported=days)
                    reports[index].append(Report(id, EVENT_FREE, days=days))
        return reports
