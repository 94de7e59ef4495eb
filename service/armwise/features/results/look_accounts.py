"""What came of a look. Its stored report is the rule's proposal, which may wait, lapse or be overridden."""

from dataclasses import dataclass, replace

from armwise.features.results.endings import dropped_in, is_end_at_a_look, why_it_lapsed
from armwise.ledger import records
from armwise.ledger.entry import PARTS, ReadableEntry, readable
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.protocol.fields import listed
from armwise.runtime.context import TrialContext
from armwise.storage import entries, facts
from armwise.trial.committee import closed_for_efficacy
from armwise.trial.facts import PublishedPlan, TakenLook
from armwise.trial.look_report import arm_as_proposed, heading_of, what_was_proposed


@dataclass(frozen=True)
class LookAccount:
    report: Json  # the stored one, with sentences that say what happened
    dropped: list[int]  # the arms that were out afterwards or, while it waits, would be if it were approved
    ending: str | None  # likewise
    waiting: bool = False
    lapsed: bool = False
    proposal: str | None = None  # unless it took effect as it stood
    decision: ReadableEntry | None = None
    published: PublishedPlan | None = None  # by the committee's decision, or its reopening


def account_of(context: TrialContext, look: TakenLook) -> LookAccount:
    context = context.at_look(look)
    account = _as_decided(context, look)
    if context.protocol.policy.kind.takes_proposals and not (account.waiting or account.lapsed):
        # Its shares are those last approved, which the look's own state does not hold.
        published = facts.plans.one(context.connection, context.trial.id, "look", look.number)
        account = replace(account, published=published)
    return _with_any_reopening(context, look, account) if account.ending else account


def _with_any_reopening(context: TrialContext, look: TakenLook, account: LookAccount) -> LookAccount:
    """No look runs after an end until it is taken back, so the next reopening is this look's."""
    connection, trial, only = context.connection, context.trial, entries.Filter(action=records.REOPENED)
    if not (found := entries.page(connection, trial.id, look.entry, trial.ledger_length, 1, only)):
        return account
    published = facts.plan_before(connection, trial.id, found[0].sequence + 2)
    kept = listed([trial.arms[index].name for index in published.plan.remaining])
    said = f"The committee took that end back on {published.published_at:%Y-%m-%d}, and went on with {kept}."
    dropped, arms = dropped_in(published.plan), list(account.report["arms"])
    for index in {*dropped} ^ {*account.dropped}:
        removed = "closed" if index in closed_for_efficacy(look) else "dropped"
        fate = f"On reopening, the committee {f'{removed} it' if index in dropped else 'brought it back'}."
        arms[index] = arms[index] | {"explanation": f"{arms[index]['explanation']} {fate}"}
    report = account.report | {"explanation": f"{account.report['explanation']} {said}", "arms": arms}
    return replace(account, report=report, dropped=dropped, ending=None, published=published)


def _as_decided(context: TrialContext, look: TakenLook) -> LookAccount:
    if context.protocol.approval != "committee":
        return _as_it_stood(look)
    if look.number > context.trial.looks_in_force:
        return _waiting(context, look)
    connection, trial = context.connection, context.trial
    only = entries.Filter(action=records.DECIDED)
    if not (found := entries.page(connection, trial.id, look.entry, trial.ledger_length, 1, only)):
        # No plan is published once looks have ended.
        why = why_it_lapsed(context.protocol, locked=trial.first_locked_at is not None)
        happened = f"took no effect: {why} before the committee decided"
        return replace(_set_aside(context, look, context.plan, happened), lapsed=True)
    decision, published = (
        readable(found[0], PARTS),
        facts.plans.one(connection, trial.id, "look", look.number),
    )
    assert published is not None
    account = _as_it_stood(look)
    if decision.details["override"]:
        account = _overridden(context, look, published)
    return replace(account, decision=decision, published=published)


def _as_it_stood(look: TakenLook) -> LookAccount:
    return LookAccount(
        look.report, [arm for arm, at in enumerate(look.state["dropped_at"]) if at], look.ending
    )


def _waiting(context: TrialContext, look: TakenLook) -> LookAccount:
    proposal, by_arm = _proposal(context, look, "proposes")
    arms = [arm | {"explanation": said} for arm, said in zip(look.report["arms"], by_arm, strict=True)]
    report = look.report | {"arms": arms}
    if look.ending or look.number in look.state["dropped_at"]:
        report["explanation"] = f"{_heading(context, look)} has changed nothing yet. {proposal}"
    return replace(_as_it_stood(look), report=report, waiting=True, proposal=proposal)


def _overridden(context: TrialContext, look: TakenLook, published: PublishedPlan) -> LookAccount:
    plan, arms = published.plan, context.trial.arms
    kept = [arms[index].name for index in plan.remaining]
    leaving = [index for index in dropped_in(plan) if not _dropped_earlier(look, index)]
    closed = [arms[index].name for index in leaving if index in closed_for_efficacy(look)]
    dropped = [arms[index].name for index in leaving if index not in closed_for_efficacy(look)]
    closing = f"closed {listed(closed)} for efficacy, " if closed else ""
    ended, what = _ended(context, published), "the trial" if context.trial.final_boundary else "enrolment"
    happened = (
        f"was overridden: the committee kept {listed(kept)}, {closing}dropped {listed(dropped) or 'no arm'}, "
        f"and {'ended' if ended else 'did not end'} {what}"
    )
    ending = look.ending if look.ending == "final" else "committee" if ended else None
    return replace(_set_aside(context, look, plan, happened, by_committee=True), ending=ending)


def _ended(context: TrialContext, published: PublishedPlan) -> bool:
    """An end that a decision calls for is the very next entry after its plan."""
    found = entries.page(context.connection, context.trial.id, published.entry, published.entry + 1, 1)
    return any(is_end_at_a_look(readable(entry, ())) for entry in found)


def _set_aside(
    context: TrialContext, look: TakenLook, plan: Plan, happened: str, by_committee: bool = False
) -> LookAccount:
    """Of a look after which `plan` was in force, whatever the rule had proposed."""
    proposal, by_arm = _proposal(context, look, "proposed")
    arms, dropped = list(look.report["arms"]), dropped_in(plan)
    for index, arm in enumerate(context.trial.arms):
        if not _dropped_earlier(look, index):
            removed = "closed" if index in closed_for_efficacy(look) else "dropped"
            verb = removed if index in dropped else "kept"
            fate = f"The committee {verb} {arm.name}." if by_committee else f"{arm.name} was not {removed}."
            arms[index] = arms[index] | {"explanation": f"{fate} {by_arm[index]}"}
    report = look.report | {"explanation": f"{_heading(context, look)} {happened}. {proposal}", "arms": arms}
    return LookAccount(report, dropped, None, proposal=proposal)


def _proposal(context: TrialContext, look: TakenLook, verb: str) -> tuple[str, list[str]]:
    """In a sentence, and in one for each arm."""
    whole = what_was_proposed(context.protocol, look.number, look.report, look.state, look.ending)
    return f"The rule {verb} {whole}.", [
        arm_as_proposed(arm.name, found["explanation"], verb)
        for arm, found in zip(context.trial.arms, look.report["arms"], strict=True)
    ]


def _heading(context: TrialContext, look: TakenLook) -> str:
    return heading_of(context.protocol, look.number, look.report["arms"])


def _dropped_earlier(look: TakenLook, arm: int) -> bool:
    return look.state["dropped_at"][arm] not in (0, look.number)
