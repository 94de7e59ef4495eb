"""Telling a second tap on Randomise from an id that someone else has used."""

from armwise.ledger import records
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import reading
from armwise.runtime.service import Service
from armwise.storage import entries


def randomised_by_actor(service: Service, actor: Actor, trial_id: str, participant_id: str) -> bool:
    """The ledger is asked, so the answer is the same on every replica and after any delay."""
    with reading(service, actor, trial_id, Right.ENROL) as context:
        entry = context.participant(participant_id, Right.ENROL).entry
        own = entries.Filter(actor=actor.name, action=records.ENROLLED)
        return bool(entries.page(context.connection, trial_id, entry - 1, entry, 1, own))
