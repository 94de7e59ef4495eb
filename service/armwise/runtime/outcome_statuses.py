"""Whose outcome is in, as a reader may know it.

Where an event can be recorded before a non-event can, an outcome that is in early is an event, and one that
is late is not. So a status is a value, and so is any count of statuses. Blind readers learn of outcomes by
groups of consecutive participants instead, which balanced randomisation keeps from standing for an arm.
"""

from dataclasses import replace

import numpy as np

from armwise.errors import Conflict
from armwise.runtime.context import TrialContext
from armwise.runtime.disclosure import give_away, sees
from armwise.runtime.results import Reveals
from armwise.storage import facts
from armwise.trial.facts import PENDING, RECORDED, WITHDRAWN
from armwise.trial.incidents import ABOUT_WITHDRAWAL, FROM_FOLLOW_UP, by_participant, standing_withdrawals
from armwise.trial.roster import STATUS_CODES, Roster

_GROUP_SIZE = 10


def roster_as_seen(context: TrialContext, exact_for: Reveals) -> Roster:
    """Exact if the reader may see this class, which the caller then discloses. Otherwise by groups."""
    return context.roster() if sees(context.access, exact_for) else roster_by_groups(context)


def roster_by_groups(context: TrialContext) -> Roster:
    """A recorded outcome is pending until all of its group have finished follow-up and none is pending."""
    roster = context.roster()
    rows = np.arange(len(roster))
    # Those left over join the last whole group, since a group of one would hide nothing.
    group = np.minimum(rows // _GROUP_SIZE, max(len(roster) // _GROUP_SIZE - 1, 0))
    awaited = roster.has(PENDING) | (rows >= roster.followed_up(context.protocol.outcome, context.now))
    incomplete = np.bincount(group, awaited)[group] > 0
    recorded, status = roster.has(RECORDED), roster.status.copy()
    status[recorded & incomplete] = STATUS_CODES[PENDING]
    # Leaving follow-up withdraws only a pending outcome, so one that stayed recorded would be an event.
    left = [sequence - 1 for sequence in _left_follow_up(context, len(roster)) if recorded[sequence - 1]]
    status[left] = STATUS_CODES[WITHDRAWN]
    return replace(roster, status=status, value=np.full(len(roster), np.nan))


def pending_at_closure(context: TrialContext) -> int:
    """The state machine's refusal would quote the exact count, so a blind reader is refused here."""
    if not (pending := context.roster().pending):
        return 0
    if not sees(context.access, Reveals.EXACT_OUTCOME_COUNT):
        most = roster_by_groups(context).pending
        message = f"Outcomes still pending: up to {most}. Record each, or declare it missing or withdrawn."
        raise Conflict(message, pending=most)
    give_away(context, Reveals.EXACT_OUTCOME_COUNT, "count of pending outcomes")
    return pending


def _left_follow_up(context: TrialContext, enrolled: int) -> list[int]:
    """The sequence numbers of those with a standing withdrawal from follow-up."""
    about = facts.incidents.c.kind.in_(ABOUT_WITHDRAWAL)
    found = by_participant(facts.incidents.page(context.connection, context.trial.id, 0, None, about))
    return [
        sequence
        for sequence, own in found.items()
        if sequence <= enrolled
        and any(each.details["from"] == FROM_FOLLOW_UP for each in standing_withdrawals(own))
    ]
