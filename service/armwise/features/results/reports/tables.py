"""The tables that the final and the closed report share."""

from itertools import accumulate

import numpy as np

from armwise.features.results.analysis import Analysis, AnalysisSnapshot
from armwise.features.results.reports.wording import (
    NOTHING,
    ReportTable,
    Units,
    day,
    decimal,
    has_own_test,
    nominal_p_value,
    p_value,
    ratio,
    share,
    span,
)
from armwise.ledger import records
from armwise.methods.numerics.arrays import Floats
from armwise.runtime.results import ABSENT, Absent, present
from armwise.trial.analysis.findings import ArmCounts, ArmResult, Ratio, StageResult
from armwise.trial.analysis.summaries import OutcomeSummary
from armwise.trial.roster import Roster

_MOST_PLANS_LISTED = 120
_WITHOUT_A_DRAW = "Also given it without a draw"
_FOLLOW_UP = {
    "event": "Had the event",
    "competing_death": "Competing death",
    "completed": "Event-free to the end",
    "event_free_so_far": "Event-free at last contact",
    "not_yet_seen": "Not yet seen",
    "missing": "Missing",
    "withdrawn": "Withdrawn",
}
_ASSUMPTIONS = {
    "all_poor": "All poor",
    "all_good": "All good",
    "favouring_control": "Good on the control, poor on the others",
    "favouring_arms": "Poor on the control, good on the others",
}


def results_table(units: Units, arms: list[ArmResult]) -> ReportTable:
    timed = units.protocol.outcome.timed
    header = ["Arm", "Events/counted" if timed else "Outcomes", *_result_header(units, arms)]
    rows = [
        [units.name(arm.id), f"{arm.events:,}/{arm.n:,}" if timed else f"{arm.n:,}", *_result(units, arm)]
        for arm in arms
    ]
    # These come last, so that a table which is split for printing keeps each verdict beside its estimate.
    columns = {}
    if units.platform and units.protocol.control:
        columns["Its controls"] = [f"{arm.control_n:,}" for arm in arms]
    if any(map(has_own_test, arms)):
        columns["Its alpha"] = [units.alpha_in_words(arm) for arm in arms]
        columns["Level of its interval"] = [units.level_of(arm) for arm in arms]
    rows = [[*row, *more] for row, *more in zip(rows, *columns.values(), strict=True)]
    return ReportTable([*header, *columns], rows, has_verdicts=True)


def _result_header(units: Units, arms: list[ArmResult]) -> list[str]:
    interval = "Interval" if any(map(has_own_test, arms)) else units.interval_name
    if units.protocol.control is None:
        return ["Estimate", interval, "Could be best"]
    return [
        "Corrected estimate",
        interval,
        "Adjusted p, one-sided",
        f"{units.protocol.analysis.hypothesis} shown",
    ]


def _result(units: Units, arm: ArmResult) -> list[str]:
    estimated = [units.estimate(arm.estimate), units.interval(arm)]
    if units.protocol.control is None:
        return [*estimated, "Yes" if arm.could_be_best else "No"]
    if arm.p_value is None:
        return [*estimated, "Not tested", NOTHING]
    return [*estimated, p_value(arm.p_value, units.alpha_of(arm)), "Yes" if arm.rejected else "No"]


def plain_table(units: Units, arms: list[ArmResult]) -> ReportTable:
    """The ordinary analysis, which allows for no look and no other arm."""
    columns = {
        "Arm": [units.name(arm.id) for arm in arms],
        "Plain estimate": [units.estimate(arm.raw_estimate) for arm in arms],
        "95% interval": [span(arm.raw_interval, units.estimate) for arm in arms],
    }
    if units.protocol.control is not None:
        heading = "Nominal p, one-sided" + ", for non-inferiority" * bool(units.protocol.analysis.margin)
        columns[heading] = [nominal_p_value(arm.nominal_p_value) for arm in arms]
    if has_ratios(arms):
        columns["Risk ratio (95%)"] = [_ratio(arm.risk_ratio) for arm in arms]
        columns["Odds ratio (95%)"] = [_ratio(arm.odds_ratio) for arm in arms]
    return ReportTable.of(columns)


