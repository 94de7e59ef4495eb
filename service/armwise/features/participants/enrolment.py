"""Enrolling participants, one at a time or as a cohort."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

from armwise.errors import Conflict, Forbidden, Invalid, faults_among
from armwise.features.participants.exclusions import check_arms, require_arms_considered
from armwise.features.participants.kits import first_kits, give_first_kits
from armwise.features.participants.pacing import PACING
from armwise.features.participants.refusals import record_refusal
from armwise.features.participants.views import AssignmentView
from armwise.protocol.covariates import tidy_covariates
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import INTERNAL, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.site_notices import announce_randomised
from armwise.storage import counts, facts
from armwise.trial import events
from armwise.trial.admission import participant_problems
from armwise.trial.allocation import Allocator
from armwise.trial.facts import Assignment
from armwise.trial.kits.giving import require_stock
from armwise.trial.platforms.eligibility import CannotDraw

LARGEST_COHORT = 1000


class Enrolment(Result, frozen=True):
    assignments: Open[list[AssignmentView]]  # in the order asked
    new: Annotated[int, Reveals.ENROLMENT_COUNT, INTERNAL]  # how many were not enrolled before


def enrolment_view(
    context: TrialContext, assignments: Sequence[Assignment], new: int, kits: Mapping[int, str] = {}
) -> Enrolment:
    views = [AssignmentView.of(context.trial, each, kits.get(each.sequence)) for each in assignments]
    return disclose(context, Enrolment(views, new), "enrolment")


@contextmanager
def _without_row_numbers() -> Iterator[None]:
    try:
        yield
    except Invalid as refusal:
        raise Invalid(refusal.errors["participants"][0]) from None


def enrol(
    service: Service, actor: Actor, trial_id: str, participant: Participant, arms_known: int | None = None
) -> Enrolment:
    """`arms_known` is as for `require_arms_considered`. A retry is answered whatever it is."""
    PACING.note_enrolment()
    with _without_row_numbers():
        return enrol_cohort(service, actor, trial_id, [participant], arms_known=arms_known)


def check_one(context: TrialContext, participant: Participant, right: Right) -> None:
    with _without_row_numbers():
        _check(context, [participant], right)


def enrol_cohort(
    service: Service,
    actor: Actor,
    trial_id: str,
    cohort: Sequence[Participant],
    inspect: Callable[[TrialContext], None] | None = None,
    arms_known: int | None = None,
) -> Enrolment:
    """All or nothing. Anyone enrolled before with the same data keeps that assignment, so a retry is safe."""
    with changing(service, actor, trial_id, Right.ENROL) as transaction:
        if inspect:  # a caller's own conditions, which must hold under the lock
            inspect(transaction)
        _check(transaction, cohort, Right.ENROL)
        assigned, refusal = already_enrolled(transaction, cohort), None
        kits = first_kits(transaction, list(assigned.values()))
        try:
            if newcomers := [participant for participant in cohort if participant.id not in assigned]:
                require_arms_considered(transaction, arms_known)
                drawn, given = _assign(transaction, newcomers)
                assigned |= {assignment.id: assignment for assignment in drawn}
                kits |= given
        except CannotDraw as obstacle:
            refusal = record_refusal(transaction, newcomers, obstacle)
    if refusal:  # only now, so that its record is kept
        raise refusal
    return enrolment_view(transaction, [assigned[each.id] for each in cohort], len(newcomers), kits)


def _check(context: TrialContext, cohort: Sequence[Participant], right: Right) -> None:
    first_rows: dict[str, int] = {}

    def problems_in(row: int) -> dict[str, Any]:
        participant = cohort[row]
        problems = participant_problems(context.trial, participant)
        if (first := first_rows.setdefault(participant.id, row)) != row:
            problems["id"] = [f"{participant.id!r} is also at index {first}. List each participant once."]
        return problems

    if errors := faults_among(range(len(cohort)), problems_in):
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
            "exclude_arms": earlier.exclude_arms == again.exclude_arms,
        }.items():
            if not same:
                raise Conflict(
                    f"Participant {earlier.id!r} is already enrolled, with other data for `{field}`."
                )
    return {assignment.id: assignment for assignment in found}


def _assign(
    transaction: TrialTransaction, newcomers: Sequence[Participant]
) -> tuple[list[Assignment], dict[int, str]]:
    """Their assignments, and any kits by sequence."""
    connection, trial, now = transaction.connection, transaction.trial, transaction.now
    trial.require_places([each.site for each in newcomers], now)
    check_arms(transaction, newcomers)
    if trial.protocol.uses_kits:
        require_stock(trial, transaction.stock, newcomers, now)
    allocator = Allocator.of(trial, transaction.randomiser(transaction.plan), {})
    stored = counts.load(connection, trial.id, allocator.keys(newcomers))
    allocator.counts |= stored
    assignments = allocator.draw_cohort(
        transaction.secrets, trial.enrolled + 1, newcomers, now, transaction.next_entry
    )
    counts.save(connection, trial.id, allocator.counts, stored)
    transaction.apply(events.Enrolled(assignments))
    kits = give_first_kits(transaction, assignments) if trial.protocol.uses_kits else {}
    announce_randomised(transaction, assignments, kits)
    return assignments, kits
