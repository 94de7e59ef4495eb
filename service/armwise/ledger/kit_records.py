"""The entries about kits. Blind readers get counts, and the numbers of the kits that participants have."""

from collections.abc import Sequence

from armwise.ledger import records
from armwise.ledger.entry import Record
from armwise.trial.kits.giving import Request
from armwise.trial.kits.moves import NewKit
from armwise.trial.kits.stock import LOST, Kit


def listed(kits: Sequence[Kit]) -> Record:
    rows = [
        new._asdict() | {"expires": new.expires and new.expires.isoformat()} for new in map(NewKit.of, kits)
    ]
    return Record(records.KITS_LISTED, {"kits": len(kits)}, arms={"listed": rows})


def _of_shipment(kits: Sequence[Kit]) -> dict[str, object]:
    return {"shipment": kits[0].shipment, "site": kits[0].site or None, "kits": len(kits)}


def sent(kits: Sequence[Kit]) -> Record:
    return Record(records.KITS_SENT, _of_shipment(kits), arms={"numbers": [kit.number for kit in kits]})


def in_doubt(kits: Sequence[Kit]) -> Record:
    return Record(records.KITS_IN_DOUBT, _of_shipment(kits))


def received(kits: Sequence[Kit]) -> Record:
    missing = [kit.number for kit in kits if kit.status == LOST]
    return Record(records.KITS_RECEIVED, _of_shipment(kits), arms={"missing": missing})


def set_aside(kits: Sequence[Kit], reason: str) -> Record:
    hidden = {"numbers": [kit.number for kit in kits], "reason": reason}
    return Record(records.KITS_SET_ASIDE, {"kits": len(kits), "status": kits[0].status}, arms=hidden)


def recalled(lot: str, reason: str) -> Record:
    """A lot is usually of one arm, so not even its size is told."""
    return Record(records.KITS_RECALLED, {}, arms={"lot": lot, "reason": reason})


def given(gifts: Sequence[tuple[Request, str]], reason: str | None = None, by_hand: bool = False) -> Record:
    """Each request with the number of its kit."""
    rows = [{"kit": number, "visit": asked.visit, "replaces": asked.replaces} for asked, number in gifts]
    return Record(
        records.KITS_GIVEN,
        {"participants": [{"sequence": asked.sequence} for asked, _ in gifts], "by_hand": by_hand},
        # Whoever records a kit by hand knows its arm, and may name it.
        arms={"reason": reason} if by_hand else None,
        personal={"participants": rows} | ({} if by_hand else {"reason": reason}),
    )
