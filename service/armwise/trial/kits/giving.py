"""Giving a participant a kit of their arm. No refusal here says which arm is short."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from armwise.errors import Conflict
from armwise.methods.randomisers.draws import draw_kit
from armwise.protocol.participant import Participant
from armwise.trial.admission import local_date
from armwise.trial.kits.moves import named, require_kits
from armwise.trial.kits.stock import (
    AT_SITE,
    DAMAGED,
    GIVEN,
    IN_TRANSIT,
    LOST,
    NO_SITE,
    RECALLED,
    REPLACED,
    Kit,
    Stock,
    key_of,
)
from armwise.trial.platforms.eligibility import CannotDraw, kept_from
from armwise.trial.state import TrialState


class Request(NamedTuple):
    """For one kit."""

    sequence: int
    site: str
    arm: str
    visit: str | None = None
    replaces: str | None = None  # a number


class TooFewKits(CannotDraw):
    def __init__(self, site: str, cohort: int) -> None:
        where = f"The site {site!r}" if site else "The trial"
        self.site = site
        advice = "Enrol fewer at once, or ask" if cohort > 1 else "Ask"
        super().__init__(
            f"{where} has too few kits, so nobody was randomised. {advice} the pharmacist for more."
        )


def last_day_needed(trial: TrialState, now: datetime) -> date:
    return local_date(trial.protocol, now) + timedelta(days=trial.protocol.kit_settings.shelf_days)


def arms_to_stock(trial: TrialState, who: Participant) -> list[str]:
    """Those that a draw for this participant could give."""
    plan, kept = trial.plan_in_effect, kept_from(trial.protocol, trial.amendments.platform, who)
    assert plan is not None
    return [id for arm, id in enumerate(trial.arm_ids) if plan.open_arms[arm] and arm not in kept]


def require_stock(trial: TrialState, stock: Stock, cohort: Sequence[Participant], now: datetime) -> None:
    """Enough however the draws fall. A refusal that came after them would depend on them."""
    needed = Counter((who.site or NO_SITE, arm) for who in cohort for arm in arms_to_stock(trial, who))
    for site in dict.fromkeys(site for site, _ in needed):
        usable = stock.usable(site, last_day_needed(trial, now))
        if any(usable.get(arm, 0) < count for (its_site, arm), count in needed.items() if its_site == site):
            raise TooFewKits(site, len(cohort))


def low_arms(trial: TrialState, site: str, usable: Mapping[str, int]) -> list[str]:
    arms = arms_to_stock(trial, Participant("", site))
    return [arm for arm in arms if usable.get(arm, 0) <= trial.protocol.kit_settings.low_stock]


def given_already(stock: Stock, request: Request) -> Kit | None:
    """What the same request got before, or whatever has replaced that."""
    own = stock.having("sequence", request.sequence)
    visit = request.visit
    if request.replaces:
        old = next((kit for kit in own if key_of(kit.number) == key_of(request.replaces)), None)
        if old is None:
            raise Conflict(f"The kit {request.replaces!r} is not this participant's.")
        if old.status == GIVEN:
            return None
        visit = old.visit
    return next(
        (kit for kit in own if kit.status == GIVEN and key_of(kit.visit or "") == key_of(visit or "")), None
    )


def drawn(trial: TrialState, stock: Stock, request: Request, secret: bytes, now: datetime) -> Kit:
    day = last_day_needed(trial, now)
    if not (suitable := stock.usable(request.site, day).get(request.arm, 0)):
        raise Conflict("No suitable kit is at the site. Ask the pharmacist for more.")
    place = draw_kit(secret, request.sequence, len(stock.having("sequence", request.sequence)), suitable)
    return stock.usable_at(request.site, request.arm, day, place)


def given(
    trial: TrialState, stock: Stock, request: Request, number: str, now: datetime, by_hand: bool = False
) -> list[Kit]:
    """The kit, and any that it replaces. One that was given `by_hand` need only be of the right arm."""
    require_kits(trial)
    trial.require_unlocked()
    if given_already(stock, request):
        raise Conflict("The participant has been given that kit already.")
    (kit,) = named(stock, [number])
    if kit.arm != request.arm:
        raise Conflict(f"The kit {number!r} is not of this participant's arm. Record a protocol deviation.")
    in_date = kit.status == AT_SITE and kit.expires >= last_day_needed(trial, now)
    may_have_come = by_hand and _was_in_a_restored_depot(trial, kit)
    if not (may_have_come or kit.site == request.site) or not (
        kit.status in (AT_SITE, IN_TRANSIT, DAMAGED, LOST, RECALLED) if by_hand else in_date
    ):
        raise Conflict(f"The kit {number!r} was not in stock at this participant's site.")
    kit = kit._replace(site=request.site, status=GIVEN, sequence=request.sequence, visit=request.visit)
    if not request.replaces:
        return [kit]
    (old,) = named(stock, [request.replaces])
    return [kit._replace(visit=old.visit, replaces=old.serial), old._replace(status=REPLACED)]


def _was_in_a_restored_depot(trial: TrialState, kit: Kit) -> bool:
    """Then it may have been sent in the stretch that was lost. Only a count gives the depot a shipment."""
    return bool(trial.recovery.restores) and kit.site == NO_SITE and kit.shipment is not None
