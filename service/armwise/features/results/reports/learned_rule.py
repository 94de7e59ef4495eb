"""What a report says of the rule that a covariate policy learned."""

from typing import TYPE_CHECKING, Any

import numpy as np

from armwise.charts.drawing import Chart, arm_style, draw, percent_tick, shortened
from armwise.features.results.analysis import AnalysisSnapshot
from armwise.features.results.reports.wording import (
    NOTHING,
    ReportTable,
    Units,
    decimal,
    p_value,
    ratio,
    span,
)
from armwise.protocol.fields import listed
from armwise.trial.analysis.learned_rule import RuleComparison, RuleFindings
from armwise.trial.analysis.preferences import Group, ModelTerm

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_NAMED = 8
_MOST_GROUPS_DRAWN = 40
_ASSUMPTIONS = {
    "all_poor": "all poor",
    "all_good": "all good",
    "against_rule": "poor on the rule's choice, and good otherwise",
    "favouring_rule": "good on the rule's choice, and poor otherwise",
}


def rule_content(units: Units, snapshot: AnalysisSnapshot) -> dict[str, Any]:
    """Empty under any other policy."""
    if not snapshot.evidence:
        return {}
    analysis = snapshot.analysis()
    rule = analysis.rule
    assert rule is not None
    final, verdicts = rule.final, [each.rejected for each in rule.comparisons]
    drawn = final and len(final.groups) <= _MOST_GROUPS_DRAWN and len(units.protocol.arms) <= _MOST_NAMED
    return {
        "rule": rule,
        "rule_cautions": analysis.cautions,
        "conclusion": _conclusion(units, rule, snapshot.final),
        "gains": _gains_table(units, rule.comparisons, snapshot.final),
        "sensitivity": rule.sensitivity and _sensitivity_table(units, rule),
        "robust": all([each.rejected for each in case.comparisons] == verdicts for case in rule.sensitivity),
        "preferences": final and _preferences_table(units, final.groups),
        "preferences_chart": _preferences_chart(units, final.groups) if final and drawn else None,
        "terms": final and _terms_table(units, final.terms),
    }


def _gain(units: Units, number: float | None) -> str:
    return ratio(number) if units.wording.log_scale else units.value(number)


def _limits(units: Units, limits: list[float | None] | None) -> str:
    return span(limits, lambda number: _gain(units, number))


def _conclusion(units: Units, rule: RuleFindings, final: bool) -> list[str]:
    """The first sentence is the headline."""

    def names(some: list[RuleComparison]) -> str:
        few = len(some) <= _MOST_NAMED
        return listed([units.name(each.id) for each in some]) if few else f"{len(some)} arms"

    comparisons, measure = rule.comparisons, units.wording.measure_words[1]
    if not (known := [each for each in comparisons if each.interval]):
        return [f"The outcomes do not{'' if final else ' yet'} allow an interval for the rule's gain."]
    figures = [
        f"Against {units.name(each.id)}, the {measure} is {_gain(units, each.estimate)} "
        f"({units.level} interval {_limits(units, each.interval)})."
        for each in (known if len(known) <= _MOST_NAMED else [])
    ]
    if not final:
        return ["The learned rule is not tested until the data are final.", *figures]
    if not (shown := [each for each in comparisons if each.rejected]):
        rival = "any single arm" if len(comparisons) > 1 else names(comparisons)
        return [
            f"The learned rule was not shown to be better than {rival}.",
            "That is not evidence of no gain.",
            *figures,
        ]
    rest = [each for each in comparisons if not each.rejected]
    whose = f", among those who could have been given {'it' if len(shown) == 1 else 'each'}"
    whose *= any(each.n < rule.scored for each in shown)
    return [
        f"The learned rule is better than {names(shown)}{whose}.",
        *([f"That was not shown against {names(rest)}."] if rest else []),
        *figures,
    ]


def _results(units: Units, each: RuleComparison) -> list[str]:
    return [_gain(units, each.estimate), _limits(units, each.interval)]


def _headings(units: Units) -> list[str]:
    return [units.wording.measure_words[1].capitalize(), f"{units.level} interval"]


