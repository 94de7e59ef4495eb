"""Enrolling participants, one at a time or as a cohort."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from armwise.errors import Conflict, Forbidden, Invalid
from armwise.features.trials.covariate_rules import rule_named
from armwise.features.trials.lifecycle import end_enrolment
from armwise.ledger import records
from armwise.ledger.entry import Record
from armwise.methods.rules import Json
from armwise.protocol.covariates import tidy_covariates
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing
from armwise.runtime.service import Service
from armwise.runtime.views import assignment_view
from armwise.storage import facts, urns
from armwise.trial.admission import participant_problems
from armwise.trial.allocation import Allocator, draw_by_rule, stratum_key
from armwise.trial.facts import Assignment, Participant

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


def check_one(context: TrialContext, participant: Participant, right: Right) -> None:
    with _without_row_numbers():
        _check(context, [participant], right)


def enrol_cohort(service: Service, actor: Actor, trial_id: str, cohort: Sequence[Participant]) -> Enrolment:
    """All or nothing. Anyone enrolled before with the same data keeps that assignment, so a retry is safe."""
    with changing(service, actor, trial_id, Right.ENROL) as transaction:
        _check(transaction, cohort, Right.ENROL)
        assigned = already_enrolled(transaction, cohort)
        if newcomers := [participant for participant in cohort if participant.id not in assigned]:
            require_places(transaction, newcomers)
            assigned |= {assignment.id: assignment for assignment in _assign(transaction, newcomers)}
    return Enrolment(
        [assignment_view(transaction.access, assigned[each.id]) for each in cohort], len(newcomers)
    )


def _check(context: TrialContext, cohort: Sequence[Participant], right: Right) -> None:
    errors: dict[int, Any] = {}
    first_rows: dict[str, int] = {}
    sites = context.trial.amendments.sites(context.protocol)
    for row, participant in enumerate(cohort):
        problems = participant_problems(context.protocol, sites, participant)
        if (first := first_rows.setdefault(participant.id, row)) != row:
            problems["id"] = [f"{participant.id!r} is also at index {first}. List each participant once."]
        if problems:
            errors[row] = problems
    if errors:
        raise Invalid({"participants": errors})
    for site in {participant.site for participant in cohort}:
        if not context.access.may_at(right, site):
            raise Forbidden(f"You may not enrol participants at the site {site!r}.")


def already_enrolled(context: TrialContext, cohort: Sequence[Participant]) -> dict[str, Assignment]:
    asked = {participant.id: participant for participant in cohort}
    found = facts.assignments.having(context.connection, context.trial.id, "id", asked)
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


def require_places(context: TrialContext, newcomers: Sequence[Participant]) -> None:
    trial, rules = context.trial, context.rules
    if (left := trial.places_left(rules, context.now)) < len(newcomers):
        short = f"Places left for now: {left}. The cohort needs {len(newcomers)}, so nobody was enrolled."
        raise Conflict(trial.obstacle(rules, context.now) or short, places_left=left)
    for participant in newcomers:
        if obstacle := trial.site_obstacle(participant.site):
            raise Conflict(obstacle, places_left=0)


def _assign(transaction: TrialTransaction, newcomers: Sequence[Participant]) -> list[Assignment]:
    assignments = (_draw_by_rule if transaction.plan.rule else _draw_from_urns)(transaction, newcomers)
    admit(transaction, assignments, records.enrolled(transaction.protocol, assignments))
    return assignments


def _draw_by_rule(transaction: TrialTransaction, newcomers: Sequence[Participant]) -> list[Assignment]:
    trial, plan, secret = transaction.trial, transaction.plan, transaction.secret
    assert plan.rule is not None
    every = rule_named(transaction, plan.rule).odds(plan, [each.covariates for each in newcomers])
    return [
        draw_by_rule(
            transaction.protocol,
            secret,
            sequence,
            who,
            trial.plan_number,
            odds,
            transaction.now,
            transaction.next_entry,
        )
        for sequence, (who, odds) in enumerate(zip(newcomers, every, strict=True), trial.enrolled + 1)
    ]


def _draw_from_urns(transaction: TrialTransaction, newcomers: Sequence[Participant]) -> list[Assignment]:
    connection, trial, protocol, secret = (
        transaction.connection,
        transaction.trial,
        transaction.protocol,
        transaction.secret,
    )
    stored = urns.load(
        connection, trial.id, {stratum_key(protocol, each.site, each.strata) for each in newcomers}
    )
    allocator = Allocator(protocol, trial.plan_number, transaction.plan, dict(stored))
    assignments = [
        allocator.draw(secret, sequence, participant, transaction.now, transaction.next_entry)
        for sequence, participant in enumerate(newcomers, trial.enrolled + 1)
    ]
    urns.save(connection, trial.id, allocator.urns, stored)
    return assignments


def admit(transaction: TrialTransaction, assignments: Sequence[Assignment], record: Record) -> None:
    transaction.record(record)
    facts.assignments.add(transaction.connection, transaction.trial.id, assignments)
    transaction.trial.enrolled += len(assignments)
    if transaction.trial.is_full(transaction.rules):
        end_enrolment(transaction, "sample_size")
