"""When shares may be proposed and approved.

A stage's weight is frozen, but not the weights of the outcomes within it. Shares that follow some of its
own outcomes would weigh those by their values, and so raise the error rate. Shares that follow only closed
stages cannot, whenever they take effect. So what matters is what their authors have seen.
"""

from collections.abc import Callable, Mapping

import numpy as np

from armwise.errors import Conflict, Forbidden, Invalid
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.protocol import Protocol
from armwise.protocol.fields import suggestion
from armwise.trial import events
from armwise.trial.committee import state_under, with_shares
from armwise.trial.facts import RECORDED, TakenLook
from armwise.trial.looks import plan_from
from armwise.trial.proposals.standing import Proposal, Proposals, Shares
from armwise.trial.roster import Roster
from armwise.trial.state import TrialState

_ROUNDING = 0.002  # so that three arms may have 0.333 each
SEEN_TOO_MUCH = (
    "You have read outcomes that no look has counted, and shares that follow those would make the efficacy "
    "test invalid. Wait for a look that counts them, or ask a colleague who has read only the looks."
)


def require_proposals(trial: TrialState) -> None:
    if not trial.protocol.policy.kind.takes_proposals:
        raise Conflict(f"The {trial.protocol.policy.type} policy sets its own shares, and takes no proposal.")
    trial.require_recruiting()


def plan_ahead(trial: TrialState, policy_state: Json, shares: Shares | None = None) -> Plan:
    """Among the arms that the latest look leaves. If it waits for the committee, as it proposes."""
    assert trial.plan is not None
    if trial.awaiting_committee_since is None:
        policy_state = state_under(trial, policy_state, trial.plan.remaining, trial.looks)
    return plan_from(trial.rules, with_shares(policy_state, shares), trial.plan.suspended)


def after_proposing(trial: TrialState, event: events.Proposed, by: str) -> Proposals:
    require_proposals(trial)
    if trial.recovery.shut:
        raise Conflict("No plan is proposed until a manager resumes the trial after its restore.")
    shares = None if event.shares is None else _checked(trial, event.policy_state, event.shares)
    return Proposals(trial.proposals.made + 1, Proposal(trial.looks, by, shares), trial.proposals.approved)


def _checked(trial: TrialState, policy_state: Json, given: Mapping[str, float]) -> Shares:
    ids, usual = trial.arm_ids, plan_ahead(trial, policy_state)
    if not usual.randomised or usual.lacks_arms(trial.protocol.control_index):
        raise Conflict("Too few arms are open, or the control is not, so there is nothing to share.")
    problems = [f"Unknown arm {arm!r}. {suggestion(arm, ids)}" for arm in given if arm not in ids]
    for arm, status in zip(ids, usual.statuses, strict=True):
        if status == "open" and not given.get(arm, 0) > 0:
            problems.append(f"{arm!r} is open, so it needs a share above 0.")
        elif status != "open" and given.get(arm):
            problems.append(f"{arm!r} is {status}, so it can have no share.")
    if not (problems or abs(sum(given.values()) - 1) <= _ROUNDING):
        problems.append(f"They must add up to 1, not {sum(given.values()):g}.")
    if problems:
        raise Invalid({"shares": problems})
    shares = tuple(given.get(arm, 0) / sum(given.values()) for arm in ids)
    by_arm = zip(ids, shares, plan_ahead(trial, policy_state, shares).shares, strict=True)
    if short := [(arm, floor) for arm, asked, floor in by_arm if floor > asked + _ROUNDING]:
        raise Invalid({"shares": [f"{arm!r} must have at least {floor:.3f}." for arm, floor in short]})
    return shares


def why_stale(trial: TrialState, proposal: Proposal, policy_state: Json) -> str | None:
    if not trial.recruiting:
        return "Enrolment has ended."
    if proposal.look != trial.looks:
        return f"Look {trial.looks} has run since it was made."
    open_then = proposal.shares and tuple(share > 0 for share in proposal.shares)
    if open_then and open_then != plan_ahead(trial, policy_state).open_arms:
        return "The open arms have changed since it was made."
    return None


def after_deciding(
    trial: TrialState, event: events.ProposalDecided, by: str
) -> tuple[Proposals, Plan | None]:
    """With the plan that an approval publishes, unless a bundle withholds it."""
    require_proposals(trial)
    made, proposal = trial.proposals.made, trial.proposals.undecided
    if proposal is None or event.number != made:
        raise Conflict(f"Proposal {event.number} has been decided or superseded, so it is not waiting.")
    if not event.approved:
        return Proposals(made, None, trial.proposals.approved), None
    if by == proposal.by:
        raise Forbidden("You made this proposal, so another member of the committee must approve it.")
    if why := why_stale(trial, proposal, event.policy_state):
        raise Conflict(f"Proposal {made} is stale. {why} A statistician can propose again.")
    if trial.awaiting_committee_since:
        raise Conflict(f"Decide on look {trial.looks} first, since the proposal follows from it.")
    if trial.recovery.shut:
        raise Conflict("No proposal is approved until a manager resumes the trial after its restore.")
    plan = proposal.shares and plan_ahead(trial, event.policy_state, proposal.shares)
    return Proposals(made, None, proposal.shares), plan or None


def saw_past_the_look(
    protocol: Protocol, roster_at: Callable[[int], Roster], read_at: int, look: TakenLook | None
) -> bool:
    """Whether a read of outcomes at this entry showed any that the latest look, if any, did not count."""
    if not read_at:
        return False
    seen = roster_at(read_at)
    position, as_of = (look.position, look.as_of) if look else (0, None)
    for index in {0, protocol.steering_index}:
        outcome, own = protocol.outcomes[index], seen.for_outcome(index)
        if outcome.timed:
            if (own.reports[:, 1] > position).any():
                return True
            continue
        rows = np.flatnonzero(own.has(RECORDED) & own.randomised) + 1
        counted = roster_at(position).for_outcome(index).counted(outcome, as_of).sequence if as_of else ()
        if not np.isin(rows, counted).all():
            return True
    return False
