"""Whose outcome is in, as a reader may know it.

Where an event can be recorded before a non-event can, an outcome that is in early is an event, and one that
is late is not. So a status is a value, and so is any count of statuses. Blind readers learn of outcomes by
groups of consecutive participants instead, which balanced randomisation keeps from standing for an arm.
They learn nothing of contacts, since whoever is no longer contacted has had the event.
"""

from dataclasses import replace

import numpy as np

from armwise.errors import Conflict
from armwise.methods.numerics.arrays import Flags
from armwise.runtime.context import TrialContext
from armwise.runtime.disclosure import give_away, sees
from armwise.runtime.results import Reveals
from armwise.storage import facts
from armwise.trial.facts import MISSING, PENDING, RECORDED, WITHDRAWN
from armwise.trial.follow_up import FollowUp, unsettled, why_unsettled
from armwise.trial.incidents import ABOUT_WITHDRAWAL, FROM_FOLLOW_UP, by_participant, standing_withdrawals
from armwise.trial.roster import STATUS_CODES, OutcomeColumns, Roster

_GROUP_SIZE = 10


def roster_as_seen(context: TrialContext, exact_for: Reveals) -> Roster:
    """Exact if the reader may see this class, which the caller then discloses. Otherwise by groups."""
    return context.roster() if sees(context.access, exact_for) else roster_by_groups(context)


def roster_by_groups(context: TrialContext, position: int | None = None) -> Roster:
    """With the statuses of every outcome, and no values or days."""
    roster = context.roster(position := position or context.trial.ledger_length)
    left = np.zeros(len(roster), bool)
    left[[sequence - 1 for sequence in _left_follow_up(context, position)]] = True
    by_outcome = {
        index: _by_groups(context, roster, index, left) for index in range(len(context.protocol.outcomes))
    }
    return replace(roster, **by_outcome.pop(0)._asdict(), further=by_outcome)


def _by_groups(context: TrialContext, roster: Roster, index: int, left: Flags) -> OutcomeColumns:
    """A recorded outcome is pending until all of its group have finished follow-up and none is awaited."""
    follow_up = FollowUp.of(context.protocol, roster, context.now, index)
    own, rows = follow_up.roster, np.arange(len(roster))
    # Those left over join the last whole group, since a group of one would hide nothing.
    group = np.minimum(rows // _GROUP_SIZE, max(len(roster) // _GROUP_SIZE - 1, 0))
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


def _left_follow_up(context: TrialContext, position: int) -> list[int]:
    """The sequence numbers of those with a standing withdrawal from follow-up."""
    about = facts.incidents.c.kind.in_(ABOUT_WITHDRAWAL) & (facts.incidents.c.entry <= position)
    found = by_participant(facts.incidents.page(context.connection, context.trial.id, 0, None, about))
    return [
        sequence
        for sequence, own in found.items()
        if any(each.details["from"] == FROM_FOLLOW_UP for each in standing_withdrawals(own))
    ]
