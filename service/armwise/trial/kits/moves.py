"""Listing kits, sending them, and taking them out of use. Each rule returns the kits as they then stand."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from armwise.errors import Conflict, Invalid, faults_among
from armwise.protocol.fields import suggestion
from armwise.trial.kits.stock import (
    AT_SITE,
    DAMAGED,
    DEPOT,
    IN_STOCK,
    IN_TRANSIT,
    LOST,
    NEVER,
    NO_SITE,
    RECALLED,
    Kit,
    Stock,
    key_of,
)
from armwise.trial.state import TrialState

MOST_KITS = 200_000


class NewKit(NamedTuple):
    number: str
    arm: str
    lot: str | None = None
    expires: date | None = None
    site: str | None = None

    @classmethod
    def of(cls, kit: Kit) -> "NewKit":
        return cls(
            kit.number, kit.arm, kit.lot, None if kit.expires == NEVER else kit.expires, kit.site or None
        )


def require_kits(trial: TrialState) -> None:
    if not trial.protocol.uses_kits:
        raise Conflict("This trial has no kits. Its protocol's `supply` would have to be kits.")


def _require_movable(trial: TrialState) -> None:
    require_kits(trial)
    trial.require_unlocked()


def listed(trial: TrialState, stock: Stock, new: Sequence[NewKit]) -> list[Kit]:
    """Those that are listed already, with the same arm, lot and expiry, are left out. So a retry is safe."""
    _require_movable(trial)
    new = [each._replace(lot=each.lot and lot_named(each.lot)) for each in new]
    known, sites = stock.numbered([each.number for each in new]), trial.amendments.sites(trial.protocol)
    first_rows: dict[str, int] = {}
    recalled = {lot for lot in {each.lot for each in new} - {None} if _was_recalled(stock, lot)}

    def problems(row: int) -> dict[str, list[str]]:
        kit, earlier = new[row], known.get(key_of(new[row].number))
        if first_rows.setdefault(key_of(kit.number), row) != row:
            return {"number": [f"{kit.number!r} is listed twice."]}
        if earlier:
            same = NewKit.of(earlier)[1:4] == kit[1:4]
            return {} if same else {"number": [f"{kit.number!r} is listed already, with other details."]}
        if kit.arm not in trial.arm_ids:
            return {"arm": [f"Unknown arm {kit.arm!r}. {suggestion(kit.arm, trial.arm_ids)}"]}
        if kit.site is not None and kit.site not in sites:
            return {"site": [f"Unknown site {kit.site!r}. {suggestion(kit.site, sites)}"]}
        return {"lot": [f"The lot {kit.lot!r} has been recalled."]} if kit.lot in recalled else {}

    if errors := faults_among(range(len(new)), problems):
        raise Invalid({"kits": errors})
    fresh, first = [each for each in new if key_of(each.number) not in known], stock.latest("serial") + 1
    if first + len(fresh) - 1 > MOST_KITS:
        raise Conflict(f"A trial has at most {MOST_KITS:,} kits.")
    return [
        Kit(
            serial,
            *kit[:3],
            kit.expires or NEVER,
            kit.site or NO_SITE,
            _shelf_at(trial, kit.site),
        )
        for serial, kit in enumerate(fresh, first)
    ]


def _shelf_at(trial: TrialState, site: str | None) -> str:
    return AT_SITE if site or not trial.amendments.sites(trial.protocol) else DEPOT


def lot_named(typed: str) -> str:
    """Kept in capitals, so that a recall misses none of it."""
    return typed.upper()


def _was_recalled(stock: Stock, lot: str | None) -> bool:
    return any(kit.lot_recalled for kit in stock.having("lot", lot))


def sent(trial: TrialState, stock: Stock, site: str, numbers: Sequence[str]) -> list[Kit]:
    """From the depot, or from another site. They make one shipment."""
    _require_movable(trial)
    trial.amendments.require_site(trial.protocol, site, "site")
    kits = named(stock, numbers)
    for kit in kits:
        if kit.status not in (DEPOT, AT_SITE) or kit.site == site:
            where = "there already" if kit.status == AT_SITE else kit.status.replace("_", " ")
            raise Conflict(f"The kit {kit.number!r} cannot be sent, since it is {where}.")
    shipment = stock.latest("shipment") + 1
    return [kit._replace(site=site, status=IN_TRANSIT, shipment=shipment) for kit in kits]


def put_in_doubt(stock: Stock, site: str) -> list[Kit]:
    """After a restore some may have been given, so each place must say which it has, as for a shipment."""
    shipment, there = stock.latest("shipment") + 1, stock.having("site", site)
    return [kit._replace(status=IN_TRANSIT, shipment=shipment) for kit in there if kit.status in IN_STOCK]


def received(trial: TrialState, stock: Stock, shipment: int, missing: Collection[str]) -> list[Kit]:
    _require_movable(trial)
    coming = [kit for kit in stock.having("shipment", shipment) if kit.status == IN_TRANSIT]
    if not coming:
        raise Conflict(f"Nothing of shipment {shipment} is still on its way.")
    lost = set(map(key_of, missing))
    if not lost <= {key_of(kit.number) for kit in coming}:
        raise Conflict(f"Only a kit of shipment {shipment} can be missing from it.")
    there = _shelf_at(trial, coming[0].site)
    return [kit._replace(status=LOST if key_of(kit.number) in lost else there) for kit in coming]


def set_aside(trial: TrialState, stock: Stock, numbers: Sequence[str], status: str) -> list[Kit]:
    _require_movable(trial)
    if status not in (DAMAGED, LOST):
        raise Invalid({"status": [f"Use {DAMAGED} or {LOST}."]})
    kits = named(stock, numbers)
    for kit in kits:
        if kit.sequence:
            raise Conflict(f"The kit {kit.number!r} was given to a participant. Replace it on their page.")
    return [kit._replace(status=status) for kit in kits if kit.status in IN_STOCK]


def recalled(trial: TrialState, stock: Stock, lot: str) -> list[Kit]:
    """Even after a lock or closure, since participants may still have some."""
    require_kits(trial)
    if not (kits := stock.having("lot", lot_named(lot))):
        raise Invalid({"lot": [f"No kit is of the lot {lot!r}."]})
    return [
        kit._replace(status=RECALLED if kit.status in IN_STOCK else kit.status, lot_recalled=True)
        for kit in kits
        if not kit.lot_recalled
    ]


def named(stock: Stock, numbers: Sequence[str]) -> list[Kit]:
    """Each once, in order of serial."""
    found = stock.numbered(numbers)
    if unknown := [number for number in numbers if key_of(number) not in found]:
        raise Invalid({"kits": [f"There is no kit {unknown[0]!r}. Check it against the label."]})
    return sorted(found.values())
