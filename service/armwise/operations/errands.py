"""Taking turns at a trial's pulls and write-backs. No lock is held while REDCap is being asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from armwise.conduct.rules import Json
from armwise.operations.access import system_actor
from armwise.operations.deliveries import retry_delay
from armwise.operations.service import Service
from armwise.operations.visit import Change, changing
from armwise.protocol import Protocol
from armwise.storage import redcap
from armwise.storage.redcap import Errand, Link

REDCAP = system_actor("redcap")
Kind = Literal["pulls", "writes"]
KINDS: tuple[Kind, ...] = ("pulls", "writes")
_PRESUMED_DEAD_AFTER = timedelta(minutes=5)
_LONGEST_RETRY = timedelta(minutes=5)


@dataclass(frozen=True)
class Turn:
    kind: Kind
    link: Link  # as it was when the turn began
    protocol: Protocol
    began: datetime

    @property
    def settings(self) -> Json:
        return self.link.settings

    @property
    def next_round(self) -> datetime:
        return self.began + timedelta(minutes=self.settings["every_minutes"])


def errands_due(service: Service) -> list[tuple[str, Kind]]:
    with service.database.read() as connection:
        links, now = redcap.in_use(connection), service.clock()
    return [
        (link.trial_id, kind)
        for link, enrolled in links
        for kind in KINDS
        if _is_due(link, kind, enrolled, now)
    ]


def _is_due(link: Link, kind: Kind, enrolled: int, now: datetime) -> bool:
    """New participants are noticed here, so an enrolment has nothing to do for a write-back."""
    if kind == "pulls":
        return link.pulls.is_due(now)
    writes = link.writes
    newcomers = enrolled > writes.through and not writes.failures and writes.is_free(now)
    return "write_back" in link.settings and (newcomers or writes.is_due(now))


def take_turn(service: Service, trial_id: str, kind: Kind) -> Turn | None:
    """None if it is not due, as when another scheduler has it."""
    with changing(service, REDCAP, trial_id, None) as change:
        link = redcap.find(change.connection, trial_id)
        if not (link and link.approved and change.design.rules) or change.access.closed:
            return None
        if not _is_due(link, kind, change.trial.enrolled, change.now):
            return None
        errand: Errand = getattr(link, kind)
        errand.turn, errand.taken_until = errand.turn + 1, change.now + _PRESUMED_DEAD_AFTER
        redcap.save(change.connection, link)
    return Turn(kind, link, change.protocol, change.now)


@contextmanager
def ending(service: Service, turn: Turn, failure: str | None = None) -> Iterator[tuple[Change, Link | None]]:
    """The link is None if the turn is void: the trial closed, the settings changed, or another took over."""
    with changing(service, REDCAP, turn.link.trial_id, None) as change:
        link = redcap.find(change.connection, change.trial.id)
        if link is None or link.version != turn.link.version or change.access.closed:
            yield change, None
            return
        errand: Errand = getattr(link, turn.kind)
        if errand.turn != getattr(turn.link, turn.kind).turn:
            yield change, None
            return
        yield change, link
        errand.taken_until, errand.failure = None, failure
        if failure:
            errand.failures += 1
            errand.due_at = change.now + retry_delay(errand.failures, _LONGEST_RETRY)
        else:
            errand.failures, errand.done_at = 0, turn.began
        redcap.save(change.connection, link)
