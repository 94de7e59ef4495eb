"""A look's two reports: a closed one with results by arm, and an open one for the blinded staff."""

from armwise.charts.report import render
from armwise.features.results.analysis import AnalysisSnapshot, PooledFigures
from armwise.features.results.reports.charts import accrual
from armwise.features.results.reports.final import unblinded_content
from armwise.features.results.reports.timeline import incident_table, timeline
from armwise.features.results.reports.wording import ReportTable, day, decimal, share
from armwise.runtime.results import require_disclosed

_STATUSES = {
    "recorded": "Outcome recorded",
    "pending": "Outcome awaited",
    "missing": "Declared missing",
    "withdrawn": "Withdrawn",
}


def closed_report(snapshot: AnalysisSnapshot) -> str:
    assert snapshot.look is not None
    rows = [
        [arm.name, f"{found['n']:,}", decimal(found["statistic"]), decimal(found["bound"]), f"{part:.0%}"]
        for arm, found, part in zip(
            snapshot.protocol.arms, snapshot.look.report["arms"], snapshot.next_shares, strict=True
        )
    ]
    header = ["Arm", "Outcomes", "Largest lead of a rival", "Dropping bound", "Share of the next batch"]
    shown = 2 if snapshot.protocol.policy.kind.personalised else 4 if snapshot.look.ending else 5
    dropping = ReportTable(header[:shown], [row[:shown] for row in rows])
    return render(
        __package__, "closed.html", look=snapshot.look, dropping=dropping, **unblinded_content(snapshot)
    )


def open_report(pooled: PooledFigures) -> str:
    require_disclosed(pooled)
    protocol, times, outcomes = pooled.protocol, pooled.assigned_at, pooled.outcomes
    due = sum(outcomes.values())
    rows = [
        ["Enrolled, of the planned sample size", share(len(times), protocol.sample_size)],
        ["Still in follow-up", f"{pooled.in_follow_up:,}"],
        ["Past follow-up", f"{due:,}"],
        *(
            [f"{name}, of those past follow-up", share(outcomes[status], due)]
            for status, name in _STATUSES.items()
        ),
    ]
    return render(
        __package__,
        "open.html",
        protocol=protocol,
        number=pooled.number,
        as_of=day(pooled.as_of),
        progress=ReportTable(["All arms together", "Participants"], rows),
        chart=accrual(times, protocol.sample_size) if len(times) else None,
        timeline=timeline(protocol, pooled.events),
        incidents=incident_table(pooled.events),
    )
