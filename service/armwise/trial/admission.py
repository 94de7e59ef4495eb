"""Which participants and which outcomes a protocol accepts. Problems are messages by field."""

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from armwise.errors import Invalid
from armwise.methods.analysis.substudies import obstacle_to_platform
from armwise.methods.versions import method_numbered
from armwise.protocol import Outcome, Protocol
from armwise.protocol.covariates import covariate_problems
from armwise.protocol.fields import suggestion
from armwise.protocol.outcome import EVENT_FREE, Observation
from armwise.protocol.participant import Participant
from armwise.trial.facts import MISSING, PENDING, RECORDED, WITHDRAWN, Said
from armwise.trial.state import TrialState


def participant_problems(trial: TrialState, participant: Participant) -> dict[str, Any]:
    """A part that neither the protocol nor the participant has is passed over, since this runs so often."""
    problems: dict[str, Any] = {}
    protocol, sites = trial.protocol, trial.amendments.sites(trial.protocol)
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
    if participant.exclude_arms and (found := _exclusion_problems(trial, participant.exclude_arms)):
        problems["exclude_arms"] = found
    return problems


def _exclusion_problems(trial: TrialState, excluded: Collection[str]) -> list[str]:
    if obstacle := obstacle_to_platform(trial.protocol, method_numbered(trial.rules.method)):
        return [f"{obstacle}, so it cannot exclude arms for one participant."]
    return [problem for arm in excluded for problem in _choice_problems(arm, trial.arm_ids, "arm")]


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


def outcome_index(protocol: Protocol, name: str | None) -> int:
    """Into the protocol's outcomes. Without a name it is the main one."""
    if name is None:
        return 0
    names = [each.name for each in protocol.outcomes]
    for index, known in enumerate(names):
        if known.casefold() == name.casefold():
            return index
    raise Invalid({"outcome": [f"Unknown outcome {name[:200]!r}. {suggestion(name, names)}"]})


def local_date(protocol: Protocol, time: datetime) -> date:
    """By the calendar that turns the date of an event or a contact into days from assignment."""
    return time.astimezone(ZoneInfo(protocol.schedule.timezone or "UTC")).date()


def date_of_day(protocol: Protocol, assigned_at: datetime, days: float) -> date:
    return local_date(protocol, assigned_at) + timedelta(days=int(days))


def outcome_problem(outcome: Outcome, said: Said, assigned_at: datetime, now: datetime) -> str | None:
    return next(iter(outcome_problems(outcome, said, assigned_at, now).values()), None)


def outcome_problems(outcome: Outcome, said: Said, assigned_at: datetime, now: datetime) -> dict[str, str]:
    """The first that there is, under `value` or `days`."""
    status, value, days = said
    if value is None:
        if status == RECORDED:
            return {"value": "A recorded outcome needs a value."}
        if days is None:
            return {}
        if status == PENDING:
            return {"days": "An outcome that is pending has no date."}
    elif status != RECORDED:
        return {"value": f"An outcome that is {status} has no value. Give one or the other."}
    elif problem := outcome.value_problem(value) or outcome.timing_problem(value, assigned_at, now):
        return {"value": problem}
    problem = outcome.days_problem(days, now - assigned_at)
    return {"days": problem} if problem else {}


def days_event_free(said: Said) -> float | None:
    """What someone keeps on being declared missing or withdrawn. An event that is taken back leaves none."""
    return said.days if said.value in (None, EVENT_FREE) else None


def may_follow_on(outcome: Outcome) -> bool:
    """Whether a report can be added to at all, as a contact can or a count so far."""
    return outcome.follows_on(Observation(0, 0), Observation(1, 1))


def corrects(outcome: Outcome, earlier: Said, later: Said) -> bool:
    """Whether a change takes back something that was said, and so needs a reason."""
    if earlier.value is None:
        return earlier.status != PENDING
    value = later.value
    if later.status in (MISSING, WITHDRAWN) and later.days is not None:
        value = EVENT_FREE
    return value is None or not outcome.follows_on(
        Observation(earlier.value, earlier.days), Observation(value, later.days)
    )


def is_still_followed(outcome: Outcome, said: Said) -> bool:
    """Whether leaving follow-up now would leave this outcome unknown."""
    seen = days_event_free(said) if said.status == RECORDED else None
    return said.status == PENDING or (seen is not None and seen < outcome.complete_from)
