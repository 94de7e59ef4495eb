"""The rules between a protocol's own bounds and margin and the rest of it. Paths start at the protocol."""

from typing import TYPE_CHECKING

from armwise.protocol.adjustment import obstacle_to_participants
from armwise.protocol.fields import Problems

if TYPE_CHECKING:
    from armwise.protocol.trial import Protocol


def own_rule_problems(protocol: "Protocol") -> Problems:
    settings = protocol.analysis
    futility = settings.futility if isinstance(settings.futility, tuple) else ()
    yield from by_look_problems(protocol, "analysis.futility", futility)
    yield from by_look_problems(protocol, "analysis.efficacy", settings.efficacy, with_the_end=True)
    for look, (low, high) in enumerate(zip(futility, settings.efficacy, strict=False), 1):
        if low is not None and high is not None and low >= high:
            yield "analysis.futility", f"At look {look} it is not below the efficacy bound."
    needs = {
        "efficacy": settings.efficacy,
        "multiplicity": settings.pairwise,
        "on_efficacy": settings.closes_successful_arms,
        "margin": settings.margin,
    }
    for name, asked in needs.items():
        if asked and (obstacle := obstacle_to_participants(protocol)):
            yield f"analysis.{name}", f"{obstacle} cannot use this. Remove it, or change that."
    if settings.closes_successful_arms and not settings.tests_at_looks:
        yield "analysis.on_efficacy", "No look tests for efficacy, so none can close an arm. Remove this."
    if settings.margin and (problem := protocol.outcome.margin_problem(settings.margin)):
        yield "analysis.margin", problem
    early, main = protocol.early_outcome, protocol.outcome
    in_the_same_units = (
        early and type(early) is type(main) and (main.answered_yes_or_no or main.needs_participants)
    )
    if settings.margin and early and not in_the_same_units:
        yield (
            "early_outcome",
            "Dropping allows for the margin, so both outcomes must be rates or ratios of one type.",
        )


def by_look_problems(
    protocol: "Protocol", path: str, listed: tuple[object, ...], with_the_end: bool = False
) -> Problems:
    schedule = protocol.schedule
    looks = len(schedule.at) if schedule.by_date else len(protocol.boundaries) - 1
    if listed and schedule.every_months:
        yield path, "A calendar that repeats has no set number of looks. List its dates, or remove this."
    elif listed and len(listed) != looks + with_the_end:
        end = " and one for the end" * with_the_end
        yield path, f"Give one for each of the {looks} interim looks{end}, not {len(listed)}."
