"""Sending kits to sites, receiving them, and taking them out of use."""

import secrets
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from armwise.errors import Conflict, Forbidden, Invalid, NotFound
from armwise.features.supply.kit_lists import KitView, unclosed_arms, views_of
from armwise.ledger import kit_records, records
from armwise.ledger.entry import read_public
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.site_notices import announce_any_low_stock, announce_recall
from armwise.storage import entries, kits
from armwise.trial.kits import moves
from armwise.trial.kits.giving import last_day_needed
from armwise.trial.kits.stock import DEPOT, GIVEN, IN_TRANSIT, NO_SITE, RECALLED, Kit, key_of
from armwise.trial.platforms.eligibility import kept_from

_NOT_IN_THE_COUNT = (
    "is not recorded as being here. If that is the number on its label, it may have come in the stretch that "
    "the restore lost. Put it aside unused, leave it out of this count, and tell the pharmacist. "
    "They count it as present where it is recorded, or list it again if it is unknown, "
    "and then record its shipment again."
)


class Shipment(Result, frozen=True):
    number: Open[int]
    site: Open[str | None]
    kits: Open[int]
    to_count: Open[bool]  # it is the site's own stock, in doubt since a restore
    numbers: Annotated[list[str] | Absent, Reveals.KIT_ARMS]  # in order, which tells nothing of their arms


class KitsChanged(Result, frozen=True):
    kits: Open[int]


class Recall(Result, frozen=True):
    taken_from_stock: Annotated[int, Reveals.KIT_ARMS]
    with_participants: Annotated[list[KitView], Reveals.KIT_ARMS]
    dry_run: Open[bool]


def shipment_of(context: TrialContext, own: Sequence[Kit]) -> Shipment:
    number = own[0].shipment or 0
    numbers = sorted(kit.number for kit in own)
    return Shipment(number, own[0].site or None, len(own), number in _in_doubt(context), numbers)


def _in_doubt(context: TrialContext) -> set[int]:
    length, only = context.trial.ledger_length, entries.Filter(action=records.KITS_IN_DOUBT)
    made = (
        entries.page(context.connection, context.trial.id, 0, length, length, only)
        if context.trial.recovery.restores
        else []
    )
    return {read_public(each.text).details["shipment"] for each in made}


def _require_the_depot(context: TrialContext) -> None:
    if context.access.sites(Right.SUPPLY_KITS) is not None:
        raise Forbidden("You may not do this, since it takes a pharmacist of every site.")


def send(
    service: Service,
    actor: Actor,
    trial_id: str,
    site: str,
    kits: Sequence[str] = (),
    per_arm: int | None = None,
) -> Shipment:
    """Those `kits`, or from the depot `per_arm` for each part of the ratio of each of the site's arms."""
    if bool(kits) == bool(per_arm):
        raise Invalid({"_schema": ["Give either the `kits` to send, or a `per_arm` for each arm."]})
    with changing(service, actor, trial_id, Right.SUPPLY_KITS) as transaction:
        moves.require_kits(transaction.trial)
        _require_the_depot(transaction)
        transaction.trial.amendments.require_site(transaction.protocol, site, "site")
        numbers = _from_the_depot(transaction, site, per_arm) if per_arm else kits
        changed = moves.sent(transaction.trial, transaction.stock, site, numbers)
        _require_fit_to_send(transaction, changed, picked=bool(per_arm))
        transaction.stock.save(changed)
        transaction.record(kit_records.sent(changed))
        return disclose(transaction, shipment_of(transaction, changed), "kits")


def _require_fit_to_send(context: TrialContext, sent: Sequence[Kit], picked: bool) -> None:
    """A retry would pick other kits, and a shipment cannot be taken back."""
    if old := [kit.number for kit in sent if kit.expires < last_day_needed(context.trial, context.now)]:
        raise Conflict(f"The kit {old[0]!r} is out of date, so it could not be given.")
    coming = context.stock.having("site", sent[0].site) if picked else []
    for number, size in Counter(kit.shipment for kit in coming if kit.status == IN_TRANSIT).items():
        if size == len(sent):
            raise Conflict(
                f"Shipment {number}, of as many kits, is still on its way there, so this may be a repeat. "
                "To send another, name the kits or send a different number."
            )


