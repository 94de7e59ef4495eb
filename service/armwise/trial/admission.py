"""Which participants and which outcomes a protocol accepts. Problems are messages by field."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from armwise.protocol import Outcome, Protocol
from armwise.protocol.covariates import covariate_problems
from armwise.protocol.fields import suggestion
from armwise.protocol.participant import Participant
from armwise.trial.facts import RECORDED, Said


def participant_problems(
    protocol: Protocol, sites: Collection[str], participant: Participant
) -> dict[str, Any]:
    """A part that neither the protocol nor the participant has is passed over, since this runs so often."""
    problems: dict[str, Any] = {}
    if not protocol.allows_id(participant.id):
        problems["id"] = [f"{participant.id!r} does not match this trial's pattern, {protocol.id_pattern}"]
    if found := _choice_problems(participant.site, sites, "site"):
        problems["site"] = found
    if by_name := strata_problems(protocol, participant.strata):
        problems["strata"] = by_name
    if (protocol.eligibility or participant.eligibility) and (
        by_name := _eligibility_problems(protocol, participant)
    ):
        problems["eligibility"] = by_name
    if (protocol.covariates or participant.covariates != {}) and (
        by_name := covariate_problems(protocol.covariates, participant.covariates)
    ):
        problems["covariates"] = by_name
    return problems


def _choice_problems(given: str | None, known: Collection[str], noun: str) -> list[str]:
    if given is None:
        return [f"Required. {suggestion('', known)}"] if known else []
    return [] if given in known else [f"Unknown {noun} {given!r}. {suggestion(given, known)}"]


def strata_problems(protocol: Protocol, strata: Mapping[str, str]) -> dict[str, list[str]]:
    problems = {}
    for name in {**strata, **protocol.strata}:
        if name not in protocol.strata:
            problems[name] = _choice_problems(name, protocol.strata, "stratum")
        elif (level := strata.get(name)) not in protocol.strata[name]:
            problems[name] = _choice_problems(level, protocol.strata[name], "level")
    return problems


def _eligibility_problems(protocol: Protocol, participant: Participant) -> dict[str, list[str]]:
    asked, given = protocol.eligibility, participant.eligibility
    problems = {name: _choice_problems(name, asked, "confirmation") for name in given}
    problems |= {
        name: ["Must be confirmed as true before enrolment."] for name in asked if not given.get(name)
    }
    return {name: found for name, found in problems.items() if found}


def outcome_problem(outcome: Outcome, said: Said, assigned_at: datetime, now: datetime) -> str | None:
    status, value, _ = said
    if value is None:
        return "A recorded outcome needs a value." if status == RECORDED else None
    if status != RECORDED:
        return f"An outcome that is {status} has no value. Give one or the other."
    return outcome.value_problem(value) or outcome.timing_problem(value, assigned_at, now)
