"""Unblinding one participant in an emergency, from their id or their code as someone has read it out."""

from datetime import datetime
from typing import Annotated

from armwise.errors import Conflict, NotFound
from armwise.features.participants.lookalikes import everyone_meant_by
from armwise.features.supply.treatments import Treatment
from armwise.ledger import records
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.trial.facts import Assignment


class Match(Result, frozen=True):
    participant: Annotated[str, Reveals.PARTICIPANT]
    site: Annotated[str | None, Reveals.PARTICIPANT]
    code: Annotated[str | None, Reveals.PARTICIPANT]
    assigned_at: Annotated[datetime, Reveals.PARTICIPANT]


class Matches(Result, frozen=True):
    matches: Open[list[Match]]


def find_matches(service: Service, actor: Actor, trial_id: str, participant_id: str) -> Matches:
    """Who at the actor's sites may be meant, to check before unblinding. It shows no arm."""
    with reading(service, actor, trial_id, Right.UNBLIND) as context:
        found = _at_own_sites(context, participant_id, everyone_meant_by(context, participant_id))
        matches = [Match(each.id, each.site, each.code, each.assigned_at) for each in found]
        return disclose(context, Matches(matches), "matches")


def unblind(service: Service, actor: Actor, trial_id: str, participant_id: str, reason: str) -> Treatment:
    """The arm goes to the requester alone. The ledger says who asked, for whom and why."""
    with changing(service, actor, trial_id, Right.UNBLIND, urgent=True) as transaction:
        assignment = _the_one_meant(transaction, participant_id)
        transaction.record(records.unblinded(assignment.sequence, reason))
    return disclose(transaction, Treatment.of(transaction, assignment), "unblinding", about=assignment)


def _the_one_meant(context: TrialContext, typed: str) -> Assignment:
    """Other sites count towards a doubt, since the wrong person's arm is worse than a second question."""
    in_the_trial = everyone_meant_by(context, typed)
    found = _at_own_sites(context, typed, in_the_trial)
    if found[0].id != typed and len(in_the_trial) > 1:
        ids = " or ".join(repr(each.id) for each in found)
        raise Conflict(f"{typed!r} could mean more than one participant. Give the exact id, such as {ids}.")
    return found[0]


def _at_own_sites(context: TrialContext, typed: str, meant: list[Assignment]) -> list[Assignment]:
    """An id that is exactly that of someone at another site is never taken for a slip."""
    own = [each for each in meant if context.access.may_at(Right.UNBLIND, each.site)]
    if not own or (meant[0].id == typed and meant[0] not in own):
        unknown = f"No participant at your sites in {context.trial.id} has the id or code {typed!r}."
        raise NotFound(unknown + context.trial.recovery.caution)
    return own
