"""Which participants and which outcome values a protocol accepts. Problems are messages by field."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from typing import Any

from armwise.protocol import Outcome, Protocol
from armwise.protocol.covariates import covariate_problems
from armwise.protocol.fields import LARGEST_NUMBER, suggestion
from armwise.trial.facts import Participant


def participant_problems(
    protocol: Protocol, sites: Collection[str], participant: Participant
) -> dict[str, Any]:
    problems = {
        "id": _id_problems(protocol, participant.id),
        "site": _choice_problems(participant.site, sites, "site"),
        "strata": strata_problems(protocol, participant.strata),
        "eligibility": _eligibility_problems(protocol, participant),
        "covariates": covariate_problems(protocol.covariates, participant.covariates),
    }
    return {field: found for field, found in problems.items() if found}


def _id_problems(protocol: Protocol, participant_id: str) -> list[str]:
    if protocol.allows_id(participant_id):
        return []
    return [f"{participant_id!r} does not match this trial's pattern, {protocol.id_pattern}"]


def _choice_problems(given: str | None, known: Collection[str], noun: str) -> list[str]:
    if given is None:
        return [f"Required. {suggestion('', known)}"] if known else []
    return [] if given in known else [f"Unknown {noun} {given!r}. {suggestion(given, known)}"]


def strata_problems(protocol: Protocol, strata: Mapping[str, str]) -> dict[str, list[str]]:
    problems = {name: _choice_problems(name, protocol.strata, "stratum") for name in strata}
    for name, levels in protocol.strata.items():
        problems[name] = _choice_problems(strata.get(name), levels, "level")
    return {name: found for name, found in problems.items() if found}


def _eligibility_problems(protocol: Protocol, participant: Participant) -> dict[str, list[str]]:
    asked, given = protocol.eligibility, participant.eligibility
    problems = {name: _choice_problems(name, asked, "confirmation") for name in given}
    problems |= {
        name: ["Must be confirmed as true before enrolment."] for name in asked if not given.get(name)
    }
    return {name: found for name, found in problems.items() if found}


def value_problem(outcome: Outcome, value: float) -> str | None:
    if outcome.binary and value not in (0, 1):
        return f"Must be 1 if {outcome.name} happened and 0 if not, but is {value:g}."
    if not abs(value) <= LARGEST_NUMBER:
        return f"Must be a number within ±{LARGEST_NUMBER:g}, not NaN or infinity."
    if outcome.range and not outcome.range[0] <= value <= outcome.range[1]:
        return f"{value:g} is outside the protocol's range, {outcome.range[0]:g} to {outcome.range[1]:g}."
    if outcome.scale == "log" and value <= 0:
        return "Must be above 0, since this outcome is compared on the log scale."
    return None


def known_from(outcome: Outcome, assigned_at: datetime) -> datetime:
    """Before this only an event can be recorded, so the very fact of a record would give its value away."""
    return assigned_at + timedelta(days=outcome.follow_up_days - outcome.window_days)


def timing_problem(outcome: Outcome, value: float, assigned_at: datetime, now: datetime) -> str | None:
    """An event can happen on any day. Its absence, or a measurement, is known only when follow-up ends."""
    earliest = known_from(outcome, assigned_at)
    if now >= earliest or (outcome.binary and value == 1):
        return None
    what = "A non-event" if outcome.binary else "A measurement"
    return f"{what} cannot be recorded until follow-up ends, at {earliest:%Y-%m-%d %H:%M:%S} UTC."
