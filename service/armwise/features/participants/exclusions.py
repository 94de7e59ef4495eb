"""Participants who may not have every arm, and what keeps them from being a way to ask which are open."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from armwise.errors import Conflict
from armwise.protocol.fields import listed
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.previews import OutOfDate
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
    require_two_arms,
)

_RECORDED = "This has been recorded for the committee, and the exclusions that were sent now stand."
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
    exclude_arms: Annotated[list[str], Reveals.OPEN_ARMS]
    cohort: Open[int]


def check_arms(context: TrialContext, who: Participant) -> None:
    """For a dry run. In a blinded trial it goes only by what the protocol and its amendments say."""
    trial, plan = context.trial, context.trial.plan_in_effect
    require_as_any_refusal(context, [who])
    arms = set(range(len(trial.arms))) - trial.amendments.platform.closed_arms
    if plan and not context.protocol.blinded:
        arms = {arm for arm, is_open in enumerate(plan.open_arms) if is_open}
    require_two_arms(context.protocol, trial.amendments.platform, who, arms)


def require_arms_considered(context: TrialContext, arms_known: int | None) -> None:
    """`arms_known` is how many the trial had when a form asked which to exclude. Looks play no part."""
    trial = context.trial
    since = range(len(trial.arms))[arms_known:] if arms_known is not None else ()
    if new := [trial.arms[arm].name for arm in since if arm not in trial.amendments.platform.closed_arms]:
        raise OutOfDate(
            f"Nobody was randomised, because the trial has added {listed(new)} since this form was opened. "
            "Tick any arm that this participant must not be given, and check the details again."
        )


def require_as_any_refusal(context: TrialContext, newcomers: Sequence[Participant]) -> None:
    for who in newcomers if context.trial.refusals else ():
        require_as_refused(
            context.protocol, context.trial.amendments.platform, who, _refusals_of(context, who)
        )


def _refusals_of(context: TrialContext, who: Participant) -> list[RefusedEnrolment]:
    return facts.refusals.having(context.connection, context.trial.id, "id", [who.id])


def record_refusal(
    transaction: TrialTransaction, newcomers: Sequence[Participant], too_few: CannotDraw
) -> Conflict:
    """Returns what to answer. To name the row would let one cohort try every set of arms."""
    trial, protocol = transaction.trial, transaction.protocol
    if not protocol.blinded:
        return too_few
    limited = [who for who in newcomers if kept_from(protocol, trial.amendments.platform, who)]
    if isinstance(too_few, TooFewKits):
        announce_any_low_stock(transaction, [too_few.site])
        # Exclusions could also ask which arm has run out, and so what the last participant got.
        limited = [who for who in limited if who.exclude_arms]
    if not limited:
        return too_few

    def is_a_retry(who: Participant) -> bool:
        same = trial.plan_number, len(newcomers)
        return any((each.plan, each.cohort) == same for each in _refusals_of(transaction, who))

    if not all(map(is_a_retry, limited)):
        transaction.apply(events.Refused(limited, len(newcomers)))
    return Conflict(
        f"{_SOMEONE if len(limited) > 1 and isinstance(too_few, TooFewArms) else too_few} {_RECORDED}"
    )


def list_refusals(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[RefusalView]:
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        found = facts.refusals.page(context.connection, trial_id, after, limit + 1)
        page = page_of(found, limit, lambda each: each.number, lambda some: list(map(_view, some)))
        return disclose(context, page, "refusals")


def _view(each: RefusedEnrolment) -> RefusalView:
    return RefusalView(
        each.number, each.refused_at, each.asked_by, each.site, [*each.exclude_arms], each.cohort
    )
