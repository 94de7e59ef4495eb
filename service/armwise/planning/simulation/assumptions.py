"""What a scenario takes to be true, in sentences that say which parts nobody chose."""

from collections.abc import Iterator

from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol


def assumptions(protocol: Protocol, scenario: Scenario) -> list[str]:
    """All but the means, which stand beside the arms."""
    return [*_of_covariates(scenario), *_of_outcomes(scenario), *_of_time(protocol, scenario)]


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
    if scenario.missing:
        yield f"{100 * scenario.missing:g}% of outcomes are never known, whatever the arm."
    else:
        yield f"No outcome is missing{_mark(scenario, 'missing')}."


def _of_time(protocol: Protocol, scenario: Scenario) -> Iterator[str]:
    if scenario.drift:
        yield f"Every mean drifts by {scenario.drift:+g} from the first participant to the last."
    else:
        yield f"The means do not drift{_mark(scenario, 'drift')}."
    if scenario.accrual is None:
        yield "Every outcome is known before the next look, as if enrolment waited for it (by default)."
        return
    start = f" from {scenario.start}" if scenario.start else ""
    ramp = f"after building up over {scenario.ramp_days:g} days" if scenario.ramp_days else "with no build-up"
    yield f"Enrolment runs at {scenario.accrual:g} a day{start}, {ramp}{_mark(scenario, 'ramp_days')}."
    yield f"An outcome counts {protocol.outcome.follow_up_days:g} days after assignment."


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
