"""Recording and correcting outcomes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from armwise.conduct.admission import timing_problem, value_problem
from armwise.conduct.facts import PENDING, RECORDED, Assignment, OutcomeVersion
from armwise.conduct.rules import Json
from armwise.errors import Conflict, Invalid
from armwise.ledger import records
from armwise.operations.access import Actor, Right
from armwise.operations.service import Service
from armwise.operations.views import participant_view
from armwise.operations.visit import Change, Visit, changing, reading
from armwise.storage import facts

MOST_OUTCOMES_AT_ONCE = 200_000


class Report(NamedTuple):
    """What someone says of one participant's outcome. With neither value nor status, it is not known yet."""

    participant: str
    value: float | None = None
    status: str | None = None


@dataclass
class _Review:
    """How a set of reports differs from what is stored."""

    outcome_changes: int  # the trial's count when this was worked out
    changes: dict[int, tuple[str, float | None]] = field(default_factory=dict)
    corrected: set[int] = field(default_factory=set)
    unchanged: int = 0
    skipped: int = 0

    def summary(self) -> Json:
        return {
            "recorded": len(self.changes),
            "corrected": len(self.corrected),
            "unchanged": self.unchanged,
            "skipped": self.skipped,
        }


def record_outcome(
    service: Service, actor: Actor, trial_id: str, report: Report, reason: str | None = None
) -> Json:
    with changing(service, actor, trial_id, Right.RECORD_OUTCOMES) as change:
        assignment = change.participant(report.participant, Right.RECORD_OUTCOMES)
        if report.value is None and report.status is None:
            raise Invalid({"value": ["Give a value, or a status of missing, withdrawn or pending."]})
        current = facts.current_outcomes(change.connection, trial_id, [assignment.sequence])
        try:
            review = _review(change, [report], reason, {assignment.id: assignment}, current)
        except Invalid as refusal:
            raise Invalid(refusal.errors["outcomes"][0]) from None
        current |= {version.sequence: version for version in _store(change, review, reason)}
    return participant_view(change.access, assignment, current.get(assignment.sequence), value=True)


def record_outcomes(
    service: Service,
    actor: Actor,
    trial_id: str,
    reports: Sequence[Report],
    reason: str | None = None,
    dry_run: bool = False,
) -> Json:
    """All or nothing. The comparison is made before the lock is taken, and again only if it went stale."""
    with reading(service, actor, trial_id, Right.RECORD_OUTCOMES) as visit:
        review = _look_up_and_review(visit, reports, reason)
    if review.changes and not dry_run:
        with changing(service, actor, trial_id, Right.RECORD_OUTCOMES) as change:
            if change.trial.outcome_changes != review.outcome_changes:
                review = _look_up_and_review(change, reports, reason)
            _store(change, review, reason)
    return review.summary() | {"dry_run": dry_run}


def _look_up_and_review(visit: Visit, reports: Sequence[Report], reason: str | None) -> _Review:
    connection, trial_id, sites = visit.connection, visit.trial.id, visit.access.sites(Right.RECORD_OUTCOMES)
    found = facts.assignments.having(connection, trial_id, "id", {report.participant for report in reports})
    enrolled = {each.id: each for each in found if sites is None or each.site in sites}
    current = facts.current_outcomes(connection, trial_id, [each.sequence for each in enrolled.values()])
    return _review(visit, reports, reason, enrolled, current)


def _review(
    visit: Visit,
    reports: Sequence[Report],
    reason: str | None,
    enrolled: dict[str, Assignment],
    current: dict[int, OutcomeVersion],
) -> _Review:
    review = _Review(visit.trial.outcome_changes)
    errors: dict[int, Any] = {}
    needs_reason: dict[int, Any] = {}
    first_said: dict[str, tuple[int, tuple[str, float | None]]] = {}
    for row, report in enumerate(reports):
        if report.value is None and report.status is None and report.participant in enrolled:
            review.skipped += 1
            continue
        if problems := _problems(visit, report, enrolled.get(report.participant)):
            errors[row] = problems
            continue
        sequence, said = enrolled[report.participant].sequence, (report.status or RECORDED, report.value)
        first_row, first = first_said.setdefault(report.participant, (row, said))
        stored = current.get(sequence)
        if first != said:
            errors[row] = {
                "participant": [f"{report.participant!r} has a different outcome at index {first_row}."]
            }
        elif first_row != row or said == ((stored.status, stored.value) if stored else (PENDING, None)):
            review.unchanged += 1
        else:
            review.changes[sequence] = said
            if stored and stored.status != PENDING:
                review.corrected.add(sequence)
                needs_reason[row] = [f"{report.participant!r} already has another outcome."]
    if errors:
        raise Invalid({"outcomes": errors})
    if review.changes:
        _require_open(visit)
    if needs_reason and not reason:
        first_few = " ".join(messages[0] for messages in list(needs_reason.values())[:5])
        raise Conflict(f"{first_few} Give a `reason` for the correction.", errors={"outcomes": needs_reason})
    return review


def _problems(visit: Visit, report: Report, assignment: Assignment | None) -> dict[str, list[str]]:
    if assignment is None:
        return {"participant": [f"No participant {report.participant!r} is enrolled at your sites."]}
    if report.value is None:
        return {"value": ["A recorded outcome needs a value."]} if report.status == RECORDED else {}
    if report.status not in (None, RECORDED):
        return {"value": [f"An outcome that is {report.status} has no value. Give one or the other."]}
    outcome = visit.protocol.outcome
    problem = value_problem(outcome, report.value) or timing_problem(
        outcome, report.value, assignment.assigned_at, visit.now
    )
    return {"value": [problem]} if problem else {}


def _require_open(visit: Visit) -> None:
    if visit.access.closed:
        raise Conflict("The trial is closed, and its outcomes are locked.")


def _store(change: Change, review: _Review, reason: str | None) -> list[OutcomeVersion]:
    versions = [
        OutcomeVersion(change.next_entry, sequence, status, value, change.now, change.actor.name, reason)
        for sequence, (status, value) in review.changes.items()
    ]
    if versions:
        _require_open(change)
        change.record(records.outcomes_recorded(versions, review.corrected))
        facts.outcomes.add(change.connection, change.trial.id, versions)
        change.trial.outcome_changes += len(versions)
    return versions
