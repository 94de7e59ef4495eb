"""What a scenario takes to be true, in sentences that say which parts nobody chose."""

from collections.abc import Iterator

from armwise.methods.outcomes.interface import kind_of, steering_kind
from armwise.planning.simulation.scenario import Scenario
from armwise.planning.simulation.timetable import in_words
from armwise.protocol import Protocol
from armwise.protocol.fields import listed


def assumptions(protocol: Protocol, scenario: Scenario) -> list[str]:
    """All but the means, which stand beside the arms."""
    return [
        *_of_covariates(scenario),
        *_of_outcomes(scenario),
        *_of_participants(protocol, scenario),
        *_of_time(protocol, scenario),
        *_of_the_platform(protocol, scenario),
    ]


def _of_the_platform(protocol: Protocol, scenario: Scenario) -> Iterator[str]:
    yield from in_words(protocol, scenario.platform)
    if not scenario.exclusions:
        return
    names = dict(zip(protocol.arm_ids, (arm.name for arm in protocol.arms), strict=True))
    rates = listed([f"{100 * rate:g}% cannot have {names[arm]}" for arm, rate in scenario.exclusions.items()])
    if correlation := scenario.exclusion_correlation:
        yield (
            f"Of the participants, {rates}. Being excluded has a correlation of {correlation:g} with doing "
            "badly. Bias and coverage are measured against the effect in everyone."
        )
    else:
        yield f"Of the participants, {rates}, whatever their outlook."


def _mark(scenario: Scenario, setting: str) -> str:
    return " (by default)" if setting in scenario.defaults else ""


def _of_outcomes(scenario: Scenario) -> Iterator[str]:
    if scenario.data:
        yield f"Outcomes are resampled from {sum(map(len, scenario.data)):,} real participants."
    elif scenario.sd:
        spreads = scenario.sd if len(set(scenario.sd)) > 1 else scenario.sd[:1]
        yield (
            f"Outcomes are {scenario.distribution}{_mark(scenario, 'distribution')}, "
            f"with standard deviation {', '.join(f'{sd:g}' for sd in spreads)}{_mark(scenario, 'sd')}."
        )
        if "sd" in scenario.defaults:
            yield "No standard deviation was given, and every figure depends on it."
    if scenario.levels:
        chances = ", ".join(f"{chance:.3g}" for chance in scenario.levels)
        yield f"At an odds ratio of 1, the levels have the chances {chances}{_mark(scenario, 'levels')}."
    if scenario.missing:
        yield f"{100 * scenario.missing:g}% of outcomes are never known, whatever the arm."
    else:
        yield f"No outcome is missing{_mark(scenario, 'missing')}."


def _of_participants(protocol: Protocol, scenario: Scenario) -> Iterator[str]:
    if protocol.outcome.timed or protocol.steering_outcome.timed:
        yield from _of_events(scenario)
    terms = ", ".join(term.name for term in protocol.terms)
    if scenario.correlation is not None:
        mark = _mark(scenario, "correlation")
        yield f"The outcome has a correlation of {scenario.correlation:g} with {terms}{mark}."
    elif terms and not scenario.has_baseline:
        yield f"The adjustment for {terms} is left out, since no correlation was given."
    if scenario.early_truth:
        truth = ", ".join(map(steering_kind(protocol).wording.true_mean, scenario.early_truth))
        yield (
            f"For the early outcome the truth is {truth}, and its correlation with the main one is "
            f"{scenario.early_correlation:g}{_mark(scenario, 'early_correlation')}."
        )


def _of_events(scenario: Scenario) -> Iterator[str]:
    if scenario.data:
        yield "A true median shown here is that of an exponential time with the same chance of an event."
    else:
        shape = f"Weibull, with shape {scenario.shape:g}" if scenario.shape else "exponential (by default)"
        delay = f"only from day {scenario.delay_days:g}" if scenario.delay_days else "from the start"
        yield f"Times to event are {shape}, and the arms' hazards differ {delay}."
    if scenario.loss:
        yield f"Without an event, {100 * scenario.loss:g}% would be lost to follow-up, at a constant rate."
    if scenario.visit_days:
        yield f"Events are reported at once, and their absence at a visit every {scenario.visit_days:g} days."
    else:
        yield "Everyone's status is known at each interim analysis (by default)."


def _of_time(protocol: Protocol, scenario: Scenario) -> Iterator[str]:
    if scenario.drift:
        kind = kind_of(protocol)
        drift = kind.wording.difference(scenario.drift, "+")
        yield f"{kind.what_drifts} by {drift} from the first participant to the last."
    else:
        what = "outcomes" if kind_of(protocol).only_ratios else "means"
        yield f"The {what} do not drift{_mark(scenario, 'drift')}."
    if scenario.accrual is None:
        yield "Every outcome is known before the next analysis, as if enrolment waited for it (by default)."
        return
    start = f" from {scenario.start}" if scenario.start else ""
    ramp = f"after building up over {scenario.ramp_days:g} days" if scenario.ramp_days else "with no build-up"
    yield f"Enrolment runs at {scenario.accrual:g} a day{start}, {ramp}{_mark(scenario, 'ramp_days')}."
    if scenario.arrivals == "random":
        yield "Participants arrive at random, as a Poisson process."
    for subject, outcome in (("An outcome", protocol.outcome), ("The early outcome", protocol.early_outcome)):
        if outcome:
            when = "for as long as it has been seen, up to " * outcome.timed
            yield f"{subject} counts {when}{outcome.follow_up_days:g} days after assignment."


def _of_covariates(scenario: Scenario) -> Iterator[str]:
    if not scenario.population:
        return
    if scenario.means:
        yield f"Participants are resampled from {len(scenario.means):,} real ones, each with their own means."
        return
    if scenario.participants:
        yield f"Covariates are resampled from {len(scenario.participants):,} real participants."
    else:
        rest = f", but for {', '.join(scenario.covariates)}" if scenario.covariates else ""
        yield f"Covariates are independent and evenly spread{rest}{_mark(scenario, 'covariates')}."
    slopes = "; ".join(
        f"{term} ({', '.join(f'{each:g}' for each in by_arm)})" for term, by_arm in scenario.effects.items()
    )
    yield f"Means are linear in {slopes}." if slopes else "They affect no outcome (by default)."
