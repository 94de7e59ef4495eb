"""How a trial's conclusion will be drawn, in sentences."""

from collections.abc import Iterator

from armwise.methods.analysis.monitoring import is_cumulative
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.versions import current_method
from armwise.planning.section.conduct import has_looks
from armwise.protocol import Protocol
from armwise.protocol.fields import listed

_SPENDING = {"obrien_fleming": "O'Brien-Fleming", "pocock": "Pocock"}


def final_analysis(protocol: Protocol) -> Iterator[str]:
    if protocol.policy.kind.personalised:
        yield _of_a_learned_rule(protocol)
    elif protocol.analysis_obstacle:
        yield f"{protocol.analysis_obstacle} The final analysis must therefore be specified separately."
    else:
        yield " ".join(_comparisons(protocol))
        yield " ".join(_error_control(protocol) if protocol.control else _ranking(protocol))
        yield " ".join(_estimates(protocol))


def _of_a_learned_rule(protocol: Protocol) -> str:
    rival = "the control" if protocol.control else "each single arm that stayed possible"
    return (
        f"The analysis estimates how much better the learned rule does than {rival}, by adaptively weighted "
        "doubly robust scores from the recorded allocation probabilities. Its one-sided error is "
        f"{protocol.analysis.alpha:g} in large samples, with Bonferroni's allowance where there are several "
        "comparisons. No single arm is tested, and the trial does not stop for efficacy."
    )


def _comparisons(protocol: Protocol) -> Iterator[str]:
    wording = kind_of(protocol).wording
    yield "Every randomised participant with an outcome is analysed in the arm assigned (intention to treat)."
    if has_looks(protocol):
        yield (
            "Arms are compared only among participants randomised in the same period, so a drift over time "
            "causes no bias."
        )
    if is_cumulative(protocol, current_method()):
        yield f"The test statistic is {wording.cumulative_test}."
    else:
        yield (
            f"Each stage is tested by {wording.stagewise_test}, and the stages are joined by the "
            "inverse-normal method."
        )
    if terms := [term.name for term in protocol.terms]:
        yield (
            f"The analysis is adjusted for {listed(terms)}, by least squares of the "
            f"{wording.adjusted_score} on those terms, and the effect that it estimates is marginal."
        )
    else:
        yield "It is not adjusted for covariates."


def _error_control(protocol: Protocol) -> Iterator[str]:
    analysis, several, method = protocol.analysis, len(protocol.arms) > 2, current_method()
    if analysis.margin:
        measure = kind_of(protocol).wording.measure_words[1]
        yield (
            f"The test is of non-inferiority, with a margin of {analysis.margin:g} for the {measure}. A "
            "per-protocol analysis is given beside it."
        )
    if analysis.efficacy:
        yield "The efficacy bounds are those in the table, and the type I error is whatever they give."
    elif not several:
        yield f"The one-sided type I error is {analysis.alpha:g}."
    elif analysis.pairwise:
        yield (
            f"Each comparison has a one-sided type I error of {analysis.alpha:g}, with no allowance for the "
            "others."
        )
    else:
        test = (
            "A step-down closed test"
            if is_cumulative(protocol, method)
            else "Closed testing with Dunnett's test"
        )
        yield (
            f"{test} holds the one-sided family-wise error at {analysis.alpha:g}, whichever arms are dropped."
        )
    if analysis.efficacy:
        return
    if has_looks(protocol) and analysis.spending in _SPENDING:
        yield f"Alpha is spent by a Lan-DeMets function of {_SPENDING[analysis.spending]} type."
        if analysis.expected_events:
            yield (
                f"Information is the share of the {analysis.expected_events:,} expected events that has "
                "occurred."
            )
    elif has_looks(protocol):
        yield "No early stop for efficacy is planned."
        if is_cumulative(protocol, method):
            yield (
                f"Even so, {method.kept_for_an_early_end:.0%} of alpha is spread over the trial, so that an "
                "overwhelming result counts if the committee ends it."
            )


def _ranking(protocol: Protocol) -> Iterator[str]:
    yield (
        "An arm is ruled out as the best once another leads it by a bound that allows for every arm and "
        f"every analysis, at a one-sided level of {protocol.analysis.alpha:g}."
    )


def _estimates(protocol: Protocol) -> Iterator[str]:
    kind, analysis, against = kind_of(protocol), protocol.analysis, protocol.control is not None
    several = not against or (len(protocol.arms) > 2 and not analysis.pairwise)
    interval = "repeated confidence interval" if has_looks(protocol) else "confidence interval"
    yield (
        f"Each arm is reported with its {kind.wording.measure_words[against]} and a "
        f"{100 * (1 - 2 * analysis.alpha):g}% "
        f"{interval}{', with Bonferroni’s allowance for the arms' * several}."
    )
    if against and has_looks(protocol):
        yield (
            "Estimates are corrected for the bias that stopping and dropping cause, and are given beside "
            "the plain ones."
        )
    if len(protocol.arms) > 2:
        yield "The leading arm also has an estimate that is corrected for its having been selected."
    if not kind.timed:
        yield "If outcomes are missing, the analysis is repeated with them taken as poor and as good."
