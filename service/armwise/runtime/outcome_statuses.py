"""Whose outcome is in, as a reader may know it.

Where an event can be recorded before a non-event can, an outcome that is in early is an event, and one that
is late is not. So a status is a value, and so is any count of statuses. Blind readers learn of outcomes by
groups of consecutive participants instead, which balanced randomisation keeps from standing for an arm.
They learn nothing of contacts, since whoever is no longer contacted has had the event.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from armwise.errors import Conflict
from armwise.methods.numerics.arrays import Flags
from armwise.runtime.context import TrialContext
from armwise.runtime.disclosure import give_away, sees
from armwise.runtime.results import Reveals
from armwise.storage import facts
from armwise.storage.memory.excerpts import Excerpt, Outstanding
from armwise.storage.rosters import read_excerpt, size_of
from armwise.trial.facts import MISSING, OUTCOME_STATUSES, PENDING, RECORDED, WITHDRAWN
from armwise.trial.follow_up import FollowUp, unsettled, why_unsettled
from armwise.trial.incidents import ABOUT_WITHDRAWAL, FROM_FOLLOW_UP, by_participant, standing_withdrawals
from armwise.trial.roster import STATUS_CODES, OutcomeColumns, Roster

_GROUP_SIZE = 10
_MOST_CHANGES_FOLLOWED = 2000  # past this, the whole roster is the quicker to bring up to date
_FIRST_PART = 100 * _GROUP_SIZE


def roster_as_seen(context: TrialContext, exact_for: Reveals) -> Roster:
    """Exact if the reader may see this class, which the caller then discloses. Otherwise by groups."""
    return context.roster() if sees(context.access, exact_for) else roster_by_groups(context)


def roster_by_groups(context: TrialContext, position: int | None = None) -> Roster:
    """With the statuses of every outcome, and no values or days."""
    position = position or context.trial.ledger_length
    return excerpt_by_groups(context, Excerpt.of_everyone(context.roster(position)), position)


def statuses_by_groups(context: TrialContext, sequences: Sequence[int]) -> list[str]:
    """Of these participants' main outcomes."""
    if not sequences:
        return []
    excerpt = _read_groups(context, sequences)
    status = excerpt_by_groups(context, excerpt, context.trial.ledger_length).status
    return [OUTCOME_STATUSES[code] for code in status[np.searchsorted(excerpt.sequences, sequences)]]


def excerpt_by_groups(context: TrialContext, excerpt: Excerpt, position: int) -> Roster:
    """As `roster_by_groups`, for an excerpt that splits no group."""
    roster, left = excerpt.roster, _left_follow_up(context, excerpt.sequences, position)
    by_outcome = {
        index: _by_groups(context, roster, index, left) for index in range(len(context.protocol.outcomes))
    }
    return replace(roster, **by_outcome.pop(0)._asdict(), further=by_outcome)


def _by_groups(context: TrialContext, roster: Roster, index: int, left: Flags) -> OutcomeColumns:
    """A recorded outcome is pending until all of its group have finished follow-up and none is awaited."""
    follow_up = FollowUp.of(context.protocol, roster, context.now, index)
    own, rows = follow_up.roster, np.arange(len(roster))
    # Those left over join the last whole group, since a group of one would hide nothing.
    group = np.minimum(rows, _last_group_start(len(roster))) // _GROUP_SIZE
    incomplete = np.bincount(group, follow_up.awaited | ~follow_up.finished)[group] > 0
    recorded, status = own.has(RECORDED), own.status.copy()
    if any(each.events_come_early for other, each in enumerate(context.protocol.outcomes) if other != index):
        # One outcome goes missing because of another's event, as a measurement does after a death.
        recorded |= own.has(MISSING)
    status[recorded] = np.where(incomplete[recorded], STATUS_CODES[PENDING], STATUS_CODES[RECORDED])
    # Leaving follow-up withdraws only an awaited outcome, so one that stayed recorded would be an event.
    status[recorded & left] = STATUS_CODES[WITHDRAWN]
    unknown = np.full(len(roster), np.nan)
    return OutcomeColumns(status, unknown, unknown, own.reports[:0])