def _from_the_depot(context: TrialContext, site: str, per_arm: int) -> list[str]:
    """Those that expire first, and among them at random."""
    trial, column = context.trial, kits.columns
    kept = {
        trial.arm_ids[arm]
        for arm in kept_from(trial.protocol, trial.amendments.platform, Participant("", site))
    }
    held = context.stock.page(
        0,
        None,
        column.site == NO_SITE,
        column.status == DEPOT,
        column.expires >= last_day_needed(trial, context.now),
    )
    secrets.SystemRandom().shuffle(held)
    held.sort(key=lambda kit: kit.expires)
    chosen = []
    for arm, ratio in unclosed_arms(context):
        own = [kit.number for kit in held if kit.arm == arm][: per_arm * ratio * (arm not in kept)]
        if arm not in kept and len(own) < per_arm * ratio:
            raise Conflict(
                f"The depot has only {len(own)} kits of {arm!r} in date. Send fewer, or name the kits."
            )
        chosen += own
    return chosen


def receive(
    service: Service,
    actor: Actor,
    trial_id: str,
    number: int,
    missing: Sequence[str] = (),
    present: Sequence[str] | None = None,
) -> KitsChanged:
    """All but those `missing`, or only those `present`. Returns how many are now at the site."""
    if missing and present is not None:
        raise Invalid(
            {"_schema": ["Give the kits that are `missing`, or those that are `present`, but not both."]}
        )
    with changing(service, actor, trial_id, Right.HANDLE_KITS) as transaction:
        own = transaction.stock.having("shipment", number)
        # One that was since given by hand has moved to its participant's site.
        if not (own and _may_handle(transaction, min(own, key=lambda kit: kit.status != IN_TRANSIT))):
            raise NotFound(f"There is no shipment {number} for your sites.")
        if not (coming := {key_of(kit.number): kit.number for kit in own if kit.status == IN_TRANSIT}):
            raise Conflict(f"Nothing of shipment {number} is still on its way.")
        is_a_count = number in _in_doubt(transaction)
        if present is None and is_a_count:
            raise Invalid(
                {"present": ["Some of these may have been given. List the kits that are on the shelf."]}
            )
        field, named = ("missing", missing) if present is None else ("present", present)
        if strange := [each for each in named if key_of(each) not in {key_of(kit.number) for kit in own}]:
            problem = (
                _NOT_IN_THE_COUNT if is_a_count else "is not of this shipment. Check it against the label."
            )
            raise Invalid({field: [f"The kit {strange[0]!r} {problem}"]})
        keys = set(map(key_of, named))
        lost = [kit for key, kit in coming.items() if (key in keys) == (present is None)]
        changed = moves.received(transaction.trial, transaction.stock, number, lost)
        transaction.stock.save(changed)
        transaction.record(kit_records.received(changed))
    return KitsChanged(len(changed) - len(lost))


def set_aside(
    service: Service, actor: Actor, trial_id: str, kits: Sequence[str], status: str, reason: str
) -> KitsChanged:
    """For good. A kit at another site is reported as unknown."""
    with changing(service, actor, trial_id, Right.HANDLE_KITS) as transaction:
        moves.require_kits(transaction.trial)
        found = transaction.stock.numbered(kits)
        for number in kits:
            if not ((kit := found.get(key_of(number))) and _may_handle(transaction, kit)):
                raise Invalid(
                    {"kits": [f"There is no kit {number!r} at your sites. Check it against the label."]}
                )
        if changed := moves.set_aside(transaction.trial, transaction.stock, kits, status):
            transaction.stock.save(changed)
            transaction.record(kit_records.set_aside(changed, reason))
            announce_any_low_stock(transaction, _sites_of(transaction, changed))
    return KitsChanged(len(found))


def _may_handle(context: TrialContext, kit: Kit) -> bool:
    return context.access.may_at(
        Right.SUPPLY_KITS if context.protocol.sites and not kit.site else Right.HANDLE_KITS, kit.site
    )


def recall(
    service: Service, actor: Actor, trial_id: str, lot: str, reason: str, dry_run: bool = False
) -> Recall:
    """None of the lot is given again. The same lot again changes nothing, and lists who still has any."""
    with changing(service, actor, trial_id, Right.SUPPLY_KITS) as transaction:
        _require_the_depot(transaction)
        changed = moves.recalled(transaction.trial, transaction.stock, lot)
        if changed and not dry_run:
            transaction.stock.save(changed)
            transaction.record(kit_records.recalled(lot, reason))
            announce_recall(transaction, sites := _sites_of(transaction, changed))
            announce_any_low_stock(transaction, sites)
        held = [kit for kit in transaction.stock.having("lot", moves.lot_named(lot)) if kit.status == GIVEN]
        found = Recall(sum(kit.status == RECALLED for kit in changed), views_of(transaction, held), dry_run)
        return disclose(transaction, found, "kits")


def _sites_of(context: TrialContext, changed: Sequence[Kit]) -> set[str]:
    """Without the depot."""
    return {kit.site for kit in changed if kit.site or not context.protocol.sites}
