"""The rules between a protocol's outcomes and the rest of its design. Paths start at the protocol."""

from typing import TYPE_CHECKING

from armwise.protocol.adjustment import obstacle_to_participants
from armwise.protocol.fields import Problems

if TYPE_CHECKING:
    from armwise.protocol.trial import Protocol


def outcome_problems(protocol: "Protocol") -> Problems:
    yield from _name_problems(protocol)
    yield from _deciding_problems(protocol)
    yield from _event_count_problems(protocol)
    yield from _expected_event_problems(protocol)
    has_dates = protocol.schedule.by_date or any(outcome.timed for outcome in protocol.outcomes)
    if protocol.schedule.timezone and not has_dates:
        yield (
            "schedule.timezone",
            "Only a calendar schedule has this, or a time to event. Remove it.",
        )


def _name_problems(protocol: "Protocol") -> Problems:
    """A route or a file's column picks an outcome by its name."""
    taken = {protocol.outcome.name.casefold()}
    for path, outcomes in protocol.further_outcomes.items():
        for outcome in outcomes:
            if outcome.name.casefold() in taken:
                yield path, f"Two outcomes are called {outcome.name!r}. Give each a name of its own."
            taken.add(outcome.name.casefold())


def _deciding_problems(protocol: "Protocol") -> Problems:
    main, early, obstacle = protocol.outcome, protocol.early_outcome, obstacle_to_participants(protocol)
    advice = "Use calibrated elimination, with the cumulative test."
    for path, outcome in (("outcome", main), ("early_outcome", early)):
        if outcome and not outcome.can_decide:
            yield (
                f"{path}.type",
                f"A {outcome.type} can only be a secondary or a safety outcome.",
            )
    if obstacle and main.needs_participants:
        yield "outcome.type", f"{obstacle} cannot use an outcome of type {main.type}. {advice}"
    if obstacle and early:
        yield "early_outcome", f"{obstacle} cannot use an early outcome. {advice}"
    if early and not early.timed and early.follow_up_days > main.follow_up_days:
        yield "early_outcome.follow_up_days", "An early outcome cannot be known later than the main one."


def _event_count_problems(protocol: "Protocol") -> Problems:
    schedule, size = protocol.schedule, protocol.sample_size
    if not schedule.final:
        return
    if schedule.on_the_control and protocol.control is None:
        yield "schedule.counting", "Name the `control` on which to count, or count all arms."
    if schedule.on_the_control and (obstacle := obstacle_to_participants(protocol)):
        yield "schedule.counting", f"{obstacle} cannot count on the control. Count participants."
    if schedule.by_events and not (protocol.outcome.timed and protocol.steering_outcome.timed):
        yield "schedule.counting", "To count events, the main and any early outcome must be times to event."
    if schedule.final > size:
        yield "schedule.final", f"{schedule.final} is more than the sample size, {size}."
    counts_early_events = schedule.by_events and protocol.early_outcome
    if counts_early_events and schedule.type != "counts" and schedule.batches != 1:
        yield "schedule.at", "List the numbers of early events at which to look."
    elif not counts_early_events and schedule.type == "counts" and schedule.at[-1] >= schedule.final:
        yield "schedule.at", f"List only the looks before `final`, which is {schedule.final}."


def _expected_event_problems(protocol: "Protocol") -> Problems:
    path, expected, schedule = (
        "analysis.expected_events",
        protocol.analysis.expected_events,
        protocol.schedule,
    )
    if expected is None:
        has_looks = schedule.by_date or len(protocol.boundaries) > 1
        if protocol.outcome.timed and protocol.control and has_looks and not schedule.by_events:
            yield path, "Required: the events expected on all arms together, by which alpha is spent."
    elif not protocol.outcome.timed:
        yield path, "Only a time to event has this. Remove it."
    elif schedule.by_events and expected != schedule.final:
        yield path, "Alpha is spent by schedule.final when counting events. Remove this."
    elif expected > protocol.sample_size:
        yield path, f"{expected} events are more than the sample size, {protocol.sample_size}."
