"""Which ledger entries are announced, and all that a message may say of them.

A message is built from listed fields that every role may see. It never names a participant, even by number.
The exceptions are a site's own events, which go only where they are asked for: see `site_notices`.
"""

import secrets
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from armwise.ledger import records
from armwise.ledger.entry import Record
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.protocol.trial import ALL_SITES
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
RANDOMISED, STOCK_LOW, RECALL = SITE_EVENTS = ("participant.randomised", "stock.low", "kits.recalled")
USUAL_EVENTS = tuple(notice.event for notice in NOTICES.values())
EVENTS = (*USUAL_EVENTS, *SITE_EVENTS)


def announce(connection: Connection, protocol: Protocol, record: Record, entry: int, now: datetime) -> None:
    """In the entry's own transaction, so there is never one without the other."""
    notice = NOTICES.get(record.action)
    if notice is None or (record.action == records.LOOK_TAKEN and protocol.approval != "committee"):
        return
    data = {"entry": entry} | {name: record.details[name] for name in notice.fields}
    for name, _ in listeners(connection, protocol, notice.event):
        body = trial_message(protocol, notice.event, notice.summary.format(**data), data, now)
        outbox.add(connection, name, body, entry, now)


def listeners(connection: Connection, protocol: Protocol, event: str) -> list[tuple[str, Json]]:
    """Their names and settings. One that names no trial gets every real one, and no practice trial."""
    unless_named = [] if protocol.practice else [protocol.id]
    return [
        (name, settings)
        for name, settings in outbox.all_settings(connection)
        if event in settings.get("events", USUAL_EVENTS)
        and protocol.id in settings.get("trials", unless_named)
    ]


def is_at(settings: Json, site: str | None) -> bool:
    """Whether a destination is told of this site's events. In a trial with sites it must name them."""
    return not site or bool({site, ALL_SITES} & set(settings.get("sites", ())))


def trial_message(protocol: Protocol, event: str, summary: str, data: Json, now: datetime) -> Json:
    trial, mark = ("PRACTICE trial", {"practice": True}) if protocol.practice else ("Trial", {})
    return message(event, f"{trial} {protocol.id}: {summary}", {"trial": protocol.id, **mark, **data}, now)


def message(event: str, summary: str, data: Json, now: datetime) -> Json:
    return {
        "id": f"msg_{secrets.token_hex(16)}",
        "type": event,
        "timestamp": records.time_text(now),
        "summary": summary,
        "data": data,
    }
