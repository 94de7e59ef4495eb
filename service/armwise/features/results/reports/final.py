"""The final report, and the content that the committee's closed report shares with it."""

from typing import Any

import numpy as np

from armwise.charts.report import render
from armwise.features.results.analysis import Analysis, AnalysisSnapshot
from armwise.features.results.reports import charts, conclusions, platforms, population, tables, testing
from armwise.features.results.reports.descriptions import describe
from armwise.features.results.reports.learned_rule import rule_content
from armwise.features.results.reports.timeline import incident_table, timeline
from armwise.features.results.reports.wording import Units, day
from armwise.ledger import records
from armwise.methods.policies.interface import freeze, policy_class, policy_of
from armwise.protocol.fields import listed
from armwise.runtime.results import require_disclosed
from armwise.trial.analysis.conclusion import describe_arms
from armwise.trial.analysis.findings import ArmResult
from armwise.trial.look_report import own_ending
from armwise.trial.roster import from_microseconds

_ENROLMENT = {None: "Enrolment is still open.", "sample_size": "Enrolment ran to the planned sample size."}
_ENDINGS = {
    "efficacy": "{What} stopped for efficacy at look {look}, as the protocol provides.",
    "control_alone": "{What} stopped at look {look}, when every arm but the control had {gone}.",
    "winner": "{What} stopped at look {look}, when every arm but one had {gone}.",
    "final": "{What} ended at look {look}, when the final number of events had been reached.",
    "committee": "The committee ended {what} after look {look}, overriding the protocol's rules.",
}
_UNPLANNED = "{What} was ended early, which the protocol did not plan."


def final_report(snapshot: AnalysisSnapshot) -> str:
    cause, what = snapshot.ending(), snapshot.what_ended()
    ending = _ENROLMENT.get(cause) or _ENDINGS.get(str(cause), _UNPLANNED)
    if cause == "sample_size" and snapshot.protocol.schedule.counting == "control_participants":
        ending = "Enrolment ran to the planned number on the control, or to the most allowed in all."
    elif cause == "sample_size" and snapshot.sample_size != snapshot.protocol.sample_size:
        ending = "Enrolment ran to the amended sample size."
    closes = snapshot.protocol.analysis.closes_successful_arms or bool(snapshot.closed_arms)
    gone = "been dropped" + " or closed" * closes
    ending = ending.format(
        gone=gone, what=what, What=what.capitalize(), look=snapshot.look and snapshot.look.number
    )
    if snapshot.look and (why := own_ending(snapshot.look.report, cause)):
        ending = f"{what.capitalize()} stopped at look {snapshot.look.number}, which found that {why}."
    return render(
        __package__,
        "final.html",
        ending=" ".join([ending, *_policys_closing_words(snapshot)]),
        **unblinded_content(snapshot),
    )


def _policys_closing_words(snapshot: AnalysisSnapshot) -> list[str]:
    protocol = snapshot.protocol
    if not (snapshot.final and policy_class(protocol).names_a_winner):
        return []
    policy = policy_of(freeze(protocol, snapshot.method))
    remaining = ~np.isin(np.arange(policy.arms), snapshot.dropped)
    return policy.closing_words(snapshot.counted, remaining, snapshot.ending() == "sample_size")


def unblinded_content(snapshot: AnalysisSnapshot, tested: bool = True) -> dict[str, Any]:
    require_disclosed(snapshot)
    assert snapshot.baselines is not None
    protocol, roster, values = snapshot.protocol, snapshot.roster, snapshot.counted.value
    units = Units(protocol, float(values.std()) if len(values) else 0.0, snapshot.is_platform)
    has_a_stage = snapshot.staging.closed or any(each.staging.closed for each in snapshot.own_tests)
    analysis = snapshot.analysis() if tested and has_a_stage and not protocol.analysis_obstacle else None
    participants = describe_arms(protocol, roster)
    summaries = analysis.summaries if analysis else snapshot.summaries()
    main, *further = (describe(protocol, index, summary) for index, summary in enumerate(summaries))
    followed_until, baselines = snapshot.followed_until, snapshot.baselines.read()
    activation = next(each.details for each in snapshot.events if each.action == records.ACTIVATED)
    return {
        "protocol": protocol,
        "snapshot": snapshot,
        "units": units,
        "control": protocol.control and units.name(protocol.control),
        "as_of": day(snapshot.as_of),
        "activation": activation,
        "enrolled": len(roster),
        "enrolled_on": [
            day(from_microseconds(int(roster.assigned_at[end]))) for end in (0, -1) if len(roster)
        ],
        "unknown": sum(arm.missing + arm.withdrawn for arm in participants),
        "flow": tables.follow_up_table(units, participants, main.summary)
        if protocol.outcome.timed
        else tables.flow_table(units, participants, roster),
        # The flow says all that there is to say of a rate or a mean.
        "main": main if protocol.outcome.needs_participants or not tested else None,
        "further": further,
        "schedule": testing.when_looks_were_planned(protocol),
        "most_kept": [
            policy_class(protocol).most_kept(protocol.registered, at)
            for at in range(1, len(protocol.boundaries))
        ],
        "over_time": platforms.arms_over_time(snapshot),
        "plans": tables.plan_table(snapshot),
        "enrolment_chart": charts.enrolment_by_arm(snapshot) if len(roster) else None,
        "timeline": timeline(protocol, snapshot.events),
        "incidents": incident_table(snapshot.events),
        "recruitment": population.recruitment_table(
            protocol, baselines, roster.assigned_at, snapshot.events, followed_until
        ),
        "baseline": population.baseline_table(protocol, baselines, population.by_arm(protocol, roster)),
        "completeness": population.completeness_table(protocol, roster, followed_until),
        "consort": population.flow(protocol, summaries[0], analysis.arms if analysis else ()),
        "analysis": analysis,
        **(_findings(units, snapshot, analysis) if analysis else rule_content(units, snapshot)),
    }


