"""A look records a large rule as its changes from the rule before, and now and then whole."""

from collections.abc import Callable
from dataclasses import replace

from armwise.errors import Misconfigured
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import RuleName
from armwise.methods.policies.interface import policy_of
from armwise.methods.policies.state import State
from armwise.methods.rules import Rules


def to_record(rules: Rules, before: State, after: State, look: int) -> Json:
    """The rule that comes into force is the one that the changes give, so that is the one they name."""
    policy = policy_of(rules)
    whole_is_due = look % policy.method.looks_between_whole_rules == 0
    if whole_is_due or (changes := policy.rule_changes(before, after)) is None:
        return after.to_json()
    base = policy.rule_name(before)
    name = policy.rule_name(replace(after, arrays=policy.changed_rule(before.arrays, changes)))
    assert base and name
    rule = {"since": base.look, "changes": changes, "sha256": name.sha256}
    return replace(after, arrays={}).to_json() | {"rule": rule}


def rule_name_in(rules: Rules, recorded: Json) -> RuleName | None:
    name = policy_of(rules).rule_name(State.from_json(recorded))
    return replace(name, sha256=recorded["rule"]["sha256"]) if name and "rule" in recorded else name


def whole_state(rules: Rules, recorded: Json, recorded_at: Callable[[int], Json]) -> Json:
    """`recorded_at` gives the state of an earlier look, or of activation for 0, in either form."""
    if "rule" not in recorded:
        return recorded
    policy, base, steps = policy_of(rules), recorded, list[Json]()
    while "rule" in base:
        if len(steps) >= policy.method.looks_between_whole_rules:
            raise Misconfigured("A look's rule does not lead back to a whole one. Check the database.")
        steps.append(base["rule"]["changes"])
        base = recorded_at(base["rule"]["since"])
    arrays = State.from_json(base).arrays
    for changes in reversed(steps):
        arrays = policy.changed_rule(arrays, changes)
    state = replace(State.from_json(recorded), arrays=arrays)
    if policy.rule_name(state) != rule_name_in(rules, recorded):
        raise Misconfigured("A look's changes do not give the rule that it names. Check the database.")
    return {name: part for name, part in recorded.items() if name != "rule"} | state.to_json()