def has_ratios(arms: list[ArmResult]) -> bool:
    return any(isinstance(arm.risk_ratio, Ratio) for arm in arms)


def _ratio(found: Ratio | Absent) -> str:
    if found is ABSENT:
        return NOTHING
    return ratio(found.estimate) + (f" ({span(found.interval, ratio)})" if found.interval else "")


def sensitivity_table(units: Units, analysis: Analysis) -> ReportTable:
    cases = [(f"{'Censored' if units.protocol.outcome.timed else 'Left out'} (main analysis)", analysis.arms)]
    cases += [(_ASSUMPTIONS[case.assumption], case.arms) for case in analysis.sensitivity]
    rows = [
        [
            f"{units.name(arm.id)}: {name[0].lower()}{name[1:]}",
            *_result(units, arms[index]),
        ]
        for index, arm in enumerate(analysis.arms)
        for name, arms in cases
    ]
    return ReportTable(
        ["Arm, and its missing outcomes taken as", *_result_header(units, analysis.arms)],
        rows,
        has_verdicts=True,
    )


def stage_table(units: Units, stages: list[StageResult]) -> ReportTable:
    """Of the protocol's arms, or of one that has its own test. There is at least one stage."""
    weights = np.sqrt(np.diff([stage.information for stage in stages], prepend=0))
    rows = [
        ["Information", *(f"{stage.information:.1%}" for stage in stages)],
        ["Weight", *(decimal(weight, 3) for weight in weights)],
        ["Efficacy bound", *(_bound(present(stage.efficacy_bound)) for stage in stages)],
    ]
    lower = zip(*(present(stage.step_down_bounds) for stage in stages), strict=True)
    shown = "shown non-inferior" if units.protocol.analysis.margin else "shown better"
    rows += [[f"Bound after {gone} {shown}", *map(_bound, each)] for gone, each in enumerate(lower, 1)]
    for index, arm in enumerate(present(stages[0].arms)):
        found = [present(stage.arms)[index] for stage in stages]
        cells = [
            NOTHING if one.z is None else f"{decimal(one.combined_z)} ({decimal(one.z)})" for one in found
        ]
        rows.append([units.name(arm.id), *cells])
    names = ["Stage", *(_stage_name(stage.look) for stage in stages)]
    header, *body = map(list, zip(names, *rows, strict=True))
    return ReportTable(header, body)


def _bound(bound: float | None) -> str:
    return "No test" if bound is None else decimal(bound)


def _stage_name(look: int | None) -> str:
    return "Final stage" if look is None else f"To look {look}"


def flow_table(units: Units, participants: list[ArmCounts], roster: Roster) -> ReportTable:
    """A row for each arm, and their total."""
    columns = {
        "missing": "Missing",
        "withdrawn": "Withdrawn",
        "pending": "Awaited",
        "not_randomised": _WITHOUT_A_DRAW,
    }
    shown = [name for name in columns if _total(participants, name) or name in ("missing", "withdrawn")]

    def row(name: str, arms: list[ArmCounts]) -> list[str]:
        randomised = _total(arms, "randomised")
        others = [
            f"{_total(arms, key):,}" if key == "not_randomised" else share(_total(arms, key), randomised)
            for key in shown
        ]
        return [name, f"{randomised:,}", f"{_total(arms, 'recorded'):,}", *others]

    recorded = roster.recorded_among(np.arange(len(roster)))
    rows = [
        [*row(units.name(arm.id), [arm]), _summary(units, recorded.value[recorded.arm == index])]
        for index, arm in enumerate(participants)
    ]
    header = ["Arm", "Randomised", "Outcome recorded", *(columns[name] for name in shown)]
    return ReportTable(
        [*header, units.wording.summary_heading],
        [*rows, [*row("All", participants), ""]],
    )


