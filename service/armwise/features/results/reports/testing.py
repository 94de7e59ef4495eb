"""How a trial's arms were tested, in sentences: what a bound means, and what became of the last stage."""

from armwise.features.results.analysis import Analysis, AnalysisSnapshot
from armwise.features.results.endings import ENDINGS_AT_A_LOOK
from armwise.features.results.reports.wording import Units
from armwise.methods.analysis.monitoring import End
from armwise.methods.outcomes.interface import kind_of
from armwise.protocol import Protocol
from armwise.protocol.fields import listed

_MOST_LOOKS_LISTED = 19


def when_looks_were_planned(protocol: Protocol) -> str:
    schedule, (*looks, last) = protocol.schedule, protocol.boundaries
    if schedule.by_date:
        return "Looks were planned on calendar dates."
    where = " on the control" if schedule.on_the_control else ""
    unit, end = f"participants{where}", ""
    if schedule.by_events:
        unit = f"events of {protocol.steering_outcome.name}{where}"
        end = (
            f" The trial was to end at {last:,} events of {protocol.outcome.name}{where}, or with follow-up."
        )
    elif where:
        end = f" Enrolment was to end at {last:,} {unit}."
    if len(looks) > _MOST_LOOKS_LISTED:
        return f"{len(looks):,} looks were planned.{end}"
    at = f"Looks were planned at {', '.join(map(str, looks))} {unit}."
    return (at if looks else "No interim look was planned.") + end


def how_it_was_adjusted(units: Units, snapshot: AnalysisSnapshot, analysis: Analysis) -> str:
    if analysis.adjusted_for:
        return (
            f"The tests and estimates are adjusted for {listed(analysis.adjusted_for)}, by least squares of "
            f"the {units.wording.adjusted_score} on those terms inside each arm and period. The effects stay "
            "marginal: they are of the whole population, and not conditional on those terms."
        )
    if planned := [term.name for term in snapshot.protocol.terms if snapshot.method.adjusts]:
        return (
            f"The protocol adjusts for {listed(planned)}, but there were too few "
            f"{units.wording.counted_in_stages} for that, so the analysis is not adjusted."
        )
    return "The analysis is not adjusted for strata or covariates."


def meaning_of_the_bound(protocol: Protocol, test: str) -> str:
    settings = protocol.analysis
    reaching = (
        f"An arm whose combined z reaches the efficacy bound is shown to be {settings.claim} the control."
    )
    if len(protocol.arms) == 2 or settings.pairwise or settings.efficacy:
        return reaching
    if test == "cumulative":
        return (
            f"{reaching} The bound allows for every arm and look. Once an arm has reached it, "
            "the others are held to a lower one, which the report's table of stages gives."
        )
    return (
        "Reaching the efficacy bound is not enough: every set of arms that includes the arm must reach it "
        "too, after Dunnett's adjustment."
    )


def why_untested(units: Units, snapshot: AnalysisSnapshot, analysis: Analysis) -> str | None:
    """For the arms that have no p-value, if there are any."""
    untested = [units.name(arm.id) for arm in analysis.arms if arm.p_value is None]
    if units.protocol.control is None or not untested:
        return None
    if snapshot.own_tests:
        has = "had" if snapshot.final else "has yet had"
        return (
            f"Not tested: {listed(untested)}. No stage with a bound {has} enough outcomes for a comparison."
        )
    if any(stage.efficacy_bound is not None for stage in analysis.stages):
        return (
            f"Not tested: {listed(untested)}. No stage with a bound had enough outcomes for a comparison, "
            "as happens when an arm is dropped before the first test."
        )
    if not snapshot.final:
        return "No test has been made, because the protocol spends no alpha until the last outcome is in."
    return (
        "No test was made, because the protocol spends alpha only on the final stage, and "
        f"{snapshot.what_ended()} ended {'at a look ' * (snapshot.ending() in ENDINGS_AT_A_LOOK)}before it."
    )


def how_the_end_was_tested(snapshot: AnalysisSnapshot, analysis: Analysis) -> str | None:
    """None until the analysis is final, and if no test was made."""
    if not snapshot.final or all(stage.efficacy_bound is None for stage in analysis.stages):
        return None
    end, last = snapshot.staging.end, analysis.stages[-1]
    what = snapshot.what_ended()
    rest = (
        "the protocol's last bound" if snapshot.protocol.analysis.efficacy else "all the alpha that was left"
    )
    if snapshot.ending() == "final":
        return f"The look at the final number of events is the last stage, and had {rest}."
    if snapshot.ending() in ENDINGS_AT_A_LOOK:
        return (
            f"{what.capitalize()} ended at a look, so that look's stage is the last, and it keeps its "
            "planned bound."
        )
    if end is None:
        return _under_the_stagewise_test(snapshot, analysis)
    if end is End.BLIND:
        held = kind_of(snapshot.protocol).wording.counted_in_stages
        planned = "its planned end" if snapshot.protocol.schedule.on_the_control else "the sample size"
        how = (
            f"Enrolment ran to {planned}"
            if snapshot.ending() == "sample_size"
            else f"{what.capitalize()} was ended by someone with no recorded sight of the results"
        )
        capped = ", up to its frozen weight" * (snapshot.sample_size != snapshot.protocol.sample_size)
        return (
            f"{how}, so the last stage was weighted by the {held} that it holds{capped}, and was given "
            f"{rest}.{_rests_on_a_look(analysis)}"
        )
    informed = (
        f"The moment at which {what} ended was chosen by someone who could see results, or may have "
        "followed their advice, so the planned bounds were kept and the alpha that was left was not used."
    )
    if end is End.AT_A_LOOK:
        return informed + _rests_on_a_look(analysis)
    return (
        f"{informed} The last stage, at {last.information:.0%} of the information, passes only if it had a "
        f"chance of at least {snapshot.method.sure_to_cross:.0%} of reaching the next planned bound with no "
        "further effect (stochastic curtailment)."
    )


def _rests_on_a_look(analysis: Analysis) -> str:
    if (look := analysis.stages[-1].look) is None:
        return ""
    return f" That stage is look {look}'s, since too few outcomes came after it."


def _under_the_stagewise_test(snapshot: AnalysisSnapshot, analysis: Analysis) -> str:
    if (look := analysis.stages[-1].look) is None:
        return "The outcomes that no look had counted are the final stage, with all the weight that was left."
    too_few = f"Too few came after look {look} to be tested as a stage, so it rests on the earlier stages."
    if snapshot.protocol.control is None or snapshot.protocol.analysis.spending != "none":
        return too_few
    return f"{too_few} No alpha had been spent, so they were tested once, as the whole trial."
