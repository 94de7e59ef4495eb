"""Entries about shares that a statistician proposes."""

from datetime import date

from armwise.ledger import records
from armwise.ledger.agreement import require
from armwise.ledger.chain import Opened
from armwise.ledger.history import History
from armwise.methods.numerics.arrays import Json
from armwise.trial import events
from armwise.trial.proposals.rules import saw_past_the_look


def proposed(history: History, entry: Opened) -> None:
    shares = entry.said("results", "shares")
    require(shares or not history.sees_results, "It proposes no shares.")
    history.apply(entry, events.Proposed(shares, entry.said("results", "reason"), _policy_state(history)))
    _require_only_looks_seen(history, entry)


def decided(history: History, entry: Opened) -> None:
    number, approved = entry.record.details["proposal"], entry.record.action == records.PROPOSAL_APPROVED
    reason, met = entry.said("results", "reason"), entry.record.details.get("meeting_date")
    met_on = date.fromisoformat(met) if met else None
    history.apply(entry, events.ProposalDecided(number, approved, reason, _policy_state(history), met_on))
    if approved:
        _require_only_looks_seen(history, entry)


def _policy_state(history: History) -> Json:
    return history.look.state if history.look else history.policy_state


def _require_only_looks_seen(history: History, entry: Opened) -> None:
    if history.sees_results:
        read_at = history.outcomes_read_at.get(entry.actor, 0)
        saw_more = saw_past_the_look(history.state.protocol, history.roster, read_at, history.look)
        require(not saw_more, "Its author had read outcomes that no look had counted.")
