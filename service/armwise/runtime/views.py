"""Trials, plans and participants, each cut down to what the viewer may see."""

from collections.abc import Sequence
from itertools import islice

from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Access, Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.service import Service
from armwise.trial.facts import PENDING, RECORDED, Assignment, Incident, OutcomeVersion, PublishedPlan
from armwise.trial.incidents import EMERGENCY, true_strata


def trial_view(context: TrialContext) -> Json:
    trial, protocol, rules = context.trial, context.protocol, context.design.rules
    schedule, amendments = protocol.schedule, trial.amendments
    dates = list(islice(amendments.dates(schedule), max([len(schedule.at), *amendments.moved_dates])))
    return {
        "id": trial.id,
        "status": trial.status_at(rules, context.now),
        "paused_because": trial.obstacle(rules, context.now) if rules and trial.recruiting else None,
        "sites": [{"id": site, "status": trial.site_status(site)} for site in amendments.sites(protocol)],
        "protocol": protocol.to_json(),
        "protocol_sha256": protocol.digest(),
        "enrolled": trial.enrolled,
        "boundaries": dates or (rules.boundaries if rules else protocol.boundaries),
        "plan": trial.plan_number or None,
        "looks": trial.looks,
        "awaiting_committee": trial.awaiting_committee_since is not None,
        "look_overdue": trial.look_overdue,
        "scheduler_failing": trial.failures > 0,
    }


def plan_view(context: TrialContext, published: PublishedPlan) -> Json:
    access, protocol, plan = context.access, context.protocol, published.plan
    view: Json = {"number": published.number, "published_at": published.published_at}
    if not access.sees_open_arms:
        return view
    view["arms"] = [
        {"id": arm.id, "name": arm.name, "status": status}
        for arm, status in zip(protocol.arms, plan.statuses, strict=True)
    ]
    if plan.rule:
        view["by_covariates"] = True
        if access.sees_shares:
            view["rule"] = vars(plan.rule)
        if protocol.blinded:
            context.shows_unblinded("plans")
        return view
    tells_nothing = not protocol.blinded and len(set(plan.weights) - {0}) == 1
    if tells_nothing or access.sees_shares:
        for arm, share in zip(view["arms"], plan.shares, strict=True):
            arm["share"] = share
    if protocol.blinded or (access.sees_shares and not tells_nothing):
        context.shows_unblinded("plans")
    return view


def assignment_view(access: Access, assignment: Assignment) -> Json:
    view: Json = {
        "id": assignment.id,
        "sequence": assignment.sequence,
        "plan": assignment.plan,
        "assigned_at": assignment.assigned_at,
        "site": assignment.site,
        "strata": assignment.strata,
    }
    if assignment.covariates:
        view["covariates"] = assignment.covariates
    if assignment.code:
        view["code"] = assignment.code
    if access.sees_arms:
        view["arm"] = access.protocol.arm_ids[assignment.arm]
    if access.sees_whether_drawn:
        view["randomised"] = assignment.left_to_chance
    return view


def participant_view(
    access: Access, assignment: Assignment, outcome: OutcomeVersion | None, value: bool
) -> Json:
    view = assignment_view(access, assignment)
    known = outcome and outcome.status != PENDING
    view["outcome"] = outcome_view(access, outcome, value) if outcome and known else None
    if access.sees_results:
        view["probabilities"] = probabilities(access, assignment)
    return view


def tells_of_an_event(context: TrialContext, assignment: Assignment, status: str) -> bool:
    """Such an outcome is shown as pending wherever values are hidden."""
    return status == RECORDED and context.now < context.protocol.outcome.known_from(assignment.assigned_at)


def outcome_view(access: Access, version: OutcomeVersion, value: bool) -> Json:
    view: Json = {"status": version.status}
    if value or not access.protocol.outcome.events_come_early:
        view |= {"recorded_at": version.recorded_at, "recorded_by": version.recorded_by}
    if version.approval_reference:
        view |= {"after_unblinding": True, "approval_reference": version.approval_reference}
    if value:
        # A reason for a correction often quotes the value.
        view["reason"] = version.reason
        if version.value is not None:
            view["value"] = access.protocol.outcome.written(version.value)
    return view


def incidents_view(assignment: Assignment, incidents: Sequence[Incident]) -> Json:
    view: Json = {"incidents": [each._asdict() for each in incidents]}
    for shown in view["incidents"]:
        if shown["kind"] == EMERGENCY:
            del shown["reason"]  # it may name the treatment, so it is left to the ledger
    if (corrected := true_strata(assignment, incidents)) != assignment.strata:
        view["true_strata"] = corrected
    return view


def probabilities(access: Access, assignment: Assignment) -> dict[str, float]:
    arms = access.protocol.arm_ids
    masses = assignment.masses or [int(index == assignment.arm) for index in range(len(arms))]
    total = sum(masses)
    return {arm: mass / total for arm, mass in zip(arms, masses, strict=True)}


def open_trial(service: Service, actor: Actor, trial_id: str) -> tuple[Json, Access]:
    """The trial, and what the actor may do in it."""
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        return trial_view(context), context.access
