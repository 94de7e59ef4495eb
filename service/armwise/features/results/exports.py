"""One row for each participant, for analysis elsewhere. The columns depend on what the reader may see."""

import math
from collections.abc import Callable, Iterator
from typing import Annotated, Any, NamedTuple

import numpy as np

from armwise.features.participants.views import probabilities
from armwise.ledger.records import time_text
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.outcome_statuses import roster_as_seen
from armwise.runtime.results import Absent, Result, Reveals, require_disclosed
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.analysis.stages import Staging
from armwise.trial.facts import OUTCOME_STATUSES, Assignment
from armwise.trial.incidents import by_participant, true_strata
from armwise.trial.roster import Roster

_ROWS_IN_A_PAGE = 2000
# Each group of headings, with what gives a participant's cells under them.
Columns = list[tuple[list[str], Callable[[Assignment], list[Any]]]]


class ExportColumns(Result, frozen=True):
    """Disclosed once, in place of each row, so that a hidden cell is never worked out."""

    enrolment: Annotated[Columns, Reveals.PARTICIPANT]
    arm: Annotated[Columns | Absent, Reveals.ARM]
    randomised: Annotated[Columns | Absent, Reveals.WHETHER_DRAWN]
    probabilities: Annotated[Columns | Absent, Reveals.RESULTS]
    status: Annotated[Columns, Reveals.OUTCOME_STATUS]
    outcome: Annotated[Columns | Absent, Reveals.OUTCOME_VALUE]

    def in_order(self) -> Columns:
        require_disclosed(self)
        groups = self.enrolment, self.arm, self.randomised, self.probabilities, self.status, self.outcome
        return [column for group in groups for column in group or ()]


class Export(NamedTuple):
    header: list[str]
    rows: Iterator[list[Any]]
    most_rows: int


def export_participants(service: Service, actor: Actor, trial_id: str) -> Export:
    """As they stood when it was asked for. No connection is held between pages."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        roster = roster_as_seen(context, Reveals.EXACT_STATUS)
        columns = disclose(context, _columns(context, roster), "export").in_order()
        where = facts.at_sites(context.access.sites(Right.READ_PARTICIPANTS))
        where.append(facts.assignments.c.sequence <= len(roster))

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


def _columns(context: TrialContext, roster: Roster) -> ExportColumns:
    arms = context.trial.arm_ids

    def status(each: Assignment) -> list[Any]:
        return [OUTCOME_STATUSES[roster.status[each.sequence - 1]]]

    return ExportColumns(
        enrolment=_enrolment(context),
        arm=[(["arm"], lambda each: [arms[each.arm]])],
        randomised=[(["randomised"], lambda each: [int(each.left_to_chance)])],
        probabilities=[
            (
                [f"probability_{arm}" for arm in arms],
                lambda each: [*probabilities(context.trial, each).values()],
            )
        ],
        status=[(["outcome_status"], status)],
        outcome=_outcome(context, roster),
    )


def _enrolment(context: TrialContext) -> Columns:
    protocol, factors = context.protocol, list(context.protocol.strata)
    incidents = by_participant(facts.incidents.page(context.connection, context.trial.id, 0, None))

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
    columns.append((["incidents"], noted))
    if protocol.blinded:
        columns.append((["code"], lambda each: [each.code]))
    return columns


def _outcome(context: TrialContext, roster: Roster) -> Columns:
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

    return [(["outcome", "stage", "corrected_after_unblinding"], result)]
