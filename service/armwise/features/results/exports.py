"""One row for each participant, for analysis elsewhere. The columns depend on what the reader may see."""

import math
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Annotated, Any, NamedTuple

import numpy as np
from sqlalchemy import func, select

from armwise.features.participants.views import probabilities
from armwise.ledger.records import time_text
from armwise.protocol import Outcome, Protocol
from armwise.protocol.outcome import COMPETING_DEATH, EVENT
from armwise.runtime.access import Actor, Right
from armwise.runtime.background import progress
from armwise.runtime.background.reader import DatabaseReader
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.outcome_statuses import roster_as_seen
from armwise.runtime.results import Absent, Result, Reveals, require_disclosed
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.analysis.stages import Staging
from armwise.trial.facts import OUTCOME_STATUSES, Assignment
from armwise.trial.incidents import by_participant, departs_from_protocol, true_covariates, true_strata
from armwise.trial.roster import Roster

_ROWS_IN_A_PAGE = 2000
_TIMED = ["event", "days", "competing"]
# Some headings, with what gives a participant's cells under them. That is pickled, so it keeps no context.
Group = tuple[list[str], Callable[[Assignment], list[Any]]]
Columns = list[Group]


class ExportColumns(Result, frozen=True):
    """Disclosed once, in place of each row, so that a hidden cell is never worked out."""

    enrolment: Annotated[Columns, Reveals.PARTICIPANT]
    arm: Annotated[Columns | Absent, Reveals.ARM]
    randomised: Annotated[Columns | Absent, Reveals.WHETHER_DRAWN]
    probabilities: Annotated[Columns | Absent, Reveals.RESULTS]
    status: Annotated[Columns, Reveals.OUTCOME_STATUS]
    outcome: Annotated[Columns | Absent, Reveals.OUTCOME_VALUE]
    further_outcomes: Annotated[Columns | Absent, Reveals.OUTCOME_VALUE]

    def in_order(self) -> Columns:
        require_disclosed(self)
        groups = self.enrolment, self.arm, self.randomised, self.probabilities, self.status, self.outcome
        return [column for group in (*groups, self.further_outcomes) for column in group or ()]


class Export(NamedTuple):
    """It pickles, and holds only the columns that its reader may see."""

    database: DatabaseReader
    protocol: Protocol
    columns: Columns
    sites: Collection[str] | None
    enrolled: int  # at every site

    @property
    def header(self) -> list[str]:
        return [name for names, _ in self.columns for name in names]

    def rows(self) -> Iterator[list[Any]]:
        """No connection is held between pages."""
        table, trial_id, after, done = facts.assignments, self.protocol.id, 0, 0
        where = [*facts.at_sites(self.sites), table.c.sequence <= self.enrolled]
        with self.database.read() as connection:
            counting = select(func.count()).where(table.c.trial_id == trial_id, *where)
            total = connection.execute(counting).scalar_one()
        while done < total:
            with self.database.read() as connection:
                page = table.page(connection, trial_id, after, _ROWS_IN_A_PAGE, *where)
            for each in page:
                row: list[Any] = []
                for _, cells in self.columns:
                    row += cells(each)
                yield row
            after, done = page[-1].sequence, done + len(page)
            progress.report(done, total)


def export_participants(service: Service, actor: Actor, trial_id: str) -> Export:
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        return export_in(context)


def export_in(context: TrialContext) -> Export:
    """As they stand now. Read the rows after the context has ended."""
    roster = roster_as_seen(context, Reveals.EXACT_STATUS)
    columns = disclose(context, _columns(context, roster), "export").in_order()
    sites = context.access.sites(Right.READ_PARTICIPANTS)
    return Export(DatabaseReader(context.service.database), context.protocol, columns, sites, len(roster))


def _columns(context: TrialContext, roster: Roster) -> ExportColumns:
    arms = context.trial.arm_ids

    return ExportColumns(
        enrolment=_enrolment(context),
        arm=[(["arm"], lambda each: [arms[each.arm]])],
        randomised=[(["randomised"], lambda each: [int(each.left_to_chance)])],
        probabilities=_draw(context),
        status=[(["outcome_status"], partial(_status, roster))],
        outcome=_outcome(context, roster),
        further_outcomes=_further_outcomes(context, roster),
    )


