"""A simulation in plain words and rows of text, for the report and for the terminal."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.interface import kind_of
from armwise.planning.simulation.assumptions import assumptions as assumptions
from armwise.planning.simulation.regret import comparator_name
from armwise.protocol import Protocol

NOT_APPLICABLE = "–"
_NEARLY_ALL = 0.995


class TextTable(NamedTuple):
    header: list[str]
    body: list[list[str]]
    labels: int = 1  # the first so many columns are words, and the rest figures


def amount(mean: float, se: float = 0) -> str:
    """To the place of its standard error, which follows in brackets."""
    size = se if se > 1e-9 * abs(mean) else 0
    if not size:
        return f"{mean:,.0f}" if abs(mean) >= 100 else f"{mean:.3g}"
    places = min(max(-math.floor(math.log10(size)), 0), 12)
    places = min(places, 1) if abs(mean) >= 10 else places
    return f"{mean:,.{places}f} ({max(size, 10.0**-places):,.{places}f})"


def percent(mean: float, se: float) -> str:
    """No run or every run gives a standard error of zero, which says nothing and is left out."""
    if se < 1e-9:
        return f"{100 * mean:.3g}%"
    places = max(-math.floor(math.log10(100 * se)), 1)
    return f"{mean:.{places}%} ({100 * se:.{places}f})"


def roughly(chance: float) -> str:
    """For a sentence, where rounding must not turn likely into certain."""
    return "over 99.9%" if chance > 0.999 else f"{chance:.1%}"


def comparison(protocol: Protocol, found: Json) -> TextTable:
    labels = {
        "regret": (f"Regret: {kind_of(protocol).wording.regret}", amount),
        "best_assigned": ("Participants given their own best arm", percent),
        "best_selected": ("The best arm is selected", percent),
        "winner": ("The rule finds a winner, at a look or at the end", percent),
        "best_dropped": ("The best arm is dropped", percent),
        "any_dropped": ("Some arm is dropped", percent),
        "plans": ("Plans published", amount),
        "enrolled": ("Participants enrolled", amount),
        "enrolment_days": ("Days of enrolment", amount),
        "trial_days": ("Days to the last analysis", amount),
    }
    if protocol.policy.kind.personalised:
        labels["best_selected"] = "Later patients for whom the final fit picks the best arm", percent
        del labels["best_dropped"], labels["any_dropped"]
    elif len(set(found["scenario"]["truth"])) == 1 and math.isclose(found["best_selected"]["mean"], 1):
        labels["best_dropped"] = "A given arm is dropped", percent
        del labels["best_selected"]
    body = [
        [label, write(**found[name]), write(**found["fixed_equal"][name])]
        for name, (label, write) in labels.items()
        if name in found
    ]
    if "power" in found:
        body = _against_the_control(protocol, found, found["fixed_equal"]) + body
    if "rule" in found:
        of_the_rule = _of_the_rule(protocol, found, found["fixed_equal"])
        body = of_the_rule + body if protocol.control else body + of_the_rule
    return TextTable(["", "This design", comparator_name(protocol).capitalize()], body)


def _chances(label: str, name: str, sources: Iterable[Json]) -> list[str]:
    return [label, *(percent(each[name], each[f"{name}_se"]) for each in sources)]


def _of_the_rule(protocol: Protocol, *designs: Json) -> list[list[str]]:
    rival = "every single arm" if protocol.control is None else "the control"
    return [
        _chances(f"The rule is shown to beat {rival}", "all_rejected", (each["rule"] for each in designs)),
        _chances("The rule is wrongly shown to beat an arm", "family_wise_error", designs),
        _chances("Every interval holds its true value", "simultaneous_coverage", designs),
    ]


def _against_the_control(protocol: Protocol, *designs: Json) -> list[list[str]]:
    def row(label: str, name: str, sources: Iterable[Json] = designs) -> list[str]:
        return _chances(label, name, sources)

    powers = [
        row(f"Power for {arm.name}", "power", own)
        for arm, *own in zip(protocol.arms, *(each["arms"] for each in designs), strict=True)
        if own[0].get("power") is not None
    ]
    overall = [
        row("Power for any arm that works", "power"),
        row("Power for all arms that work", "power_all"),
    ]
    errs = len(powers) < len(protocol.arms) - 1
    wrongly = "to be non-inferior to" if protocol.analysis.margin else "to beat"
    error = row(f"An arm is wrongly shown {wrongly} the control", "family_wise_error")
    return [
        *(overall if len(powers) > 1 else []),
        *powers,
        *([error] if errs else []),
        *(
            [row("The same, of the protocol's own arms", "registered_arms_error")]
            if protocol.added and errs
            else []
        ),
        row("Every interval holds its true value", "simultaneous_coverage"),
    ]


def arms(protocol: Protocol, found: Json) -> TextTable:
    wording = kind_of(protocol).wording
    body = [
        [
            arm.name + (" (control)" if arm.id == protocol.control else ""),
            wording.true_mean(truth),
            amount(own["enrolled"], own["enrolled_se"]),
            percent(own["dropped"], own["dropped_se"]),
            percent(own["selected"], own["selected_se"]),
        ]
        for arm, truth, own in zip(protocol.arms, found["scenario"]["truth"], found["arms"], strict=True)
    ]
    return TextTable(["Arm", f"True {wording.mean}", "Enrolled", "Dropped", "Selected"], body)


def estimates(protocol: Protocol, found: Json) -> TextTable:
    """For a simulation that includes the analysis. Errors are on the scale of comparison.

    An arm's row is of its own estimate, whether it led or not. The last row is of whichever arm led.
    """
    wording = kind_of(protocol).wording
    scale, unit = wording.factor, wording.error_unit

    def errors(of: Json) -> list[str]:
        if of["rmse"] is None:
            return [NOT_APPLICABLE] * 3
        return [amount(scale * of[name], scale * of[f"{name}_se"]) for name in ("raw_bias", "bias", "rmse")]

    def label(name: str, own: Json) -> str:
        share = own["estimated"]
        return f"{name} (estimated in {100 * share:.3g}% of trials)" if share < _NEARLY_ALL else name

    body = [
        [label(arm.name, own), percent(own["rejected"], own["rejected_se"]), *errors(own)]
        for arm, own in zip(protocol.arms, found["arms"], strict=True)
        if arm.id != protocol.control
    ]
    if leader := found["selected_estimate"]:
        body.append(["The leader, corrected for being picked", "", *errors(leader)])
    shown = "Shown non-inferior" if protocol.analysis.margin else "Shown better"
    return TextTable([f"Against the control{unit}", shown, "Raw bias", "Corrected bias", "RMS error"], body)


def listed(numbers: list[int], most: int = 12) -> str:
    written = [f"{number:,}" for number in numbers]
    if len(written) > most:
        written[most - 2 : -1] = ["…"]
    return "; ".join(written)


def story(protocol: Protocol, example: Json) -> str:
    """Of one example trial."""
    if protocol.policy.kind.personalised:
        return f"It enrolled {example['enrolled']:,.0f}, with a regret of {amount(example['regret'])}."
    events, gone = [], set[int]()
    for look in example["looks"]:
        if new := {arm for arm, dropped in enumerate(look["dropped"]) if dropped} - gone:
            events.append(f"look {look['number']} dropped {_names(protocol, sorted(new))}")
            gone |= new
    selected = _names(protocol, [arm for arm, credit in enumerate(example["selected"]) if credit])
    dropping = "; ".join(events) or "no arm was dropped"
    if example["ending"] == "efficacy":
        claim = protocol.analysis.claim
        dropping += f"; look {example['looks'][-1]['number']} showed that an arm is {claim} the control"
    elif example["ending"] in ("equivalence", "futility"):
        dropping += f"; look {example['looks'][-1]['number']} ended enrolment for {example['ending']}"
    return (
        f"{dropping[0].upper()}{dropping[1:]}. It enrolled {example['enrolled']:,.0f} "
        f"and selected {selected}, with a regret of {amount(example['regret'])}."
    )


def _names(protocol: Protocol, indexes: list[int]) -> str:
    if len(indexes) > 3:
        return f"{len(indexes)} arms"
    return " and ".join(protocol.arms[index].name for index in indexes)


def batches(protocol: Protocol, boundaries: list[int]) -> str:
    where = " on the control" * protocol.schedule.on_the_control
    if not protocol.schedule.by_events:
        return f"Batches end at {listed(boundaries)}{where and ' participants'}{where}."
    whose = ", the last of the main outcome and the others of the early one"
    both = protocol.early_outcome and len(boundaries) > 1
    return f"Batches end at {listed(boundaries)} events{where}{whose if both else ''}."
