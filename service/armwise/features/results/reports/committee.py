"""A look's or a review's reports: a closed one with results by arm, and an open one for blinded staff."""

import math
from datetime import timedelta

import numpy as np

from armwise.charts.report import render
from armwise.features.results.analysis import AnalysisSnapshot
from armwise.features.results.endings import size_by, standing
from armwise.features.results.pooled import PooledFigures
from armwise.features.results.reports import outlook, population, tables
from armwise.features.results.reports.charts import accrual
from armwise.features.results.reports.final import unblinded_content
from armwise.features.results.reports.timeline import incident_table, timeline
from armwise.features.results.reports.wording import ReportTable, day, decimal, share
from armwise.ledger import records
from armwise.methods.policies.interface import policy_class
from armwise.runtime.results import require_disclosed
from armwise.trial.roster import to_microseconds

_STATUSES = {
    "recorded": "Outcome recorded",
    "pending": "Outcome awaited",
    "missing": "Declared missing",
    "withdrawn": "Withdrawn",
}


def closed_report(snapshot: AnalysisSnapshot) -> str:
    account = snapshot.account
    assert snapshot.look is not None and account is not None
    counts = (
        {"n": "Counted", "events": "Events"}
        if snapshot.protocol.steering_outcome.timed
        else {"n": "Outcomes"}
    )
    header = ["Arm", *counts.values()]
    rows = [
        [arm.name, *(f"{found[name]:,}" for name in counts)]
        for arm, found in zip(snapshot.protocol.arms, account.report["arms"], strict=True)
    ]
    if not snapshot.protocol.policy.kind.personalised:
        policy = policy_class(snapshot.protocol)
        columns = policy.look_columns(snapshot.protocol, account.report.get("model", {})) or {
            "Largest lead of a rival": [decimal(found["statistic"]) for found in account.report["arms"]],
            "Dropping bound": [decimal(found["bound"]) for found in account.report["arms"]],
        }
        by_people = snapshot.protocol.policy.kind.takes_proposals
        # Looks by events go on when there is no next batch.
        enrolling = all(each.action != records.ENROLMENT_ENDED for each in standing(snapshot.events))
        if enrolling and account.proposal and not (snapshot.look.ending or by_people):
            columns["Share in the rule's proposal"] = [f"{part:.0%}" for part in snapshot.next_shares]
        if enrolling and not (account.waiting or account.lapsed or account.ending):
            shares = account.published.plan.shares if account.published else snapshot.next_shares
            columns["Share of the next batch"] = [f"{part:.0%}" for part in shares]
        header += columns
        rows = [[*row, *more] for row, *more in zip(rows, *columns.values(), strict=True)]
    content = unblinded_content(snapshot)
    return render(
        __package__,
        "closed.html",
        outlook=outlook.outlook_table(content["units"], snapshot, outlook.so_far(snapshot)),
        look=snapshot.look,
        account=account,
        dropping=ReportTable(header, rows),
        **content,
    )


def closed_review(snapshot: AnalysisSnapshot) -> str:
    content, arms = unblinded_content(snapshot, tested=False), outlook.so_far(snapshot)
    return render(
        __package__,
        "review.html",
        review=snapshot.events[-1].details,
        plain=arms and tables.plain_table(content["units"], arms),
        outlook=outlook.outlook_table(content["units"], snapshot, arms),
        **content,
    )


def open_report(pooled: PooledFigures) -> str:
    require_disclosed(pooled)
    protocol, times, outcomes = pooled.protocol, pooled.assigned_at, pooled.outcomes
    due, size = len(times) - pooled.in_follow_up, size_by(protocol, pooled.events)
    which = "planned" if size == protocol.sample_size else "amended"
    rows = [[f"Enrolled, of the {which} sample size", share(len(times), size)]]
    if protocol.outcome.timed:
        rows += _by_the_calendar(pooled)
    else:
        rows += [["Still in follow-up", f"{pooled.in_follow_up:,}"], ["Past follow-up", f"{due:,}"]]
        rows += [
            [f"{name}, of those past follow-up", share(outcomes[status], due)]
            for status, name in _STATUSES.items()
        ]
    baselines = pooled.baselines.read()
    return render(
        __package__,
        "open.html",
        protocol=protocol,
        occasion=pooled.occasion,
        by_groups=pooled.by_groups,
        recruitment=population.recruitment_table(protocol, baselines, times, pooled.events, pooled.as_of),
        baseline=population.baseline_table(protocol, baselines, {"All arms": np.ones(len(times), bool)}),
        as_of=day(pooled.as_of),
        progress=ReportTable(["All arms together", "Participants"], rows),
        chart=accrual(times, size) if len(times) else None,
        timeline=timeline(protocol, pooled.events),
        incidents=incident_table(pooled.events),
    )


def _by_the_calendar(pooled: PooledFigures) -> list[list[str]]:
    """Follow-up as if nobody had had an event, since who is still at risk would count those who have."""
    times, longest = pooled.assigned_at, pooled.protocol.outcome.follow_up_days
    elapsed = (to_microseconds(pooled.as_of) - times) / (timedelta(days=1) / timedelta(microseconds=1))
    days = sorted({*(math.ceil(longest * part) for part in (0.25, 0.5, 0.75) if longest >= 4), longest})
    return [
        [
            f"Assigned at least {least:,g} days ago{', the whole of follow-up' if least == longest else ''}",
            share(int(np.count_nonzero(elapsed >= least)), len(times)),
        ]
        for least in days
    ]
