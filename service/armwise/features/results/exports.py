"""One row for each participant, for analysis elsewhere. The columns depend on what the reader may see."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from armwise.ledger.records import time_text
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.service import Service
from armwise.runtime.views import probabilities, tells_of_an_event
from armwise.storage import facts
from armwise.trial.facts import OUTCOME_STATUSES, PENDING, Assignment, Incident
from armwise.trial.incidents import true_strata
from armwise.trial.roster import Roster
from armwise.trial.stages import Staging

_ROWS_IN_A_PAGE = 2000
# Each group of headings, with what gives a participant's cells under them.
Columns = list[tuple[list[str], Callable[[Assignment], list[Any]]]]


class Export(NamedTuple):
    header: list[str]
    rows: Iterator[list[Any]]
    most_rows: int


def export_participants(service: Service, actor: Actor, trial_id: str) -> Export:
    """As they stood when it was asked for. No connection is held between pages."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        roster = context.roster()
        columns = _enrolment(context) + _allocation(context) + _outcome(context, roster)
        where = facts.at_sites(context.access.sites(Right.READ_PARTICIPANTS))
        where.append(facts.assignments.c.sequence <= len(roster))
        if context.access.sees_results:
            context.shows_unblinded("export")

    def rows() -> Iterator[list[Any]]:
        after = 0
        while True:
            with service.database.read() as connection:
                page = facts.assignments.page(connection, trial_id, after, _ROWS_IN_A_PAGE, *where)
            if not page:
                return
            yield from ([cell for _, cells in columns for cell in cells(each)] for each in page)
            after = page[-1].sequence

    return Export([name for names, _ in columns for name in names], rows(), len(roster))


def _enrolment(context: TrialContext) -> Columns:
    protocol, factors = context.protocol, list(context.protocol.strata)
    incidents: defaultdict[int, list[Incident]] = defaultdict(list)
    for incident in facts.incidents.page(context.connection, context.trial.id, 0, None):
        incidents[incident.sequence].append(incident)

    def strata(each: Assignment) -> list[Any]:
        true = true_strata(each, incidents.get(each.sequence, []))
        return [levels[name] for levels in (each.strata, true) for name in factors]

    def noted(each: Assignment) -> list[Any]:
        kinds = [
            "_from_".join([one.kind, *([one.details["from"]] if "from" in one.details else [])])
            for one in incidents.get(each.sequence, [])
        ]
        return [" ".join(kinds) or None]

    columns: Columns = [
        (
            ["id", "sequence", "assigned_at", "plan"],
            lambda each: [each.id, each.sequence, time_text(each.assigned_at), each.plan],
        )
    ]
    if protocol.sites:
        columns.append((["site"], lambda each: [each.site]))
    if factors:
        columns.append(
            ([f"{kind}_{name}" for kind in ("stratum", "true_stratum") for name in factors], strata)
        )
    if names := list(protocol.covariates):
        columns.append(
            ([f"covariate_{name}" for name in names], lambda each: [*map(each.covariates.get, names)])
        )
    return [*columns, (["incidents"], noted)]


def _allocation(context: TrialContext) -> Columns:
    access, arms = context.access, context.protocol.arm_ids
    columns: Columns = [(["code"], lambda each: [each.code])] if context.protocol.blinded else []
    if access.sees_arms:
        columns.append((["arm"], lambda each: [arms[each.arm]]))
    if access.sees_whether_drawn:
        columns.append((["randomised"], lambda each: [int(each.left_to_chance)]))
    if access.sees_results:
        columns.append(
            ([f"probability_{arm}" for arm in arms], lambda each: [*probabilities(access, each).values()])
        )
    return columns


def _outcome(context: TrialContext, roster: Roster) -> Columns:
    def status(each: Assignment) -> list[Any]:
        known = OUTCOME_STATUSES[roster.status[each.sequence - 1]]
        return [
            known if context.access.sees_results or not tells_of_an_event(context, each, known) else PENDING
        ]

    columns: Columns = [(["outcome_status"], status)]
    if not context.access.sees_results:
        return columns
    connection, trial, written = context.connection, context.trial, context.protocol.outcome.written
    look = facts.looks.one(connection, trial.id, "number", trial.looks)
    stages = Staging.of(look.state if look else {}).stage_of(np.arange(1, len(roster) + 1)) + 1
    late = facts.corrections_after_unblinding(connection, trial.id)
    after_unblinding = {version.sequence for version in late}

    def result(each: Assignment) -> list[Any]:
        value = roster.value[each.sequence - 1]
        known = not math.isnan(value)
        stage = int(stages[each.sequence - 1]) if known and each.randomised else None
        return [written(float(value)) if known else None, stage, int(each.sequence in after_unblinding)]

    return [*columns, (["outcome", "stage", "corrected_after_unblinding"], result)]
