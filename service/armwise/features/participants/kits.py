"""Giving kits: the first at randomisation, then one for each visit, and replacements."""

from collections.abc import Collection, Sequence
from typing import Annotated

from armwise.errors import Conflict, Invalid
from armwise.ledger import kit_records
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing, reading
from armwise.runtime.disclosure import disclose, give_away
from armwise.runtime.results import INTERNAL, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.site_notices import announce_any_low_stock
from armwise.storage import facts
from armwise.trial.admission import local_date
from armwise.trial.facts import Assignment
from armwise.trial.incidents import by_participant, withdrawn_from
from armwise.trial.kits import giving
from armwise.trial.kits.moves import require_kits
from armwise.trial.kits.stock import GIVEN, NO_SITE, Kit
from armwise.trial.recovery import SHUT


class GivenKit(Result, frozen=True):
    kit: Annotated[str, Reveals.PARTICIPANT]
    visit: Annotated[str | None, Reveals.PARTICIPANT]
    replaced: Annotated[bool, Reveals.PARTICIPANT]
    recalled: Annotated[bool, Reveals.PARTICIPANT]  # the site must know, to fetch it back
    new: Annotated[bool, Reveals.NOTHING, INTERNAL] = False

    @classmethod
    def of(cls, kit: Kit, new: bool = False) -> "GivenKit":
        return cls(kit.number, kit.visit, kit.status != GIVEN, kit.lot_recalled, new)


class ParticipantKits(Result, frozen=True):
    items: Open[list[GivenKit]]
    withdrawn: Annotated[bool, Reveals.PARTICIPANT, INTERNAL]  # from treatment
    gets_kits: Annotated[bool, Reveals.PARTICIPANT, INTERNAL]
    usable: Annotated[list[str], Reveals.PARTICIPANT, INTERNAL]


def _has_expired(context: TrialContext, kit: Kit) -> bool:
    return kit.expires < local_date(context.protocol, context.now)


def _is_usable(context: TrialContext, kit: Kit) -> bool:
    return kit.status == GIVEN and not (kit.lot_recalled or _has_expired(context, kit))


def _obstacle_to_giving(context: TrialContext, withdrawn: bool) -> str | None:
    if context.trial.locked or context.access.closed:
        return "The trial's data are locked, so no kit is given."
    if context.trial.shut_by_restore:
        return SHUT
    return "This participant has withdrawn from treatment, so they get no more kits." if withdrawn else None


def first_kits(context: TrialContext, assignments: Sequence[Assignment]) -> dict[int, str]:
    """By sequence: the kit of their randomisation, or its replacement, unless it must not be given."""
    if not context.protocol.uses_kits:
        return {}
    own = context.stock.among("sequence", [each.sequence for each in assignments])
    withdrawn = withdrawn_among(context, {kit.sequence or 0 for kit in own})
    return {
        kit.sequence or 0: kit.number
        for kit in own
        if kit.visit is None
        and _is_usable(context, kit)
        and not _obstacle_to_giving(context, kit.sequence in withdrawn)
    }


def give_first_kits(transaction: TrialTransaction, assignments: Sequence[Assignment]) -> dict[int, str]:
    requests = [_request(transaction, each) for each in assignments]
    gifts = [(asked, _give(transaction, asked).number) for asked in requests]
    transaction.record(kit_records.given(gifts))
    announce_any_low_stock(transaction, {asked.site for asked in requests})
    return {asked.sequence: number for asked, number in gifts}


def _request(context: TrialContext, who: Assignment) -> giving.Request:
    return giving.Request(who.sequence, who.site or NO_SITE, context.trial.arm_ids[who.arm])


def _give(transaction: TrialTransaction, asked: giving.Request, by_hand: str | None = None) -> Kit:
    trial, stock, now = transaction.trial, transaction.stock, transaction.now
    number = by_hand or giving.drawn(trial, stock, asked, transaction.secrets[-1], now).number
    stock.save(changed := giving.given(trial, stock, asked, number, now, bool(by_hand)))
    return changed[0]


def give_kit(
    service: Service,
    actor: Actor,
    trial_id: str,
    participant_id: str,
    visit: str | None = None,
    replaces: str | None = None,
    number: str | None = None,
    reason: str | None = None,
) -> GivenKit:
    """Each visit has one kit, and each kit one replacement, so a retry gets the same.

    `number` records a kit that was given by hand. It is checked against the arm, so it takes a pharmacist.
    """
    if visit and replaces:
        raise Invalid(
            {"visit": ["A replacement is for the visit of the kit that it replaces. Leave this out."]}
        )
    if (replaces or number) and not reason:
        raise Invalid({"reason": ["Required."]})
    right = Right.SUPPLY_KITS if number else Right.HANDLE_KITS
    with changing(service, actor, trial_id, right) as transaction:
        require_kits(transaction.trial)
        who = transaction.participant(participant_id, right)
        asked = _request(transaction, who)._replace(visit=visit, replaces=replaces)
        # Even for a repeat, whose answer would be taken as leave to give the kit.
        withdrawn = bool(withdrawn_among(transaction, [who.sequence]))
        if not number and (obstacle := _obstacle_to_giving(transaction, withdrawn)):
            raise Conflict(obstacle)
        if kit := giving.given_already(transaction.stock, asked):
            if number and kit not in transaction.stock.numbered([number]).values():
                raise Conflict(
                    f"The kit {kit.number!r} is recorded for that. To change it, say that it replaces it."
                )
            if not number and _has_expired(transaction, kit):
                raise Conflict(f"The kit {kit.number!r} was allocated for that, and has expired. Replace it.")
            return disclose(transaction, GivenKit.of(kit), "kit", about=who)
        if number:
            give_away(transaction, Reveals.KIT_ARMS, "kit", who)
        kit = _give(transaction, asked, number)
        transaction.record(kit_records.given([(asked, kit.number)], reason, bool(number)))
        announce_any_low_stock(transaction, [asked.site])
        return disclose(transaction, GivenKit.of(kit, new=True), "kit", about=who)


def withdrawn_among(context: TrialContext, sequences: Collection[int]) -> set[int]:
    """Every kind of withdrawal ends treatment."""
    found = facts.incidents.having(context.connection, context.trial.id, "sequence", sequences)
    return {sequence for sequence, own in by_participant(found).items() if withdrawn_from(own)}


def kits_of(service: Service, actor: Actor, trial_id: str, participant_id: str) -> ParticipantKits:
    """Their order of listing could tell their arm, so they come by visit and number."""
    with reading(service, actor, trial_id, Right.HANDLE_KITS) as context:
        require_kits(context.trial)
        who = context.participant(participant_id, Right.HANDLE_KITS)
        own = context.stock.having("sequence", who.sequence)
        own.sort(key=lambda kit: (len(kit.visit or ""), kit.visit or "", kit.status == GIVEN, kit.number))
        withdrawn = bool(withdrawn_among(context, [who.sequence]))
        found = ParticipantKits(
            list(map(GivenKit.of, own)),
            withdrawn,
            gets_kits=not _obstacle_to_giving(context, withdrawn),
            usable=[kit.number for kit in own if _is_usable(context, kit)],
        )
        return disclose(context, found, "kit", about=who)