def follow_up_table(units: Units, participants: list[ArmCounts], summary: OutcomeSummary) -> ReportTable:
    """The flow of a time to event: a row for each arm, and their total."""
    counts = {"Randomised": [arm.randomised for arm in participants]}
    for name, heading in _FOLLOW_UP.items():
        by_arm = [getattr(present(arm.times).follow_up, name) for arm in summary.arms]
        if any(by_arm) or name in ("event", "missing", "withdrawn"):
            counts[heading] = by_arm
    if _total(participants, "not_randomised"):
        counts[_WITHOUT_A_DRAW] = [arm.not_randomised for arm in participants]
    return ReportTable.of(
        {"Arm": [*(units.name(arm.id) for arm in participants), "All"]}
        | {heading: [f"{n:,}" for n in (*by_arm, sum(by_arm))] for heading, by_arm in counts.items()}
    )


def _total(arms: list[ArmCounts], count: str) -> int:
    return sum(getattr(arm, count) for arm in arms)


def _summary(units: Units, values: Floats) -> str:
    return units.wording.summary_of(values, units.value) if len(values) else NOTHING


def events_by_stage(analysis: Analysis) -> ReportTable:
    """A participant is in every stage during which they were at risk, so only events can be shared out."""
    added = [stage.outcomes for stage in analysis.stages]
    return ReportTable.of(
        {
            "Stage": [_stage_name(stage.look) for stage in analysis.stages],
            "Events added": [f"{events:,}" for events in added],
            "Events so far": [f"{events:,}" for events in accumulate(added)],
        }
    )


def outcomes_by_stage(units: Units, snapshot: AnalysisSnapshot) -> ReportTable:
    """An asterisk marks outcomes that counted only after the decision on their arm."""
    counted, closed, arms = snapshot.counted, snapshot.staging.closed, len(snapshot.protocol.arms)
    place = snapshot.staging.stage_of(counted.sequence) * arms + counted.arm
    sizes = np.bincount(place, minlength=(len(closed) + 1) * arms)
    cells = np.split(counted.value[np.argsort(place, kind="stable")], sizes.cumsum())
    own_tests = {each.study.arms[1]: each.staging for each in snapshot.own_tests}

    def came_late(stage: int, arm: int) -> bool:
        if (own := own_tests.get(arm)) is None:
            return stage == len(closed) or arm in closed[stage].dropped
        return bool((own.stage_of(counted.sequence[place == stage * arms + arm]) == len(own.closed)).any())

    def cell(stage: int, arm: int) -> str:
        values = cells[stage * arms + arm]
        mark = "*" if came_late(stage, arm) else ""
        return units.wording.stage_summary_of(values, units.value) + mark if len(values) else NOTHING

    names = [_stage_name(stage.look) for stage in closed] + (
        ["After the last test"] if sizes[-arms:].any() else []
    )
    rows = [[name, *(cell(stage, arm) for arm in range(arms))] for stage, name in enumerate(names)]
    return ReportTable(["Stage", *(arm.name for arm in snapshot.protocol.arms)], rows)


def plan_table(snapshot: AnalysisSnapshot) -> ReportTable:
    """Those assigned under each plan that had any, with the share that it gave each arm, if it had shares."""
    roster, arms = snapshot.roster, len(snapshot.protocol.arms)
    plans = [each for each in snapshot.events if each.action == records.PLAN_PUBLISHED]
    assigned = np.bincount((roster.plan - 1) * arms + roster.arm, minlength=len(plans) * arms).reshape(
        -1, arms
    )
    rows = []
    for entry, counts in zip(plans, assigned.tolist(), strict=True):
        planned = entry.details["arms"]
        whole = sum(arm["weight"] for arm in planned)
        cells = [
            f"{count:,} ({arm['weight'] / whole:.0%})"
            if arm["weight"] and "rule" not in entry.details
            else f"{count:,} ({arm['status']})"
            if count
            else "no longer open"
            if arm["status"] == "dropped"
            and snapshot.platform.may_have_closed(snapshot.protocol, place, entry.sequence)
            else arm["status"]
            for place, (arm, count) in enumerate(zip(planned, counts[: len(planned)], strict=True))
        ]
        cells += ["not yet added"] * (arms - len(planned))
        if any(counts):
            rows.append([f"{entry.details['plan']}, from {day(entry.at)}", *cells])
    return ReportTable(
        ["Plan", *(arm.name for arm in snapshot.protocol.arms)],
        rows if len(rows) <= _MOST_PLANS_LISTED else [],
    )
