"""Mistakes and withdrawals. Each is recorded beside the assignment, which stays as it was."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.protocol.covariates import covariate_problems, tidy_covariates
from armwise.trial.admission import strata_problems
from armwise.trial.facts import Assignment, Incident, OutcomeVersion

F = TypeVar("F", Incident, OutcomeVersion)
IN_ERROR, DEVIATION, WRONG_STRATUM, WRONG_COVARIATE, WITHDRAWAL, TAKEN_BACK, EMERGENCY, LOST = KINDS = (
    "randomised_in_error",
    "protocol_deviation",
    "wrong_stratum",
    "wrong_covariate",
    "withdrawal",
    "withdrawal_taken_back",
    "emergency_allocation",
    "entered_after_restore",
)
ABOUT_WITHDRAWAL = (WITHDRAWAL, TAKEN_BACK)
ABOUT_BASELINE = (WRONG_STRATUM, WRONG_COVARIATE)
# What a participant withdraws from. Each includes those before it.
FROM_TREATMENT, FROM_FOLLOW_UP, FROM_DATA_USE = WITHDRAWAL_SCOPES = ("treatment", "follow_up", "data_use")


def require_well_formed(protocol: Protocol, kind: str, details: Json) -> None:
    match kind, details:
        case "randomised_in_error" | "protocol_deviation" | "withdrawal_taken_back", {**rest} if not rest:
            pass
        case "withdrawal", {"from": scope, **rest} if scope in WITHDRAWAL_SCOPES and not rest:
            pass
        case "wrong_stratum", {"strata": strata, **rest} if not rest:
            if not protocol.strata:
                raise Invalid({"strata": ["This trial has no strata."]})
            if problems := strata_problems(protocol, strata):
                raise Invalid({"strata": problems})
        case "wrong_covariate", {"covariates": dict(covariates), **rest} if not rest:
            if not protocol.covariates:
                raise Invalid({"covariates": ["This trial has no covariates."]})
            if not covariates:
                raise Invalid({"covariates": ["Give the right value of at least one covariate."]})
            named = covariate_problems(protocol.covariates, covariates).items()
            if problems := {name: found for name, found in named if name in covariates}:
                raise Invalid({"covariates": problems})
        case _:
            raise Invalid({"kind": [f"{kind!r} with these details is not an incident."]})


def by_participant(facts: Iterable[F]) -> dict[int, list[F]]:
    """By sequence number, for those who have any."""
    grouped: dict[int, list[F]] = {}
    for fact in facts:
        grouped.setdefault(fact.sequence, []).append(fact)
    return grouped


def true_strata(assignment: Assignment, incidents: Sequence[Incident]) -> Json:
    """As last corrected. The draw was balanced by `assignment.strata`, which never changes."""
    corrections = [each.details["strata"] for each in incidents if each.kind == WRONG_STRATUM]
    return dict(corrections[-1] if corrections else assignment.strata)


def true_covariates(assignment: Assignment, incidents: Sequence[Incident]) -> Json:
    """As last corrected, without those that are unknown. A correction names only those that it changes."""
    covariates = dict(assignment.covariates)
    for each in incidents:
        if each.kind == WRONG_COVARIATE:
            covariates |= each.details["covariates"]
    return tidy_covariates(covariates)


def standing_withdrawals(incidents: Sequence[Incident]) -> list[Incident]:
    """Of one participant's incidents, oldest first. Each taking back undoes the latest that still stands."""
    standing: list[Incident] = []
    for each in incidents:
        if each.kind in ABOUT_WITHDRAWAL:
            standing = [*standing, each] if each.kind == WITHDRAWAL else standing[:-1]
    return standing


def withdrawn_from(incidents: Sequence[Incident]) -> str | None:
    """The latest standing withdrawal decides."""
    standing = standing_withdrawals(incidents)
    return standing[-1].details["from"] if standing else None


def departs_from_protocol(incidents: Sequence[Incident]) -> bool:
    """Then the per-protocol analysis leaves the participant out."""
    return (
        any(each.kind in (IN_ERROR, DEVIATION) for each in incidents) or withdrawn_from(incidents) is not None
    )


def forbids_data_use(incidents: Sequence[Incident]) -> bool:
    return withdrawn_from(incidents) == FROM_DATA_USE
