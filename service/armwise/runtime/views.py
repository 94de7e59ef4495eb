"""What a reader is told of a trial and of its plans."""

from datetime import datetime
from itertools import islice
from typing import Annotated

from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.counted import adjusted_for
from armwise.methods.plan import Plan
from armwise.methods.versions import current_method, method_numbered
from armwise.runtime.access import Access, Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import ABSENT, INTERNAL, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.trial.analysis.stages import name_of_test
from armwise.trial.facts import PublishedPlan
from armwise.trial.state import TrialState


class SiteView(Result, frozen=True):
    id: Open[str]
    status: Annotated[str, Reveals.TRIAL_STATUS]
    arms: Open[list[str] | Absent]  # if it has only some


class ArmView(Result, frozen=True):
    """As the protocol and its amendments have it, which says nothing of what looks have done."""

    id: Open[str]
    name: Open[str]
    added_after: Annotated[int | Absent, Reveals.ENROLMENT_COUNT]
    alpha: Open[float | Absent]
    sample_size: Open[int | Absent]
    closed_after: Annotated[int | Absent, Reveals.ENROLMENT_COUNT]
    may_have_been_closed: Annotated[bool, Reveals.TRIAL_STATUS, INTERNAL]  # if it is listed as dropped


class HoldView(Result, frozen=True):
    number: Open[int]
    site: Open[str | None]
    by: Open[str]
    by_committee: Open[bool]
    since: Open[datetime]


class TrialView(Result, frozen=True):
    id: Open[str]
    practice: Open[bool]
    now: Open[datetime | Absent]  # by a practice trial's clock
    status: Annotated[str, Reveals.TRIAL_STATUS]
    locked: Annotated[bool, Reveals.TRIAL_STATUS]
    paused_because: Annotated[str | None, Reveals.TRIAL_STATUS]
    holds: Annotated[list[HoldView], Reveals.TRIAL_STATUS]
    clock_alarm: Open[str | None]
    sites: Open[list[SiteView]]
    arms: Open[list[ArmView]]
    sample_size: Open[int]
    takes_exclusions: Open[bool]
    protocol: Open[Json]
    protocol_sha256: Open[str]
    test: Open[str]
    adjusted_for: Open[list[str]]
    enrolled: Annotated[int, Reveals.ENROLMENT_COUNT]
    boundaries: Open[list[datetime] | tuple[int, ...]]
    plan: Open[int | None]
    looks: Open[int]
    awaiting_committee: Annotated[bool, Reveals.TRIAL_STATUS]
    look_overdue: Annotated[bool, Reveals.OUTCOME_COUNT]
    scheduler_failing: Open[bool]
    restored_at: Open[datetime | Absent]
    shut_by_restore: Annotated[bool, Reveals.TRIAL_STATUS]
    warnings: Open[list[str] | Absent]  # on registering or editing


class PlannedArm(Result, frozen=True):
    id: Open[str]
    name: Open[str]
    status: Annotated[str, Reveals.OPEN_ARMS]
    share: Annotated[float | Absent, Reveals.SHARES]
    may_have_been_closed: Annotated[bool | Absent, Reveals.OPEN_ARMS] = ABSENT  # of one that is dropped


class EquallyPlannedArm(PlannedArm, frozen=True):
    """Shares that are equal, or in the protocol's ratios, rank no arms."""

    share: Annotated[float | Absent, Reveals.EQUAL_SHARES]


class RuleNameView(Result, frozen=True):
    look: Annotated[int, Reveals.RULE_NAME]
    sha256: Annotated[str, Reveals.RULE_NAME]


class PlanView(Result, frozen=True):
    number: Open[int]
    published_at: Open[datetime]
    arms: Annotated[list[PlannedArm] | Absent, Reveals.OPEN_ARMS]
    by_covariates: Annotated[bool | Absent, Reveals.OPEN_ARMS] = ABSENT
    rule: Annotated[RuleNameView | Absent, Reveals.RULE_NAME] = ABSENT


