"""Enrolling participants, one at a time or as a cohort."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from armwise.conduct.admission import participant_problems
from armwise.conduct.allocation import Allocator, draw_by_rule, stratum_key
from armwise.conduct.facts import Assignment, Participant
from armwise.conduct.rules import Json
from armwise.errors import Conflict, Forbidden, Invalid
from armwise.ledger import records
from armwise.ledger.entry import Record
from armwise.operations.access import Actor, Right
from armwise.operations.covariate_rules import rule_named
from armwise.operations.service import Service
from armwise.operations.trials import end_enrolment
from armwise.operations.views import assignment_view
from armwise.operations.visit import Change, Visit, changing
from armwise.protocol.covariates import tidy_covariates
from armwise.storage import facts, urns

LARGEST_COHORT = 1000


class Enrolment(NamedTuple):
    assignments: list[Json]  # in the order asked
    new: int  # how many were not enrolled before


@contextmanager
def _without_row_numbers() -> Iterator[None]:
    try:
        yield
    except Invalid as refusal:
        raise Invalid(refusal.errors["participants"][0]) from None


def enrol(service: Service, actor: Actor, trial_id: str, participant: Participant) -> Enrolment:
    with _without_row_numbers():
        return enrol_cohort(service, actor, trial_id, [participant])


def check_one(visit: Visit, participant: Participant, right: Right) -> None:
    with _without_row_numbers():
        _check(visit, [participant], right)


def enrol_cohort(service: Service, actor: Actor, trial_id: str, cohort: Sequence[Participant]) -> Enrolment:
    """All or nothing. Anyone enrolled before with the same data keeps that assignment, so a retry is safe."""
    with changing(service, actor, trial_id, Right.ENROL) as change:
        _check(change, cohort, Right.ENROL)
        assigned = already_enrolled(change, cohort)
        if newcomers := [participant for participant in cohort if participant.id not in assigned]:
            require_places(change, newcomers)
            assigned |= {assignment.id: assignment for assignment in _assign(change, newcomers)}
    return Enrolment([assignment_view(change.access, assigned[each.id]) for each in cohort], len(newcomers))


def _check(visit: Visit, cohort: Sequence[Participant], right: Right) -> None:
    errors: dict[int, Any] = {}
    first_rows: dict[str, int] = {}
    sites = visit.trial.amendments.sites(visit.protocol)
    for row, participant in enumerate(cohort):
        problems = participant_problems(visit.protocol, sites, participant)
        if (first := first_rows.setdefault(participant.id, row)) != row:
            problems["id"] = [f"{participant.id!r} is also at index {first}. List each participant once."]
        if problems:
            errors[row] = problems
    if errors:
        raise Invalid({"participants": errors})
    for site in {participant.site for participant in cohort}:
        if not visit.access.may_at(right, site):
            raise Forbidden(f"You may not enrol participants at the site {site!r}.")


def already_enrolled(visit: Visit, cohort: Sequence[Participant]) -> dict[str, Assignment]:
    asked = {participant.id: participant for participant in cohort}
    found = facts.assignments.having(visit.connection, visit.trial.id, "id", asked)
    for earlier in found:
        again = asked[earlier.id]
        for field, same in {
            "site": earlier.site == again.site,
            "strata": earlier.strata == again.strata,
            "covariates": tidy_covariates(earlier.covariates) == tidy_covariates(again.covariates),
        }.items():
            if not same:
                raise Conflict(
                    f"Participant {earlier.id!r} is already enrolled, with other data for `{field}`."
                )
    return {assignment.id: assignment for assignment in found}


def require_places(visit: Visit, newcomers: Sequence[Participant]) -> None:
    trial, rules = visit.trial, visit.rules
    if (left := trial.places_left(rules, visit.now)) < len(newcomers):
        short = f"Places left for now: {left}. The cohort needs {len(newcomers)}, so nobody was enrolled."
        raise Conflict(trial.obstacle(rules, visit.now) or short, places_left=left)
    for participant in newcomers:
        if obstacle := trial.site_obstacle(participant.site):
            raise Conflict(obstacle, places_left=0)


def _assign(change: Change, newcomers: Sequence[Participant]) -> list[Assignment]:
    assignments = (_draw_by_rule if change.plan.rule else _draw_from_urns)(change, newcomers)
    admit(change, assignments, records.enrolled(change.protocol, assignments))
    return assignments


def _draw_by_rule(change: Change, newcomers: Sequence[Participant]) -> list[Assignment]:
    trial, plan, secret = change.trial, change.plan, change.secret
    assert plan.rule is not None
    every = rule_named(change, plan.rule).odds(plan, [each.covariates for each in newcomers])
    return [
        draw_by_rule(
            change.protocol, secret, sequence, who, trial.plan_number, odds, change.now, change.next_entry
        )
        for sequence, (who, odds) in enumerate(zip(newcomers, every, strict=True), trial.enrolled + 1)
    ]


def _draw_from_urns(change: Change, newcomers: Sequence[Participant]) -> list[Assignment]:
    connection, trial, protocol, secret = change.connection, change.trial, change.protocol, change.secret
    stored = urns.load(
        connection, trial.id, {stratum_key(protocol, each.site, each.strata) for each in newcomers}
    )
    allocator = Allocator(protocol, trial.plan_number, change.plan, dict(stored))
    assignments = [
        allocator.draw(secret, sequence, participant, change.now, change.next_entry)
        for sequence, participant in enumerate(newcomers, trial.enrolled + 1)
    ]
    urns.save(connection, trial.id, allocator.urns, stored)
    return assignments


def admit(change: Change, assignments: Sequence[Assignment], record: Record) -> None:
    change.record(record)
    facts.assignments.add(change.connection, change.trial.id, assignments)
    change.trial.enrolled += len(assignments)
    if change.trial.is_full(change.rules):
        end_enrolment(change, "sample_size")
