"""Which boxes, options and defaults go with which choices. The kinds are asked, and never named.

This only decides what is shown. A box that holds something is never hidden, and the schema judges it.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import product
from typing import Any, NamedTuple

from armwise.features.trials.form.conditions import (
    ALWAYS,
    ROW,
    When,
    all_of,
    any_of,
    filled,
    holds_one_of,
    unless,
)
from armwise.protocol import PolicySettings
from armwise.protocol.outcome import OUTCOMES
from armwise.protocol.policy import POLICIES
from armwise.protocol.randomisation import RANDOMISERS, RandomisationSettings

_DECIDING = ("outcome", "early_outcome")
_OUTCOME_SECTIONS = (*_DECIDING, f"secondary_outcomes[{ROW}]", f"safety_outcomes[{ROW}]")
_CONTROLLED = filled("control")
_ALLOCATIONS = ("equal", "weighted")


class Applicability(NamedTuple):
    """Each is by the name of a box, of a list of rows or, for `boxes`, of a whole section."""

    boxes: Mapping[str, When]
    options: Mapping[str, Mapping[str, When]]
    defaults: Mapping[str, Mapping[str, When]]  # what an empty choice means: the first that holds


def _rules_of(name: str) -> list[str]:
    registered = POLICIES[name]
    return list(registered) if isinstance(registered, Mapping) else []


def _policy(test: Callable[[Any], object]) -> When:
    """`test` is given the `PolicySettings` of every policy, rule and allocation, chosen or left empty."""
    whole, partly = [], []
    for name in ("", *POLICIES):
        meant, allocations = name or PolicySettings.type, ("", *_ALLOCATIONS)
        rules = ("", *_rules_of(meant))
        passing = [
            (rule, allocation)
            for rule, allocation in product(rules, allocations)
            if test(PolicySettings(meant, rule, allocation=allocation))
        ]
        if len(passing) == len(rules) * len(allocations):
            whole.append(name)
            continue
        partly += [
            all_of(
                holds_one_of("policy.type", name),
                holds_one_of("policy.rule", rule),
                holds_one_of("policy.allocation", *found),
            )
            for rule in rules
            if (found := [allocation for each, allocation in passing if each == rule])
        ]
    return any_of(holds_one_of("policy.type", *whole), *partly)


def _policy_by(answers: Callable[[Any], Iterable[str]], words: Iterable[str]) -> dict[str, When]:
    def giving(word: str) -> When:
        return _policy(lambda settings: word in answers(settings))

    return {word: giving(word) for word in words}


def _outcome(section: str, test: Callable[[Any], object]) -> When:
    return holds_one_of(f"{section}.type", *(name for name, kind in OUTCOMES.items() if test(kind)))


def _outcome_by(section: str, answers: Callable[[Any], Iterable[str]]) -> dict[str, When]:
    words = dict.fromkeys(word for kind in OUTCOMES.values() for word in answers(kind))
    return {
        word: holds_one_of(
            f"{section}.type", *(name for name, kind in OUTCOMES.items() if word in answers(kind))
        )
        for word in words
    }


def _timed(*sections: str) -> When:
    return any_of(*(_outcome(section, lambda kind: kind.timed) for section in sections))


def _by_participant() -> When:
    """As `obstacle_to_participants` has it."""
    return all_of(
        _policy(lambda settings: settings.kind.compares_participants),
        unless(holds_one_of("analysis.test", "stagewise")),
    )


def of_a_protocol() -> Applicability:
    rules = dict.fromkeys(rule for name in POLICIES for rule in _rules_of(name))
    usual_schedules = _policy_by(lambda each: [each.kind.usual_schedule], ("regular", "minimax"))
    options = {
        "policy.rule": _policy_by(lambda each: _rules_of(each.type), rules),
        "policy.allocation": _policy_by(lambda each: each.kind.allocations, _ALLOCATIONS),
        "schedule.counting": dict.fromkeys(("events", "control_events"), _timed("outcome")),
    }
    for section in _OUTCOME_SECTIONS:
        options[f"{section}.better"] = {
            word: any_of(when, unless(filled(f"{section}.type")))
            for word, when in _outcome_by(section, lambda kind: kind.directions).items()
        }
    for section in _DECIDING:
        options[f"{section}.type"] = {
            name: any_of() for name, kind in OUTCOMES.items() if not kind.can_decide
        }
    defaults = {
        "policy.rule": _policy_by(lambda each: _rules_of(each.type)[:1], rules),
        "policy.allocation": _policy_by(lambda each: each.kind.allocations[:1], _ALLOCATIONS),
        "schedule.type": {
            "regular": any_of(
                filled("schedule.every"),
                all_of(
                    usual_schedules["regular"],
                    unless(filled("schedule.at")),
                    unless(filled("schedule.batches")),
                ),
            ),
            "as_listed": filled("schedule.at"),
            "minimax": ALWAYS,
        },
        "analysis.spending": {
            "none": any_of(unless(_CONTROLLED), filled("analysis.efficacy")),
            "obrien_fleming": ALWAYS,
        },
    }
    boxes = _of_outcomes() | _of_the_policy() | _of_enrolment() | _of_the_analysis()
    return Applicability(boxes | _of_the_schedule(usual_schedules["regular"]), options, defaults)


def _of_outcomes() -> dict[str, When]:
    found = {
        f"{section}.{name}": when
        for section in _OUTCOME_SECTIONS
        for name, when in _outcome_by(section, lambda kind: kind.own_settings).items()
    }
    # A rate takes these two as well, but only as they are anyway.
    for section, name in product(_OUTCOME_SECTIONS, ("range", "scale")):
        measured = _outcome(section, lambda kind: not kind.fixed_dispersion)
        found[f"{section}.{name}"] = all_of(found[f"{section}.{name}"], measured)
    for name in ("name", "better", "follow_up_days", "window_days"):
        found[f"early_outcome.{name}"] = filled("early_outcome.type")
    return found | {"early_outcome": _by_participant()}


def _of_the_policy() -> dict[str, When]:
    kinds = [PolicySettings(name, rule).kind for name in POLICIES for rule in ("", *_rules_of(name))]
    names = dict.fromkeys(name for kind in kinds for name in kind.own_settings)
    own = _policy_by(lambda each: each.kind.uses(each), names)
    drops = _policy(lambda each: each.kind.drops_arms)
    return {f"policy.{name}": when for name, when in own.items()} | {
        "policy.rule": _policy(lambda each: len(_rules_of(each.type)) > 1),
        "policy.constant": _policy(lambda each: each.kind.has_textbook_constant(each)),
        "policy.risk": _policy(
            lambda each: each.kind.personalised or (each.kind.drops_arms and each.kind.promises_risk)
        ),
        "policy.allocation": _policy(lambda each: len(each.kind.allocations) > 1),
        "policy.exponents": _policy(lambda each: each.kind.usual_exponents(each)),
        "policy.equal_part": _policy(lambda each: each.allocation == "weighted"),
        "policy.on_winner": all_of(drops, unless(_CONTROLLED)),
        "policy.versus": all_of(own["versus"], _CONTROLLED),
        "policy.control_share": all_of(own["control_share"], _CONTROLLED),
        "policy.equivalence_difference": filled("policy.equivalence"),
        "policy.futility_difference": filled("policy.futility"),
        "policy.rescale_limits": any_of(filled("policy.min_share"), filled("policy.max_share")),
        f"arms[{ROW}].ratio": _policy(lambda each: each.kind.equal_at_first and not each.kind.personalised),
        f"arms[{ROW}].factors": own["interactions"],
        f"arms[{ROW}].features": own["interactions"],
    }


def _of_the_schedule(usually_regular: When) -> dict[str, When]:
    def of_type(*names: str) -> When:
        return holds_one_of("schedule.type", *names)

    own_count = unless(holds_one_of("schedule.counting", "", "participants"))
    further = any_of(filled("secondary_outcomes"), filled("safety_outcomes"))  # any may be a time to event
    return {
        "schedule.batches": any_of(
            of_type("minimax", "geometric", "even"), all_of(of_type(""), unless(usually_regular))
        ),
        "schedule.every": any_of(of_type("regular"), all_of(of_type(""), usually_regular)),
        "schedule.at": of_type("counts", "calendar"),
        "schedule.timezone": any_of(of_type("calendar"), _timed(*_DECIDING), further),
        "schedule.every_months": of_type("calendar"),
        "schedule.counting": all_of(unless(of_type("calendar")), _by_participant()),
        "schedule.final": own_count,
        "schedule.while_waiting": unless(own_count),
    }


def _of_enrolment() -> dict[str, When]:
    balances = _policy(lambda each: not each.kind.personalised)
    users: dict[str, list[str]] = {}
    for method in ("", *RANDOMISERS):
        for name in RANDOMISERS[method or RandomisationSettings.method].own_settings:
            users.setdefault(f"randomisation.{name}", []).append(method)
    return {name: holds_one_of("randomisation.method", *methods) for name, methods in users.items()} | {
        "randomisation": balances,
        "strata": balances,
        f"covariates[{ROW}].range": holds_one_of(f"covariates[{ROW}].type", "number"),
        f"covariates[{ROW}].levels": holds_one_of(f"covariates[{ROW}].type", "category"),
        "site_targets": filled("sites"),
        "stratify_by_site": all_of(filled("sites"), balances),
        "supply": holds_one_of("blinding", "blinded"),
        "kits": holds_one_of("supply", "kits"),
        "approval_days": holds_one_of("approval", "committee"),
    }


def _of_the_analysis() -> dict[str, When]:
    compares = _policy(lambda each: not each.kind.personalised)
    tested, own_rules = all_of(_CONTROLLED, compares), all_of(_CONTROLLED, _by_participant())
    has_terms = any_of(*map(filled, ("strata", "covariates", "sites")))
    by_events = holds_one_of("schedule.counting", "events", "control_events")
    return {
        "analysis.test": compares,
        "analysis.spending": all_of(tested, unless(filled("analysis.efficacy"))),
        "analysis.futility": tested,
        "analysis.futility_from": filled("analysis.futility"),
        "analysis.adjust_for": all_of(has_terms, _by_participant()),
        "analysis.expected_events": all_of(_timed("outcome"), unless(by_events)),
        **{f"analysis.{name}": own_rules for name in ("efficacy", "multiplicity", "on_efficacy", "margin")},
    }


def of_a_scenario() -> Applicability:
    main, early = (_outcome_by(section, lambda kind: kind.model_settings) for section in _DECIDING)
    personalised, paced = _policy(lambda each: each.kind.personalised), filled("accrual")
    boxes = {
        **{name: any_of(main[name], early[name]) for name in main},
        **dict.fromkeys(("loss", "visit_days"), _timed(*_DECIDING)),
        **dict.fromkeys(("early_truth", "early_correlation"), filled("early_outcome.type")),
        **dict.fromkeys(("timetable", "exclusions"), _by_participant()),
        **dict.fromkeys(("effects", "spreads"), personalised),
        "correlation": all_of(any_of(filled("strata"), filled("analysis.adjust_for")), _by_participant()),
        "ramp_days": paced,
        "arrivals": all_of(paced, _policy(lambda each: each.kind.compares_participants)),
        "start": any_of(
            holds_one_of("schedule.type", "calendar"),
            all_of(holds_one_of("schedule.type", ""), filled("schedule.at")),
        ),
        "exclusion_correlation": filled("exclusions"),
        f"timetable[{ROW}].close_arm": unless(filled(f"timetable[{ROW}].add_arm.id")),
        f"timetable[{ROW}].add_arm": unless(filled(f"timetable[{ROW}].close_arm")),
    }
    for name in ("name", "ratio", "alpha", "sample_size"):
        boxes[f"timetable[{ROW}].add_arm.{name}"] = filled(f"timetable[{ROW}].add_arm.id")
    for name in ("dose", "factors", "features"):  # every arm is described in the same way
        boxes[f"timetable[{ROW}].add_arm.{name}"] = filled(f"arms[0].{name}")
    return Applicability(boxes, {}, {})
