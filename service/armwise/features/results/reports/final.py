"""The final report, and the content that the committee's closed report shares with it."""

from typing import Any

import numpy as np

from armwise.charts.report import render
from armwise.features.results.analysis import Analysis, AnalysisSnapshot
from armwise.features.results.reports import charts, tables
from armwise.features.results.reports.timeline import incident_table, timeline
from armwise.features.results.reports.wording import Units, counted, day, p_value
from armwise.ledger import records
from armwise.runtime.results import require_disclosed
from armwise.trial.conclusion import ArmResult, describe_arms
from armwise.trial.look_report import listed
from armwise.trial.roster import from_microseconds

_ENDINGS = {
    None: "Enrolment is still open.",
    "sample_size": "Enrolment ran to the planned sample size.",
    "efficacy": "Enrolment stopped for efficacy at look {}, as the protocol provides.",
    "control_alone": "Enrolment stopped at look {}, when every arm but the control had been dropped.",
    "winner": "Enrolment stopped at look {}, when every arm but one had been dropped.",
    "committee": "The committee ended enrolment after look {}, overriding the protocol's rules.",
}


def final_report(snapshot: AnalysisSnapshot) -> str:
    ending = _ENDINGS.get(snapshot.ending(), "Enrolment was ended early, which the protocol did not plan.")
    return render(
        __package__,
        "final.html",
        ending=ending.format(snapshot.look and snapshot.look.number),
        **unblinded_content(snapshot),
    )


def unblinded_content(snapshot: AnalysisSnapshot) -> dict[str, Any]:
    require_disclosed(snapshot)
    protocol, roster, values = snapshot.protocol, snapshot.roster, snapshot.counted.value
    units = Units(protocol, float(values.std()) if len(values) else 0.0)
    analysis = snapshot.analysis() if snapshot.staging.closed and not protocol.analysis_obstacle else None
    participants = describe_arms(protocol, roster)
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
        "flow": tables.flow_table(units, participants),
        "plans": tables.plan_table(snapshot),
        "enrolment_chart": charts.enrolment_by_arm(snapshot) if len(roster) else None,
        "timeline": timeline(protocol, snapshot.events),
        "incidents": incident_table(snapshot.events),
        "analysis": analysis,
        **(_findings(units, snapshot, analysis) if analysis else {}),
    }


def _findings(units: Units, snapshot: AnalysisSnapshot, analysis: Analysis) -> dict[str, Any]:
    later, compared = analysis.with_later_data, units.protocol.control is not None
    estimated = any(arm.estimate is not None for arm in analysis.arms)
    assumed = [case.arms for case in analysis.sensitivity]
    return {
        "conclusion": _conclusion(units, analysis.arms, snapshot.final),
        "rests_on_look": snapshot.tests_what_is_left() and analysis.stages[-1].look,
        "results": tables.results_table(units, analysis.arms),
        "forest": charts.forest(units, analysis.arms) if estimated else None,
        "later": later and tables.results_table(units, later.arms),
        "later_agrees": not later or _verdicts(later.arms) == _verdicts(analysis.arms),
        "sensitivity": assumed and tables.sensitivity_table(units, analysis),
        "robust": all(_verdicts(arms) == _verdicts(analysis.arms) for arms in assumed),
        "by_stage": tables.outcomes_by_stage(units, snapshot),
        "tests": compared and tables.stage_table(units, analysis),
        "bounds_chart": compared and estimated and charts.progress_to_bounds(units, analysis),
        "interval_held": compared
        and any(float(units.is_ratio) in (arm.interval or ()) for arm in analysis.arms),
        "interval_lags": any(arm.rejected and _includes_no_difference(units, arm) for arm in analysis.arms),
    }


def _verdicts(arms: list[ArmResult]) -> list[object]:
    return [(arm.rejected, arm.could_be_best) for arm in arms]


def _includes_no_difference(units: Units, arm: ArmResult) -> bool:
    low, high = np.array(arm.interval, dtype=float) - units.is_ratio
    return not (low > 0 or high < 0)


def _conclusion(units: Units, arms: list[ArmResult], final: bool) -> list[str]:
    protocol = units.protocol
    if protocol.control is None:
        best = [units.name(arm.id) for arm in arms if arm.could_be_best]
        ruled_out = [units.name(arm.id) for arm in arms if not arm.could_be_best]
        if len(best) == 1:
            return [
                f"{best[0]} is the best arm, with {units.level} confidence.",
                *(_estimate(units, arm) for arm in arms if arm.could_be_best),
            ]
        others = f"{listed(ruled_out)} can be ruled out" if ruled_out else "No arm can be ruled out"
        return [
            f"The best arm is one of {listed(best)}.",
            f"{others} as the best, with {units.level} confidence.",
        ]
    control, shown = units.name(protocol.control), [arm for arm in arms if arm.rejected]
    rest = [units.name(arm.id) for arm in arms if not arm.rejected]
    if not shown:
        return [
            f"No arm {'was' if final else 'has yet been'} shown to be better than {control}.",
            "That is not evidence of no effect: the intervals give the effects that remain plausible.",
        ]
    names = listed([units.name(arm.id) for arm in shown])
    unproven = listed(rest) if len(rest) < 9 else counted(len(rest), "other arm")
    return [
        f"{names} {'is' if len(shown) == 1 else 'are'} better than {control}.",
        *(_estimate(units, arm) for arm in shown),
        *([f"Superiority was not shown for {unproven}."] if rest else []),
    ]


def _estimate(units: Units, arm: ArmResult) -> str:
    tested = ""
    if arm.p_value is not None:
        p = p_value(arm.p_value, units.protocol.analysis.alpha)
        tested = f"; adjusted one-sided p {p if p[0] in '<≥' else f'= {p}'}"
    return (
        f"For {units.name(arm.id)} the corrected {units.measure} is {units.estimate(arm.estimate)} "
        f"({units.level} simultaneous interval {units.interval(arm)}{tested})."
    )
