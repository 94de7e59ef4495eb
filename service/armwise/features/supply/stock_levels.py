"""How many kits each site has. Blind roles get totals."""

from collections import Counter, defaultdict
from itertools import groupby
from typing import Annotated

from armwise.features.oversight.closing import recorded
from armwise.features.participants.kits import withdrawn_among
from armwise.features.supply.shipments import Shipment, shipment_of
from armwise.ledger import records
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts, kits
from armwise.trial.kits.giving import last_day_needed, low_arms
from armwise.trial.kits.moves import require_kits
from armwise.trial.kits.stock import AT_SITE, DEPOT, GIVEN, IN_TRANSIT, NO_SITE, REPLACED


class SiteStock(Result, frozen=True):
    site: Open[str | None]  # None for the depot, or for a trial without sites
    usable: Open[int]
    in_transit: Open[int]
    given: Open[int]
    unusable: Open[int]  # expired, damaged, lost or recalled
    by_arm: Annotated[dict[str, int] | Absent, Reveals.KIT_ARMS]  # of the usable
    low: Annotated[list[str] | Absent, Reveals.KIT_ARMS]  # the open arms that are


class RecalledKits(Result, frozen=True):
    """Who has one, at the sites where the actor gives kits."""

    to_replace: Annotated[list[str], Reveals.PARTICIPANT]
    to_fetch_back: Annotated[list[str], Reveals.PARTICIPANT]  # they get no more kits, so none is replaced


class StockLevels(RecalledKits, frozen=True):
    sites: Open[list[SiteStock]]
    shipments: Open[list[Shipment]]  # that are on their way


def stock_levels(service: Service, actor: Actor, trial_id: str) -> StockLevels:
    """Of the actor's sites. Someone who is blind at a site gets only its totals."""
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        trial, access, column = context.trial, context.access, kits.columns
        require_kits(trial)
        totals, usable = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
        for site, status, arm, count, in_date in context.stock.totals(last_day_needed(trial, context.now)):
            fresh = in_date if status in (DEPOT, AT_SITE) else 0
            usable[site][arm] += fresh
            heading = {IN_TRANSIT: IN_TRANSIT, GIVEN: GIVEN, REPLACED: GIVEN}.get(status, "")
            totals[site][heading] += count - fresh

        def level(site: str) -> SiteStock:
            gives = trial.recruiting and bool(site or not trial.protocol.sites)
            low = low_arms(trial, site, usable[site]) if gives else []
            by_arm = {arm: usable[site][arm] for arm in trial.arm_ids}
            counts = usable[site].total(), totals[site][IN_TRANSIT], totals[site][GIVEN], totals[site][""]
            unblinded = access.closed or access.may_at(Right.RESOLVE_CODES, site)
            return SiteStock(site or None, *counts, *((by_arm, low) if unblinded else (ABSENT, ABSENT)))

        sites = [
            site
            for site in (NO_SITE, *trial.amendments.sites(trial.protocol))
            if access.may_at(Right.READ_TRIAL, site)
        ]
        awaiting = column.site.in_(to := [site for site in sites if totals[site][IN_TRANSIT]])
        coming = context.stock.page(0, None, column.status == IN_TRANSIT, awaiting) if to else []
        coming.sort(key=lambda kit: kit.shipment or 0)
        shipments = [shipment_of(context, list(own)) for _, own in groupby(coming, lambda kit: kit.shipment)]
        found = StockLevels(*_holders_of_recalled(context), list(map(level, sites)), shipments)
        return disclose(context, found, "kits")


def recalled_kits(service: Service, actor: Actor, trial_id: str) -> RecalledKits:
    with reading(service, actor, trial_id, Right.HANDLE_KITS) as context:
        return disclose(context, RecalledKits(*_holders_of_recalled(context)), "kits")


def _holders_of_recalled(context: TrialContext) -> tuple[list[str], list[str]]:
    """Those whose kit can be replaced, and the rest."""
    if not recorded(context, records.KITS_RECALLED):
        return [], []  # without reading every kit that has been given
    recalled = context.stock.page(0, None, kits.columns.status == GIVEN, kits.columns.lot_recalled)
    held = {kit.sequence or 0 for kit in recalled if context.access.may_at(Right.HANDLE_KITS, kit.site)}
    ended = held if context.trial.locked or context.access.closed else withdrawn_among(context, held)
    holders = facts.assignments.having(context.connection, context.trial.id, "sequence", held)
    return (
        sorted(each.id for each in holders if each.sequence not in ended),
        sorted(each.id for each in holders if each.sequence in ended),
    )
