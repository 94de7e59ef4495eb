"""The Bayesian policy in words: its rules before a trial, and its evidence at a look."""

from collections.abc import Mapping

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.outcomes.interface import steering_kind
from armwise.methods.policies.bayesian.rules import Verdict
from armwise.methods.policies.bayesian.settings import THRESHOLDS, by_look, versus_control
from armwise.protocol import Protocol
from armwise.protocol.fields import listed

TOO_FEW = "no arm is judged until every arm that remains has two outcomes, and the outcomes vary"
_CONTROL_SHARES = {
    "ratio": "a share in proportion to its ratio among the open arms",
    "square_root": "the other open arms' mean share times the square root of their number",
    "match": "as large a share as the leading other arm",
}


def percent(chance: float) -> str:
    """Quadrature cannot tell a smaller chance from none."""
    if not 0.0001 <= chance <= 0.9999:
        return "under 0.01%" if chance < 0.5 else "over 99.99%"
    return f"{chance:.1%}" if 0.05 <= chance <= 0.95 else f"{chance:.2%}"


def _level(chance: float) -> str:
    return f"{100 * chance:g}%"


def _levels(protocol: Protocol, rule: str) -> str:
    listed = [_level(each) for each in by_look(protocol.policy, rule)]
    return listed[0] if len(listed) == 1 else f"{', then '.join(listed)} at successive analyses"


def _difference(protocol: Protocol, rule: str) -> str:
    wording, given = steering_kind(protocol).wording, protocol.policy.own[f"{rule}_difference"]
    return f"a factor of {given:g}" if wording.log_scale else wording.difference(given)


def chance_of(protocol: Protocol, rule: str) -> str:
    """Completes "the chance …", for the chance that a rule goes by."""
    if rule in ("superiority", "inferiority"):
        return "of beating the control" if versus_control(protocol.policy) else "of being best"
    difference = _difference(protocol, rule)
    if protocol.control is None:
        if rule == "equivalence":
            return f"that all the remaining arms are within {difference} of each other"
        return f"that no arm leads all the others by {difference}"
    if rule == "equivalence":
        return f"of being within {difference} of the control"
    return f"of not beating the control by {difference}"


def rules(protocol: Protocol) -> list[str]:
    """A sentence for each rule that the protocol has."""
    own, said = protocol.policy.own, []
    arm = "An arm" if protocol.control is None else "An arm other than the control"
    if "inferiority" in own:
        chance = chance_of(protocol, "inferiority")
        said.append(f"{arm} is dropped if its chance {chance} is below {_levels(protocol, 'inferiority')}.")
    if "superiority" in own:
        then = "Enrolment ends with a winner" if protocol.policy.on_winner == "stop" else "An arm wins"
        chance = chance_of(protocol, "superiority")
        said.append(f"{then} if one arm's chance {chance} is above {_levels(protocol, 'superiority')}.")
    for rule in ("equivalence", "futility"):
        if rule in own:
            then = (
                "Enrolment ends for {} if the"
                if protocol.control is None
                else "An arm is dropped for {} if its"
            )
            said.append(
                f"{then.format(rule)} chance {chance_of(protocol, rule)} is above {_levels(protocol, rule)}."
            )
    return said


def share_limits(protocol: Protocol) -> list[str]:
    own, said = protocol.policy.own, []
    names = {arm.id: arm.name for arm in protocol.arms}
    for name, bound in (("min_share", "at least"), ("max_share", "at most")):
        if isinstance(given := own.get(name), Mapping):
            said += [
                f"{names[id]} gets {bound} {_level(share)} of new participants."
                for id, share in given.items()
            ]
        elif given is not None:
            which = "open arm but the control" if "control_share" in own else "open arm"
            said.append(f"Each {which} gets {bound} {_level(given)} of new participants.")
    if own.get("rescale_limits"):
        said.append("These limits are rescaled as arms close.")
    if rule := own.get("control_share"):
        said.append(f"The control gets {_CONTROL_SHARES.get(rule) or f'{_level(rule)} of new participants'}.")
    return said


def on_arm(protocol: Protocol, verdict: Verdict, arm: int, available: bool) -> str:
    """Of the first replicate: why the arm is dropped, or else its chances."""
    for rule, dropped in verdict.drops.items():
        if dropped[0, arm]:
            return (
                on_trial(protocol, verdict, rule)
                if rule == "superiority"
                else _met(protocol, verdict, rule, arm)
            )
    if not available:
        return "it is not judged while it is suspended"
    if verdict.winner is not None and verdict.winner[0, arm]:
        return _met(protocol, verdict, "superiority", arm)
    found = {"of being best": verdict.first_best[0, arm]}
    for rule, chances in verdict.chances.items():
        if chances.ndim == 2 and np.isfinite(chances[0, arm]):
            found.setdefault(chance_of(protocol, rule), chances[0, arm])
    return ", and ".join(f"its chance {what} is {percent(chance)}" for what, chance in found.items())


def on_trial(protocol: Protocol, verdict: Verdict, rule: str) -> str:
    """Of the first replicate: why a rule ends enrolment."""
    if rule == "superiority" and verdict.winner is not None:
        winner = int(verdict.winner[0].argmax())
        return _met(protocol, verdict, rule, winner, f"{protocol.arms[winner].name}'s")
    return _met(protocol, verdict, rule, (), "the")


def chances_at_the_end(protocol: Protocol, best: Floats, known: Flags) -> str:
    each = [f"{percent(best[arm])} for {protocol.arms[arm].name}" for arm in np.flatnonzero(known)]
    return f"With all the outcomes, the posterior chance of being best is {listed(each)}."


def verdict_at_the_end(protocol: Protocol, verdict: Verdict) -> list[str]:
    """What the rules make of a trial that ran to its sample size."""
    found = [
        _met(protocol, verdict, rule, arm, f"{protocol.arms[arm].name}'s")
        for rule, dropped in verdict.drops.items()
        if rule != "superiority"
        for arm in np.flatnonzero(dropped[0]).tolist()
    ]
    found += [on_trial(protocol, verdict, rule) for rule, ends in verdict.endings.items() if ends[0]]
    if not found:
        return ["None of the protocol's Bayesian thresholds is met at the end."] if verdict.thresholds else []
    return [f"Among the arms that remained at the end, {'; '.join(found)}."]


def columns(protocol: Protocol, findings: Json) -> dict[str, list[str]]:
    """A recorded look's posteriors and chances, by heading and arm."""
    arms, words = findings["arms"], steering_kind(protocol).wording
    chances = {"of being best": [arm["chance_of_best"] for arm in arms]}
    for rule in THRESHOLDS:
        if rule in arms[0]["chances"]:
            chances.setdefault(chance_of(protocol, rule), [arm["chances"][rule] for arm in arms])

    def posterior(arm: Json) -> str:
        figures = [arm["median"], *(arm["credible_interval"] or ())]
        return "" if None in figures else "{} ({} to {})".format(*map(words.observed_mean, figures))

    return {"Posterior median (95% credible interval)": list(map(posterior, arms))} | {
        f"Chance {what}": ["" if chance is None else percent(chance) for chance in by_arm]
        for what, by_arm in chances.items()
    }


def _met(protocol: Protocol, verdict: Verdict, rule: str, arm: int | tuple[()], whose: str = "its") -> str:
    side = "below" if rule == "inferiority" else "above"
    return (
        f"{whose} chance {chance_of(protocol, rule)} is {percent(verdict.chances[rule][0][arm])}, "
        f"{side} the {rule} threshold of {_level(verdict.thresholds[rule])}"
    )
