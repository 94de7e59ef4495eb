"""A blinded trial's refusals for want of two arms, which are recorded so that they are no way to probe."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Annotated

from armwise.errors import Conflict
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.site_notices import announce_any_low_stock
from armwise.storage import facts
from armwise.trial import events
from armwise.trial.facts import RefusedEnrolment
from armwise.trial.kits.giving import TooFewKits
from armwise.trial.platforms.eligibility import (
    CannotDraw,
    TooFewArms,
    kept_from,
    require_as_refused,
    unreleased,
)
from armwise.trial.platforms.rules import refusals_in

_SOMEONE = (
    "Someone in this cohort has fewer than two arms left, so nobody was enrolled. "
    "Enrol those who have exclusions, or whose site has only some arms, one at a time."
)


class RefusalView(Result, frozen=True):
    """The committee may not read participants, so it has no id."""

    number: Open[int]
    refused_at: Open[datetime]
    asked_by: Open[str]
    site: Open[str | None]
    site_arms: Annotated[list[str] | None, Reveals.OPEN_ARMS]
    exclude_arms: Annotated[list[str], Reveals.OPEN_ARMS]
    cohort: Open[int]
    released: Open[bool]


def require_as_any_refusal(context: TrialContext, newcomers: Sequence[Participant]) -> None:
    for who in newcomers if context.trial.refusals else ():
        require_as_refused(
            context.protocol, context.trial.amendments.platform, who, _in_force(context, who.id)
        )


def _in_force(context: TrialContext, participant_id: str) -> list[RefusedEnrolment]:
    found = facts.refusals.having(context.connection, context.trial.id, "id", [participant_id])
    return unreleased(found, context.trial.released_refusals)


def record_refusal(
    transaction: TrialTransaction, newcomers: Sequence[Participant], too_few: CannotDraw
) -> Conflict:
    """Returns what to answer. To name the row would let one cohort try every set of arms."""
    trial, protocol = transaction.trial, transaction.protocol
    limited = [who for who in newcomers if kept_from(protocol, trial.amendments.platform, who)]
    if isinstance(too_few, TooFewKits):
        announce_any_low_stock(transaction, [too_few.site])
        # Exclusions could also ask which arm has run out, and so what the last participant got.
        limited = [who for who in limited if who.exclude_arms]
    if not (protocol.blinded and limited):
        return too_few
    if not _is_a_retry(transaction, event := events.Refused(limited, len(newcomers))):
        transaction.apply(event)
    cause = _SOMEONE if len(limited) > 1 and isinstance(too_few, TooFewArms) else too_few
    said = f"{cause} This has been recorded for the committee."
    if any(who.exclude_arms for who in limited):
        return Conflict(f"{said} The exclusions that were sent now stand, unless it releases them.")
    return Conflict(f"{said} It must release them before they can have exclusions or another site.")


def _is_a_retry(context: TrialContext, event: events.Refused) -> bool:
    """Only if one earlier entry has all that it would record, and nothing else. It then tells no more."""
    earlier = [_in_force(context, who.id) for who in event.participants]
    if not all(earlier):
        return False
    last = earlier[0][-1]
    recorded = facts.refusals.having(context.connection, context.trial.id, "entry", [last.entry])
    again = refusals_in(context.trial, event, last.refused_at, context.actor.name, last.entry)
    return {each._replace(number=0) for each in recorded} == {each._replace(number=0) for each in again}


def release_refusal(service: Service, actor: Actor, trial_id: str, number: int, reason: str) -> RefusalView:
    """That participant may then be sent with other exclusions. Another refusal fixes them again."""
    with changing(service, actor, trial_id, Right.RELEASE_REFUSALS) as transaction:
        transaction.apply(events.RefusalReleased(number, reason))
        found = facts.refusals.having(transaction.connection, trial_id, "number", [number])
        return disclose(transaction, _views(transaction, found)[0], "refusals")


def list_refusals(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[RefusalView]:
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        found = facts.refusals.page(context.connection, trial_id, after, limit + 1)
        page = page_of(found, limit, lambda each: each.number, partial(_views, context))
        return disclose(context, page, "refusals")


def _views(context: TrialContext, refusals: Sequence[RefusedEnrolment]) -> list[RefusalView]:
    return [
        RefusalView(
            each.number,
            each.refused_at,
            each.asked_by,
            each.site,
            [*each.site_arms] or None,
            [*each.exclude_arms],
            each.cohort,
            released=bool(context.trial.released_refusals) and each not in _in_force(context, each.id),
        )
        for each in refusals
    ]
