"""The parts of a report on arms that were added or closed, or that were kept from some participants."""

from typing import NamedTuple

import numpy as np

from armwise.charts.drawing import Chart
from armwise.features.results.analysis import Analysis, AnalysisSnapshot
from armwise.features.results.reports import charts, tables
from armwise.features.results.reports.arm_ends import why_arms_ended
from armwise.features.results.reports.wording import ReportTable, Units, has_own_test
from armwise.features.trials.arm_periods import periods_of
from armwise.ledger import records
from armwise.methods.analysis.monitoring import End
from armwise.protocol.fields import listed
from armwise.runtime.results import present

_MOST_DRAWN = 48
_MOST_WITH_CHARTS = 8
_LAST_STAGE = {
    End.BLIND: "Its last stage had all of its alpha that was left.",
    End.AT_A_LOOK: "It ended at a look, so that look's stage is its last, and keeps its planned bound.",
    End.BETWEEN_LOOKS: "Its end was chosen in sight of results, so its last stage has a stricter bound.",
}


class ArmsOverTime(NamedTuple):
    rows: list[tuple[str, str]]  # each arm's name and story
    chart: Chart | None
    restricted: int  # those drawn from fewer arms than their plan had open
    refused: int


class OwnStages(NamedTuple):
    name: str
    note: str
    table: ReportTable | None
    chart: Chart | None


def arms_over_time(snapshot: AnalysisSnapshot) -> ArmsOverTime | None:
    events, roster = snapshot.events, snapshot.roster
    refused = sum(len(each.details["refused"]) for each in events if each.action == records.REFUSED)
    if not (snapshot.is_platform or refused):
        return None
    plans = [
        [arm["status"] for arm in each.details["arms"]]
        for each in events
        if each.action == records.PLAN_PUBLISHED
    ]
    arms = periods_of(snapshot.protocol, plans, roster, snapshot.closed_arms)
    ends = why_arms_ended(snapshot)
    return ArmsOverTime(
        [
            (arm.name, f"{arm.in_words}. {_story(snapshot, index, ends.get(index))}")
            for index, arm in enumerate(arms)
        ],
        charts.open_arms(snapshot, arms) if len(roster) and len(arms) <= _MOST_DRAWN else None,
        int(np.count_nonzero(roster.eligibility_group)),
        refused,
    )


def _story(snapshot: AnalysisSnapshot, arm: int, ended: str | None) -> str:
    added = snapshot.protocol.added_arms.get(arm)
    began = f"It was added with {added.after:,} enrolled." if added else None
    return " ".join(filter(None, [began, ended]))


def own_stages(units: Units, snapshot: AnalysisSnapshot, analysis: Analysis) -> list[OwnStages]:
    protocol, found = snapshot.protocol, []
    ends = {protocol.arm_ids[each.study.arms[1]]: each.staging.end for each in snapshot.own_tests}
    arms = list(filter(has_own_test, analysis.arms))
    for arm in arms:
        stages, end = present(arm.stages), ends[arm.id]
        how = "added" if arm.id not in protocol.registered.arm_ids else "closed"
        note = f"It was {how}, so it is tested by itself, at an alpha of {units.alpha_of(arm):.3g}. "
        if not stages:
            note += "It had no stage." if arm.final else "It has had no stage yet."
        elif end is End.BLIND and how == "closed" and protocol.analysis.efficacy:
            note += "Its last stage had the protocol's last bound, which decides whatever its p-value."
        else:
            note += _LAST_STAGE[end] if end else "Its last test is still to come."
        drawn = len(stages) > 1 and arm.statistic is not None and len(arms) <= _MOST_WITH_CHARTS
        table = tables.stage_table(units, stages) if stages else None
        chart = charts.progress_to_bounds(units, stages) if drawn else None
        found.append(OwnStages(units.name(arm.id), note, table, chart))
    return found


def final_already(units: Units, analysis: Analysis) -> str | None:
    """Of the arms that have had their last test while the trial goes on."""
    names = [units.name(arm.id) for arm in analysis.arms if arm.final is True and arm.p_value is not None]
    if analysis.status == "final" or not names:
        return None
    has = "has had its" if len(names) == 1 else "have had their"
    return f"{listed(names)} {has} last test, although the trial's analysis is not yet final."