def _draw(context: TrialContext) -> Columns:
    trial, arms = context.trial, context.trial.arm_ids

    def chances(each: Assignment) -> list[Any]:
        own = probabilities(trial, each)
        return [*own.values(), *[0.0] * (len(arms) - len(own))]  # for the arms that were added since

    columns: Columns = [([f"probability_{arm}" for arm in arms], chances)]
    if context.trial.takes_exclusions:
        columns.append((["eligibility_group"], lambda each: [each.eligibility_group or 0]))
    return columns


def _enrolment(context: TrialContext) -> Columns:
    protocol, factors = context.protocol, list(context.protocol.strata)
    incidents = by_participant(facts.incidents.page(context.connection, context.trial.id, 0, None))

    def strata(each: Assignment) -> list[Any]:
        true = true_strata(each, incidents.get(each.sequence, []))
        return [levels[name] for levels in (each.strata, true) for name in factors]

    def covariates(each: Assignment) -> list[Any]:
        true = true_covariates(each, incidents.get(each.sequence, []))
        return [values.get(name) for values in (each.covariates, true) for name in protocol.covariates]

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
    if protocol.practice:
        columns.append((["practice"], lambda each: [1]))
    if protocol.sites:
        columns.append((["site"], lambda each: [each.site]))
    if factors:
        columns.append(
            ([f"{kind}_{name}" for kind in ("stratum", "true_stratum") for name in factors], strata)
        )
    if names := list(protocol.covariates):
        columns.append(
            ([f"{kind}_{name}" for kind in ("covariate", "true_covariate") for name in names], covariates)
        )
    if context.trial.takes_exclusions:
        columns.append((["exclude_arms"], lambda each: [";".join(each.exclude_arms) or None]))
    columns.append((["incidents"], noted))
    if protocol.analysis.margin:
        columns.append(
            (["off_protocol"], lambda each: [int(departs_from_protocol(incidents.get(each.sequence, [])))])
        )
    if protocol.blinded:
        columns.append((["code"], lambda each: [each.code]))
    return columns


def _outcome(context: TrialContext, roster: Roster) -> Columns:
    trial, outcome = context.trial, context.protocol.outcome
    if outcome.timed:  # someone who is followed through several looks belongs to no one stage
        return [(_TIMED, partial(_time_to_event, roster)), _corrected_late(context, 0, "")]
    look = facts.looks.one(context.connection, trial.id, "number", trial.looks)
    stages = Staging.of(look.state if look else {}).stage_of(np.arange(1, len(roster) + 1)) + 1

    def result(each: Assignment) -> list[Any]:
        (value,) = _value(outcome, roster, each)
        return [value, int(stages[each.sequence - 1]) if value is not None and each.randomised else None]

    return [(["outcome", "stage"], result), _corrected_late(context, 0, "")]


def _further_outcomes(context: TrialContext, roster: Roster) -> Columns:
    """An outcome's name comes last in a heading, so that no name can make two headings alike."""
    columns: Columns = []
    for index, outcome in enumerate(context.protocol.outcomes[1:], 1):
        own, suffix = roster.for_outcome(index), f"_{outcome.name}"
        columns.append(([f"status{suffix}"], partial(_status, own)))
        if outcome.timed:
            columns.append(([name + suffix for name in _TIMED], partial(_time_to_event, own)))
        else:
            columns.append(([f"value{suffix}"], partial(_value, outcome, own)))
        columns.append(_corrected_late(context, index, suffix))
    return columns


def _status(roster: Roster, each: Assignment) -> list[Any]:
    return [OUTCOME_STATUSES[roster.status[each.sequence - 1]]]


def _value(outcome: Outcome, roster: Roster, each: Assignment) -> list[Any]:
    value = float(roster.value[each.sequence - 1])
    return [None if math.isnan(value) else outcome.written(value)]


def _time_to_event(roster: Roster, each: Assignment) -> list[Any]:
    """As recorded. Someone who is missing or withdrawn was event-free for the days that they keep."""
    value, days = roster.value[each.sequence - 1], float(roster.days[each.sequence - 1])
    if math.isnan(days):
        return [None] * len(_TIMED)
    return [int(value == EVENT), int(days) if days.is_integer() else days, int(value == COMPETING_DEATH)]


def _corrected_late(context: TrialContext, index: int, suffix: str) -> Group:
    late = {
        each.sequence
        for each in facts.corrections_after_unblinding(context.connection, context.trial.id, index)
    }
    return [f"corrected_after_unblinding{suffix}"], lambda each: [int(each.sequence in late)]
