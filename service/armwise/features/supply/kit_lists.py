"""Adding kits to a trial, from a list or by generating them, and reading the list."""

import math
import secrets
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import Annotated, Any

from armwise.errors import Forbidden, Invalid
from armwise.ledger import kit_records
from armwise.methods.randomisers.draws import PRACTICE_MARK
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts, kits
from armwise.trial.kits import moves
from armwise.trial.kits.giving import last_day_needed
from armwise.trial.kits.moves import NewKit
from armwise.trial.kits.stock import Kit, key_of

MOST_AT_ONCE = 20_000
_DIGITS = 7
_UNLIKELY = 4  # standard deviations from what chance would give


class KitsListed(Result, frozen=True):
    new: Open[int]
    unchanged: Open[int]
    dry_run: Open[bool]
    by_arm: Annotated[dict[str, int], Reveals.KIT_ARMS]  # of the new ones
    warnings: Annotated[list[str], Reveals.KIT_ARMS]


class KitView(Result, frozen=True):
    number: Annotated[str, Reveals.KIT_ARMS]
    arm: Annotated[str, Reveals.KIT_ARMS]
    lot: Annotated[str | None, Reveals.KIT_ARMS]
    expires: Annotated[date | None, Reveals.KIT_ARMS]
    site: Annotated[str | None, Reveals.KIT_ARMS]
    status: Annotated[str, Reveals.KIT_ARMS]
    participant: Annotated[str | None, Reveals.KIT_ARMS]
    visit: Annotated[str | None, Reveals.KIT_ARMS]
    lot_recalled: Annotated[bool, Reveals.KIT_ARMS]


def add_kits(
    service: Service, actor: Actor, trial_id: str, kits: Sequence[NewKit], dry_run: bool = False
) -> KitsListed:
    """All or nothing."""
    with changing(service, actor, trial_id, Right.SUPPLY_KITS) as transaction:
        return _add(transaction, kits, dry_run)


def _add(transaction: TrialTransaction, new: Sequence[NewKit], dry_run: bool = False) -> KitsListed:
    for site in {each.site for each in new}:
        if not transaction.access.may_at(Right.SUPPLY_KITS, site):
            raise Forbidden(f"You may not list kits {f'at the site {site!r}' if site else 'in the depot'}.")
    fresh = moves.listed(transaction.trial, transaction.stock, new)
    if fresh and not dry_run:
        transaction.stock.add(fresh)
        transaction.record(kit_records.listed(fresh))
    by_arm = {arm: sum(kit.arm == arm for kit in fresh) for arm in transaction.trial.arm_ids}
    warnings, day = list(_giveaways(fresh)), last_day_needed(transaction.trial, transaction.now)
    if old := sum(kit.expires < day for kit in fresh):
        warnings.append(f"Of these, {old:,} are out of date already, and will never be given.")
    if transaction.trial.practice and not all(kit.number.startswith(PRACTICE_MARK) for kit in fresh):
        warnings.append(
            f"This is a practice trial. Numbers without {PRACTICE_MARK} could be taken for real kits."
        )
    done = KitsListed(len(fresh), len(new) - len(fresh), dry_run, by_arm, warnings)
    return disclose(transaction, done, "kits")


def _giveaways(new: Sequence[Kit]) -> Iterator[str]:
    """Wald and Wolfowitz's runs test, on the arms in order of number."""
    arms = [kit.arm for kit in sorted(new, key=lambda kit: (len(kit.number), kit.number))]
    alike = sum(count * (count - 1) for count in map(arms.count, set(arms))) / max(
        len(arms) * (len(arms) - 1), 1
    )
    for gap in range(1, min(len(set(arms)) + 1, 10)) if 0 < alike < 1 else ():
        pairs = len(arms) - gap
        same = sum(one == other for one, other in zip(arms, arms[gap:], strict=False))
        if same > pairs * alike + _UNLIKELY * math.sqrt(pairs * alike * (1 - alike)):
            yield "These kits' numbers follow their arms in a pattern, which staff could use to group them."
            break
    expiries = {arm: {kit.expires for kit in new if kit.arm == arm} for arm in set(arms)}
    if any(one != other for one, other in pairwise(expiries.values())):
        yield "The arms have different expiry dates. If the labels show them, staff can tell the arms apart."


def generate_kits(
    service: Service, actor: Actor, trial_id: str, per_arm: int, arm: str | None = None, **labelled: Any
) -> KitsListed:
    """So many of one arm, or for each part of every arm's ratio. Their numbers tell nothing of that."""
    with changing(service, actor, trial_id, Right.SUPPLY_KITS) as transaction:
        trial, random = transaction.trial, secrets.SystemRandom()
        if arm:
            trial.arm_index(arm)
        parts = [arm] if arm else [id for id, ratio in unclosed_arms(transaction) for _ in range(ratio)]
        if per_arm * len(parts) > MOST_AT_ONCE:
            raise Invalid({"per_arm": [f"That is over the limit of {MOST_AT_ONCE:,} kits at once."]})
        numbers: set[str] = set()
        while len(numbers) < per_arm * len(parts):
            drawn = random.sample(
                range(10 ** (_DIGITS - 1), 10**_DIGITS), per_arm * len(parts) - len(numbers)
            )
            offered = [f"{PRACTICE_MARK * trial.practice}{number}" for number in drawn]
            taken = transaction.stock.numbered(offered)
            numbers |= {number for number in offered if key_of(number) not in taken}
        arms = random.sample(parts * per_arm, len(numbers))
        return _add(
            transaction, [NewKit(*each, **labelled) for each in zip(sorted(numbers), arms, strict=True)]
        )


def unclosed_arms(context: TrialContext) -> list[tuple[str, int]]:
    """With their ratios. Those that a look dropped are among them, or the totals would tell of that."""
    protocol, closed = context.protocol, context.trial.amendments.platform.closed_by_amendment
    return [
        each
        for arm, each in enumerate(zip(protocol.arm_ids, protocol.ratios, strict=True))
        if arm not in closed
    ]


def list_kits(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int | None = DEFAULT_LIMIT,
    **only: str,
) -> ResultPage[KitView]:
    """At the actor's sites. `only` may have a `site`, a `status`, a `lot` and a `number`."""
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as context:
        moves.require_kits(context.trial)
        if number := only.pop("number", None):
            only["key"] = key_of(number)
        if "lot" in only:
            only["lot"] = moves.lot_named(only["lot"])
        where, sites = (
            [kits.columns[name] == value for name, value in only.items()],
            context.access.sites(Right.RESOLVE_CODES),
        )
        where += [] if sites is None else [kits.columns.site.in_(sites)]
        found = context.stock.page(after, limit and limit + 1, *where)
        page = page_of(
            found, limit or len(found), lambda kit: kit.serial, lambda some: views_of(context, some)
        )
        return disclose(context, page, "kits")


def views_of(context: TrialContext, found: Sequence[Kit]) -> list[KitView]:
    holders = {kit.sequence for kit in found if kit.sequence}
    ids: dict[int | None, str] = {
        each.sequence: each.id
        for each in facts.assignments.having(context.connection, context.trial.id, "sequence", holders)
    }
    return [
        KitView(*NewKit.of(kit), kit.status, ids.get(kit.sequence), kit.visit, kit.lot_recalled)
        for kit in found
    ]
