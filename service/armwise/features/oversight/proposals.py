"""External plans: a statistician proposes shares, and the committee publishes or rejects them."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import Annotated

from armwise.errors import Conflict, NotFound
from armwise.features.oversight.closing import recorded
from armwise.ledger import records
from armwise.ledger.entry import PARTS, ReadableEntry, readable
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, plan_view
from armwise.storage import facts
from armwise.trial import events
from armwise.trial.proposals import rules

_WHAT = "proposals"
_DECISIONS = {records.PROPOSAL_APPROVED: "approved", records.PROPOSAL_REJECTED: "rejected"}


class ProposalDecision(Result, frozen=True):
    by: Open[str]
    at: Open[datetime]
    reason: Annotated[str | None, Reveals.INFORMED_TEXT]


class ProposalView(Result, frozen=True):
    number: Open[int]
    look: Open[int]
    by: Open[str]
    at: Open[datetime]
    shares: Annotated[Mapping[str, float], Reveals.SHARES]
    reason: Annotated[str, Reveals.INFORMED_TEXT]
    status: Annotated[str, Reveals.LOOK]
    stale_because: Annotated[str | None, Reveals.LOOK]
    decision: Open[ProposalDecision | None]


class ProposalOutlook(Result, frozen=True):
    """What the reader could propose or decide now."""

    open_arms: Annotated[list[str], Reveals.LOOK]
    waiting: Annotated[ProposalView | None, Reveals.LOOK]
    obstacle: Annotated[str | None, Reveals.LOOK]


def propose(
    service: Service, actor: Actor, trial_id: str, shares: Mapping[str, float], reason: str
) -> ProposalView:
    """It supersedes any proposal that is waiting. The same one again is a retry."""
    with changing(service, actor, trial_id, Right.PROPOSE) as transaction:
        rules.require_proposals(transaction.trial)
        disclose(transaction, [], _WHAT, also=Reveals.LOOK)  # a refusal tells which arms are open
        last = _waiting(transaction)
        if last is None or (last.by, last.shares, last.reason) != (actor.name, shares, reason):
            _require_only_looks_seen(transaction)
            transaction.apply(events.Proposed(dict(shares), reason, _policy_state(transaction)))
        return disclose(transaction, _views(transaction)[-1], _WHAT)


def approve(
    service: Service,
    actor: Actor,
    trial_id: str,
    number: int,
    reason: str | None = None,
    meeting_date: date | None = None,
) -> PlanView:
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        _require_made(transaction, number)
        event = events.ProposalDecided(number, True, reason, _policy_state(transaction), meeting_date)
        _require_only_looks_seen(transaction)
        (published,) = transaction.apply(event)
        return plan_view(transaction, published)


def reject(service: Service, actor: Actor, trial_id: str, number: int, reason: str) -> ProposalView:
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        _require_made(transaction, number)
        transaction.apply(events.ProposalDecided(number, False, reason, _policy_state(transaction)))
        return disclose(transaction, _view(transaction, number), _WHAT)


def get_proposal(service: Service, actor: Actor, trial_id: str, number: int) -> ProposalView:
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        return disclose(context, _view(context, number), _WHAT)


def list_proposals(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[ProposalView]:
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        found = _views(context)[after : after + limit + 1]
        return disclose(context, page_of(found, limit, lambda each: each.number, list), _WHAT)


def outlook(service: Service, actor: Actor, trial_id: str) -> ProposalOutlook | None:
    """None unless the trial takes proposals now."""
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        trial = context.trial
        if not (trial.recruiting and context.protocol.policy.kind.takes_proposals):
            return None
        is_open = rules.plan_ahead(trial, _policy_state(context)).open_arms
        arms = [arm for arm, so in zip(trial.arm_ids, is_open, strict=True) if so]
        obstacle = rules.SEEN_TOO_MUCH if _saw_past_the_look(context) else None
        return disclose(context, ProposalOutlook(arms, _waiting(context), obstacle), _WHAT)


def _policy_state(context: TrialContext) -> Json:
    return context.policy_state_after(context.trial.looks)


def _require_only_looks_seen(context: TrialContext) -> None:
    if _saw_past_the_look(context):
        raise Conflict(rules.SEEN_TOO_MUCH)


def _saw_past_the_look(context: TrialContext) -> bool:
    def latest(action: str) -> Iterator[int]:
        for entry in reversed(recorded(context, action, context.actor.name)):
            if records.shows_outcomes(context.protocol, action, readable(entry, ()).details):
                yield entry.sequence

    read_at = max(next(latest(action), 0) for action in records.MAY_SHOW_OUTCOMES)
    look = facts.looks.one(context.connection, context.trial.id, "number", context.trial.looks)
    return rules.saw_past_the_look(context.protocol, context.roster, read_at, look)


def _waiting(context: TrialContext) -> ProposalView | None:
    return next((each for each in _views(context)[-1:] if each.status == "waiting"), None)


def _require_made(context: TrialContext, number: int) -> None:
    if not 1 <= number <= (made := context.trial.proposals.made):
        raise NotFound(f"There is no proposal {number}. Proposals so far: {made}.")


def _view(context: TrialContext, number: int) -> ProposalView:
    _require_made(context, number)
    return _views(context)[number - 1]


def _views(context: TrialContext) -> list[ProposalView]:
    decided = (readable(entry, PARTS) for action in _DECISIONS for entry in recorded(context, action))
    decisions = {each.details["proposal"]: each for each in decided}
    made = (readable(entry, PARTS) for entry in recorded(context, records.PROPOSED))
    return [_told(context, each, decisions.get(each.details["proposal"])) for each in made]


def _told(context: TrialContext, made: ReadableEntry, decided: ReadableEntry | None) -> ProposalView:
    trial, said = context.trial, made.details
    status, stale, decision = "superseded", None, None
    if decided:
        status = _DECISIONS[decided.action]
        decision = ProposalDecision(decided.actor, decided.at, decided.details["reason"])
    elif trial.proposals.undecided and said["proposal"] == trial.proposals.made:
        stale = rules.why_stale(trial, trial.proposals.undecided, _policy_state(context))
        status = "stale" if stale else "waiting"
    number, look, shares, reason = (said[name] for name in ("proposal", "look", "shares", "reason"))
    return ProposalView(number, look, made.actor, made.at, shares, reason, status, stale, decision)
