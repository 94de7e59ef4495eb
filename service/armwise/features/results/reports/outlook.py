"""What a closed report says of each arm's chance of success."""

from collections.abc import Sequence

import numpy as np

from armwise.features.results.analysis import AnalysisSnapshot
from armwise.features.results.reports.wording import ReportTable, Units, decimal
from armwise.trial.analysis.conditional_power import Standing, outlooks, results_so_far
from armwise.trial.analysis.findings import ArmResult


def so_far(snapshot: AnalysisSnapshot) -> list[ArmResult]:
    """Empty where the design has no comparison with a control, or there is nothing yet to compare."""
    protocol = snapshot.protocol
    if protocol.control is None or protocol.analysis_obstacle or not snapshot.counted.outcomes:
        return []
    return results_so_far(protocol, snapshot.method, snapshot.counted)


def outlook_table(units: Units, snapshot: AnalysisSnapshot, arms: Sequence[ArmResult]) -> ReportTable | None:
    if (
        not arms
        or snapshot.cut_knowingly  # then the end is an informed stop
        or snapshot.ending() not in (None, "sample_size")
        or (snapshot.account and snapshot.account.ending)
    ):
        return None
    roster, reached = snapshot.roster, snapshot.staging.information
    left = 0 if snapshot.ending() else max(snapshot.sample_size - len(roster), 0)
    shares, passed = np.array(snapshot.next_shares), snapshot.look.boundary if snapshot.look else 0
    now = Standing(roster, snapshot.counted, snapshot.as_of, shares, left, reached, passed)
    found = outlooks(snapshot.protocol, snapshot.method, arms, now)
    rows = [
        [units.name(id), decimal(z), f"{fraction:.0%}", decimal(bound), *map(_chance, chances)]
        for id, z, fraction, bound, *chances in found
    ]
    null = (
        "If the true effect is at the margin"
        if snapshot.protocol.analysis.margin
        else "With no further effect"
    )
    header = ["Arm", "z so far", "Information", "Last bound", "If the trend holds", null]
    return ReportTable(header, rows) if rows else None


def _chance(chance: float) -> str:
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"