def trial_view(context: TrialContext, warnings: list[str] | Absent = ABSENT) -> TrialView:
    trial, protocol, rules = context.trial, context.protocol, context.trial.frozen
    schedule, amendments = protocol.schedule, trial.amendments
    dates = list(islice(amendments.dates(schedule), max([len(schedule.at), *amendments.moved_dates])))
    method = method_numbered(rules.method) if rules else current_method()
    limited = {
        site: [trial.arm_ids[arm] for arm in own] for site, own in amendments.platform.site_arms.items()
    }
    view = TrialView(
        id=trial.id,
        practice=trial.practice,
        now=context.now if trial.practice else ABSENT,
        status=trial.status_at(context.now),
        locked=trial.data_locked,
        paused_because=trial.obstacle(context.now) if rules and trial.recruiting else None,
        holds=[
            HoldView(each.number, each.site, each.by, each.by_committee, each.since)
            for each in trial.holds
            if each.site not in amendments.closed_sites
        ],
        clock_alarm=context.clock_alarm,
        sites=[
            SiteView(site, trial.site_status(site), limited.get(site, ABSENT))
            for site in amendments.sites(protocol)
        ],
        arms=_arms(trial),
        sample_size=trial.sample_size,
        takes_exclusions=trial.takes_exclusions,
        protocol=protocol.to_json(),
        protocol_sha256=protocol.digest(),
        test=name_of_test(protocol, method),
        adjusted_for=[term.name for term in adjusted_for(protocol, method)],
        enrolled=trial.enrolled,
        boundaries=dates or (rules.boundaries if rules else protocol.boundaries),
        plan=trial.plan_number or None,
        looks=trial.looks,
        awaiting_committee=trial.awaiting_committee_since is not None,
        look_overdue=trial.look_overdue,
        scheduler_failing=trial.failures > 0,
        shut_by_restore=trial.shut_by_restore,
        restored_at=trial.recovery.restores[-1].at if trial.recovery.restores else ABSENT,
        warnings=warnings,
    )
    return disclose(context, view, "trial")


def _arms(trial: TrialState) -> list[ArmView]:
    closed, views = {each.arm: each.after for each in trial.amendments.platform.closed}, []
    added_arms = trial.protocol.added_arms
    for index, arm in enumerate(trial.arms):
        added = added_arms.get(index)
        views.append(
            ArmView(
                arm.id,
                arm.name,
                added_after=added.after if added else ABSENT,
                alpha=added.alpha if added and trial.protocol.control else ABSENT,
                sample_size=(added and added.sample_size) or ABSENT,
                closed_after=closed.get(index, ABSENT),
                may_have_been_closed=trial.amendments.platform.may_have_closed(trial.protocol, index),
            )
        )
    return views


def as_it_stood(context: TrialContext, published: PublishedPlan, sequence: int | None = None) -> Plan:
    """Without the arms that had filled up by that participant's draw or, if it is in force, by now."""
    full = context.trial.intake.full
    if sequence:
        return published.plan.without([arm for arm, at in full.items() if at < sequence])
    return published.plan.without(full) if published.number == context.trial.plan_number else published.plan


def plan_view(context: TrialContext, published: PublishedPlan, sequence: int | None = None) -> PlanView:
    """It lists the arms that the trial had then. `sequence` is as for `as_it_stood`."""
    plan = as_it_stood(context, published, sequence)
    # Shares that outcomes have made equal are a result too: a control that trails keeps an equal share.
    known_ahead = published.number == 1 or context.protocol.policy.allocation == "equal"
    planned = EquallyPlannedArm if known_ahead and plan.is_in(context.protocol.ratios) else PlannedArm

    def may_have_been_closed(arm: int) -> bool | Absent:
        if plan.statuses[arm] != "dropped":
            return ABSENT
        return (
            context.trial.amendments.platform.may_have_closed(context.protocol, arm, published.entry)
            or ABSENT
        )

    view = PlanView(
        published.number,
        published.published_at,
        arms=[
            planned(arm.id, arm.name, status, ABSENT if plan.rule else share, may_have_been_closed(place))
            for place, (arm, status, share) in enumerate(
                zip(context.trial.arms, plan.statuses, plan.shares, strict=False)
            )
        ],
        by_covariates=True if plan.rule else ABSENT,
        rule=RuleNameView(plan.rule.look, plan.rule.sha256) if plan.rule else ABSENT,
    )
    return disclose(context, view, "plans")


def open_trial(service: Service, actor: Actor, trial_id: str) -> tuple[TrialView, Access]:
    """The trial, and what the actor may do in it."""
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        return trial_view(context), context.access