def pending_at_closure(context: TrialContext) -> int:
    """The state machine's refusal would quote the exact count, so a blind reader is refused here."""
    until = context.trial.followed_until(context.now)
    if not (pending := unsettled(context.protocol, context.roster(), until)):
        return 0
    if not sees(context.access, Reveals.EXACT_OUTCOME_COUNT):
        most = roster_by_groups(context).pending
        raise Conflict(why_unsettled(context.protocol, f"up to {most}"), pending=most)
    give_away(context, Reveals.EXACT_OUTCOME_COUNT, "count of pending outcomes")
    return pending


def _left_follow_up(context: TrialContext, sequences: NDArray[np.int64], position: int) -> Flags:
    """Whether each has a standing withdrawal from follow-up."""
    column = facts.incidents.c
    about = [column.kind.in_(ABOUT_WITHDRAWAL), column.entry <= position]
    if len(sequences) <= _FIRST_PART + 2 * _GROUP_SIZE:
        about.append(column.sequence.in_(sequences.tolist()))
    found = by_participant(facts.incidents.page(context.connection, context.trial.id, 0, None, *about))
    left = [
        sequence
        for sequence, own in found.items()
        if any(each.details["from"] == FROM_FOLLOW_UP for each in standing_withdrawals(own))
    ]
    return np.isin(sequences, left)


def outstanding(context: TrialContext) -> Excerpt:
    """The groups in which anything is awaited or anyone is still followed, and the first and the last.

    Nobody else can be overdue, exactly or by groups. Only the groups that have changed are read again.
    """
    trial, cache = context.trial, context.service.rosters.outstanding
    kept, changed = cache.get(context.connection, trial.id), None
    if kept and (changed := _changed_since(context, kept)) == []:
        return kept.excerpt
    if kept and changed:
        excerpt = kept.excerpt.updated(_read_groups(context, changed))
    else:
        excerpt = Excerpt.of_everyone(context.roster())
    # Whoever reads the trial after this has a time no earlier than its last entry's.
    since = min(context.now, trial.last_entry_at or context.now)
    excerpt = _without_settled_groups(context, excerpt, since)
    kept = Outstanding(excerpt, trial.ledger_length, trial.enrolled, since, trial.clock_corrections)
    cache.put(trial, kept, size_of(excerpt.roster))
    return excerpt


def in_parts(excerpt: Excerpt, after: int) -> Iterator[Excerpt]:
    """Ever longer parts that split no group, from the one that has whoever follows this sequence."""
    last_group, size = _last_group_start(len(excerpt)), _FIRST_PART
    row = int(np.searchsorted(excerpt.sequences, after, side="right"))
    start = min(row - row % _GROUP_SIZE, last_group)
    while start + size <= last_group:
        yield excerpt[start : start + size]
        start, size = start + size, 8 * size
    yield excerpt[start:]


def _last_group_start(participants: int) -> int:
    return max(participants // _GROUP_SIZE - 1, 0) * _GROUP_SIZE


def _changed_since(context: TrialContext, kept: Outstanding) -> list[int] | None:
    """Who is new, or has a new version of an outcome. None if it is better to start again."""
    trial, most = context.trial, _MOST_CHANGES_FOLLOWED
    if (
        kept.position > trial.ledger_length
        or kept.since > context.now
        or kept.clock_corrections != trial.clock_corrections
        or trial.enrolled - kept.enrolled > most
    ):
        return None
    changed = facts.changed_since(context.connection, trial.id, kept.position, most + 1)
    return None if len(changed) > most else [*changed, *range(kept.enrolled + 1, trial.enrolled + 1)]


def _read_groups(context: TrialContext, sequences: Sequence[int]) -> Excerpt:
    """The groups of these participants, and the last, which takes in those who are left over."""
    enrolled = context.trial.enrolled
    starts = np.unique((np.array(sequences) - 1) // _GROUP_SIZE) * _GROUP_SIZE
    rows = np.union1d(starts[:, None] + np.arange(_GROUP_SIZE), range(_last_group_start(enrolled), enrolled))
    return read_excerpt(context.connection, context.trial, rows[rows < enrolled].astype(np.int64) + 1)


def _without_settled_groups(context: TrialContext, excerpt: Excerpt, at: datetime) -> Excerpt:
    rows, protocol = np.arange(len(excerpt)), context.protocol
    needed = (rows == 0) | (rows >= _last_group_start(len(excerpt)))
    for index in range(len(protocol.outcomes)):
        follow_up = FollowUp.of(protocol, excerpt.roster, at, index)
        needed |= follow_up.awaited | ~follow_up.finished
    group = rows // _GROUP_SIZE
    return excerpt[np.bincount(group, needed)[group] > 0]