def _findings(units: Units, snapshot: AnalysisSnapshot, analysis: Analysis) -> dict[str, Any]:
    arms, later, supportive = analysis.arms, analysis.with_later_data, analysis.with_all_alpha_left
    if later and _counts(later.arms) == _counts(arms) and not analysis.later_outcomes:
        later = None  # in a platform, the later ones were controls that another arm's test has used
    compared, estimated = (
        units.protocol.control is not None,
        any(arm.estimate is not None for arm in arms if arm.id != units.reference),
    )
    staged = compared and bool(analysis.stages)
    assumed = [case.arms for case in analysis.sensitivity]
    at_no_difference = [arm for arm in arms if compared and units.null in (arm.interval or ())]
    return {
        "conclusion": conclusions.conclusion(units, arms, snapshot.final or snapshot.staging.end is not None),
        "leader": conclusions.leader(units, arms, analysis.selected_arm, analysis.selected_estimate),
        "adjusted_for": listed(analysis.adjusted_for),
        "adjustment": testing.how_it_was_adjusted(units, snapshot, analysis),
        "untested": testing.why_untested(units, snapshot, analysis),
        "last_test": testing.how_the_end_was_tested(snapshot, analysis),
        "bound_meaning": testing.meaning_of_the_bound(units.protocol.registered, analysis.test),
        "results": tables.results_table(units, arms),
        "plain": tables.plain_table(units, arms),
        "has_ratios": tables.has_ratios(arms),
        "forest": charts.forest(units, arms) if estimated else None,
        "later": later and tables.results_table(units, later.arms),
        "later_agrees": not later or _verdicts(later.arms) == _verdicts(arms),
        "per_protocol": analysis.per_protocol and tables.results_table(units, analysis.per_protocol.arms),
        "per_protocol_agrees": not analysis.per_protocol
        or _verdicts(analysis.per_protocol.arms) == _verdicts(arms),
        "supportive": supportive and tables.results_table(units, supportive.arms),
        "supportive_agrees": not supportive or _verdicts(supportive.arms) == _verdicts(arms),
        "sensitivity": assumed and tables.sensitivity_table(units, analysis),
        "robust": all(_verdicts(case) == _verdicts(arms) for case in assumed),
        "by_stage": tables.events_by_stage(analysis)
        if units.protocol.outcome.timed
        else tables.outcomes_by_stage(units, snapshot),
        "tests": staged and tables.stage_table(units, analysis.stages),
        "bounds_chart": staged and estimated and charts.progress_to_bounds(units, analysis.stages),
        "own_stages": platforms.own_stages(units, snapshot, analysis),
        "final_already": platforms.final_already(units, analysis),
        "interval_held": any(not arm.rejected for arm in at_no_difference),
        "interval_open": any(arm.rejected for arm in at_no_difference),
        "interval_lags": any(arm.rejected and _straddles_no_difference(units, arm) for arm in arms),
    }


def _counts(arms: list[ArmResult]) -> list[object]:
    return [(arm.n, arm.events, arm.control_n) for arm in arms]


def _verdicts(arms: list[ArmResult]) -> list[object]:
    return [(arm.rejected, arm.could_be_best) for arm in arms]


def _straddles_no_difference(units: Units, arm: ArmResult) -> bool:
    low, high = np.array(arm.interval, dtype=float) - units.null
    return not (low >= 0 or high <= 0)
