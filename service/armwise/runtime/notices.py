"""Which ledger entries are announced, and all that a message may say of them.

A message is built from listed fields that every role may see. It never names a participant, even by number.
"""

import secrets
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from armwise.ledger import records
from armwise.ledger.entry import Record
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.storage import outbox


class Notice(NamedTuple):
    event: str
    fields: tuple[str, ...]  # of the entry's public details
    summary: str


NOTICES = {
    records.PLAN_PUBLISHED: Notice("plan.published", ("plan",), "plan {plan} is now in force"),
    records.LOOK_TAKEN: Notice("approval.waiting", ("look",), "look {look} is waiting for the committee"),
    records.PROPOSED: Notice(
        "proposal.waiting", ("proposal",), "proposal {proposal} is waiting for the committee"
    ),
    records.PROPOSAL_REJECTED: Notice("proposal.rejected", ("proposal",), "proposal {proposal} was rejected"),
    records.UNBLINDED: Notice("participant.unblinded", (), "a participant was unblinded"),
    records.LOOK_OVERDUE: Notice("look.overdue", ("boundary",), "the look at boundary {boundary} is overdue"),
    records.LOOKS_ENDED: Notice("looks.ended", ("look",), "look {look} has ended the trial"),
    records.REOPENED: Notice(
        "trial.reopened", ("look",), "the committee has taken back the end at look {look}"
    ),
    records.PULL_FAILED: Notice("pull.failed", ("cause",), "a pull from REDCap failed"),
    records.LOOK_HELD: Notice("look.held", ("look", "cause"), "look {look} is held until REDCap can be read"),
}
EVENTS = tuple(notice.event for notice in NOTICES.values())


def announce(connection: Connection, protocol: Protocol, record: Record, entry: int, now: datetime) -> None:
    """In the entry's own transaction, so there is never one without the other."""
    notice = NOTICES.get(record.action)
    if notice is None or (record.action == records.LOOK_TAKEN and protocol.approval != "committee"):
        return
    data = {"trial": protocol.id, "entry": entry} | {name: record.details[name] for name in notice.fields}
    summary = (
        f"{'PRACTICE trial' if protocol.practice else 'Trial'} {protocol.id}: {notice.summary.format(**data)}"
    )
    data |= {"practice": True} if protocol.practice else {}
    # A destination that names no trial gets every real one.
    unless_named = [] if protocol.practice else [protocol.id]
    for name, settings, _ in outbox.all_destinations(connection):
        if notice.event in settings.get("events", EVENTS) and protocol.id in settings.get(
            "trials", unless_named
        ):
            outbox.add(connection, name, message(notice.event, summary, data, now), entry, now)


def message(event: str, summary: str, data: Json, now: datetime) -> Json:
    return {
        "id": f"msg_{secrets.token_hex(16)}",
        "type": event,
        "timestamp": records.time_text(now),
        "summary": summary,
        "data": data,
    }
