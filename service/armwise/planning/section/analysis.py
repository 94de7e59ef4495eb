"""How a trial's conclusion will be drawn, in sentences."""

from collections.abc import Iterator

import numpy as np

from armwise.methods.analysis.monitoring import is_cumulative
from armwise.methods.outcomes.interface import kind_of, null_difference
from armwise.methods.policies.interface import policy_class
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
        yield " ".join(_drift(protocol))
        yield " ".join(_error_control(protocol) if protocol.control else _ranking(protocol))
        yield " ".join(_estimates(protocol))


def _of_a_learned_rule(protocol: Protocol) -> str:
    rival = "the control" if protocol.control else "each single arm that stayed possible"
    return (
        f"The analysis estimates how much better the learned rule does than {rival}, by adaptively weighted "
        "doubly robust scores from the recorded allocation probabilities. Its one-sided error is "
        f"{protocol.analysis.alpha:g} in large samples, with Bonferroni's allowance where there are several "
        "comparisons. No single arm is tested, and the trial does not stop for efficacy. The rule that "
        "allocates participants makes no allowance for a drift in outcomes over time."
    )


def _comparisons(protocol: Protocol) -> Iterator[str]:
    wording = kind_of(protocol).wording
    yield "Every randomised participant with an outcome is analysed in the arm assigned (intention to treat)."
    if has_looks(protocol):
        yield (
            "Outcomes that count only after their arm was dropped, or after the last test, enter a "
            "supportive analysis and not the primary one."
        )
    if is_cumulative(protocol, current_method()):
        yield f"The test statistic is {wording.cumulative_test}."
    else:
        yield (
            f"The outcomes that are new at an analysis form a stage. Each stage is tested by "
            f"{wording.stagewise_test}, and the stages are joined by the inverse-normal method."
        )
    if terms := [term.name for term in protocol.terms]:
        yield (
            f"The analysis is adjusted for {listed(terms)}, by least squares of the "
            f"{wording.adjusted_score} on those terms, and the effect that it estimates is marginal."
        )
    else:
        yield "It is not adjusted for covariates."


def _drift(protocol: Protocol) -> Iterator[str]:
    """What a change in outcomes over time can and cannot bias."""
    if not has_looks(protocol):
        yield "The whole trial is analysed as one period, unless an arm is added, suspended or closed."
        return
    yield (
        "The trial is divided into periods, and a new one begins whenever an interim analysis or a change of "
        "arms sets the allocation again. The tests in this section compare arms only within a period, so "
        "they are protected from a drift over time that affects every arm alike."
    )
    if protocol.control is None and not kind_of(protocol).only_ratios:
        yield "An arm's own estimate pools its periods, so it is not protected."
    if not (policy := policy_class(protocol)).by_period:
        winner = ", including any winner that it declares" * policy.names_a_winner
        yield (
            "The rule for the interim analyses pools all periods. Once the allocation has changed, a drift "
            f"can therefore bias its decisions{winner}."
        )


def _margin(protocol: Protocol, margin: float) -> str:
    kind = kind_of(protocol)
    wording = kind.wording
    limit = wording.factor * kind.recorded(np.array(null_difference(protocol)), differences=True)
    size = f"a factor of {margin:g}" if wording.log_scale else wording.difference(margin)
    worse = "lower" if wording.better_estimate == "higher" else "higher"
    return (
        f"The test is of non-inferiority, with a margin of {size}. The null hypothesis is that an arm's "
        f"{wording.measure_words[1]} against the control is {limit:.4g} or {worse}. A per-protocol analysis "
        "is also given."
    )


def _error_control(protocol: Protocol) -> Iterator[str]:
    analysis, several, method = protocol.analysis, len(protocol.arms) > 2, current_method()
    if analysis.margin:
        yield _margin(protocol, analysis.margin)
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
        "An arm is ruled out as the best once another leads it by a bound that allows for every rival and "
        "every analysis. The chance that a given best arm is wrongly ruled out is at most "
        f"{2 * protocol.analysis.alpha:g}."
    )


def _estimates(protocol: Protocol) -> Iterator[str]:
    kind, analysis, against = kind_of(protocol), protocol.analysis, protocol.control is not None
    several = not against or (len(protocol.arms) > 2 and not analysis.pairwise)
    interval = "repeated confidence interval" if has_looks(protocol) else "confidence interval"
    reference = " against the control" if against else " against the first arm" * kind.only_ratios
    yield (
        f"Each arm is reported with its {kind.wording.measure_words[against]}{reference} and a "
        f"{100 * (1 - 2 * analysis.alpha):g}% {interval}."
    )
    if several:
        yield "The intervals are simultaneous, so that level holds for all the arms together."
    if against and has_looks(protocol):
        yield (
            "Estimates are corrected for the bias that stopping and dropping cause, and are given beside "
            "the plain ones."
        )
    if len(protocol.arms) > 2:
        yield "The leading arm also has an estimate that is corrected for its having been selected."
    if not kind.timed:
        yield "If outcomes are missing, the analysis is repeated with them taken as poor and as good."