def _gains_table(units: Units, comparisons: list[RuleComparison], final: bool) -> ReportTable:
    """An interim report has no test, and gives the nominal interval in its place."""
    alpha = units.protocol.analysis.alpha
    rows = [
        [
            units.name(each.id),
            f"{each.n:,}",
            f"{each.differing:,}",
            *_results(units, each),
            p_value(each.p_value, alpha) if final else _limits(units, each.raw_interval),
        ]
        for each in comparisons
    ]
    last = "Adjusted one-sided p" if final else "Nominal 95% interval"
    return ReportTable(
        ["The rule against", "Could have had it", "Rule chose another", *_headings(units), last], rows
    )


def _sensitivity_table(units: Units, rule: RuleFindings) -> ReportTable:
    cases = [("left out (main analysis)", rule.comparisons)]
    cases += [(_ASSUMPTIONS[case.assumption], case.comparisons) for case in rule.sensitivity]
    rows = [
        [f"{units.name(each.id)}: {name}", *_results(units, comparisons[at])]
        for at, each in enumerate(rule.comparisons)
        for name, comparisons in cases
    ]
    return ReportTable(["Compared arm, and missing outcomes taken as", *_headings(units)], rows)


def _label(group: Group) -> str:
    if group.covariate is None:
        return "Everyone"
    values = " to ".join(dict.fromkeys(f"{end:,.6g}".replace("-", "−") for end in group.range or ()))
    return f"{group.covariate}: {group.level or values or '(unknown)'}"


def _preferences_table(units: Units, groups: list[Group]) -> ReportTable:
    def cell(part: float | None) -> str:
        return "Not a choice" if part is None else f"{part:.0%}"

    arms = units.protocol.arm_ids
    rows = [
        [_label(each), f"{each.n:,}", *(cell(each.preferred.get(arm)) for arm in arms)] for each in groups
    ]
    return ReportTable(["Group", "Participants", *(arm.name for arm in units.protocol.arms)], rows)


def _preferences_chart(units: Units, groups: list[Group]) -> Chart:
    shares = np.array([[each.preferred.get(arm, 0) for arm in units.protocol.arm_ids] for each in groups])
    # A gap sets each covariate's groups apart.
    names = [each.covariate for each in groups]
    places = np.arange(len(groups)) + 0.5 * np.cumsum(
        [name != names[at - 1] for at, name in enumerate(names)]
    )

    def paint(figure: "Figure") -> None:
        axes, before, bars = figure.subplots(), shares.cumsum(axis=1) - shares, []
        for index, own in enumerate(shares.T):
            colour, _, hatch = arm_style(index)
            bar = axes.barh(places, own, left=before[:, index], color=colour, hatch=hatch, edgecolor="white")
            bars.append(bar[0])
        axes.set_yticks(places, [shortened(_label(each)) for each in groups])
        axes.set(xlim=(0, 1), ylim=(places[-1] + 0.6, places[0] - 0.6), xlabel="Share of the group")
        axes.xaxis.set_major_formatter(percent_tick)
        figure.legend(
            bars, [shortened(arm.name) for arm in units.protocol.arms], loc="outside upper center", ncols=3
        )

    return draw(
        paint, "The preferred arm in each group. The table has the figures.", height=1.2 + 0.2 * len(groups)
    )


def _terms_table(units: Units, terms: list[ModelTerm]) -> ReportTable:
    def label(term: ModelTerm) -> str:
        if term.centre is not None:
            return f"{term.covariate}, for each unit above {decimal(term.centre, 6).rstrip('0').rstrip('.')}"
        return f"{term.covariate}: {term.level or '(unknown)'}" if term.covariate else "Intercept"

    def cell(number: float | None) -> str:
        return NOTHING if number is None else f"{number:z,.4g}".replace("-", "−")

    arms = units.protocol.arms
    rows = [[label(term), *(cell(term.coefficients.get(arm.id)) for arm in arms)] for term in terms]
    return ReportTable(["Term", *(arm.name for arm in arms)], rows)
