"""What a look found, in figures and in plain sentences. All prose is under keys named `explanation`."""

from typing import Any

import numpy as np

from armwise.methods.analysis.stopping import StoppingVerdict
from armwise.methods.numerics.arrays import Json, finite
from armwise.methods.numerics.hoeffding import hoeffding_interval
from armwise.methods.outcomes.counted import Counted
from armwise.methods.outcomes.interface import steering_kind
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import CLOSED_UNJUDGED, Decision, LookContext
from armwise.methods.step import LookResult
from armwise.protocol import Protocol
from armwise.protocol.fields import listed

_ENDINGS = {
    "winner": "enrolment ends because only {} is left",
    "control_alone": "enrolment ends because only the control, {}, is left",
    "efficacy": "enrolment ends because the control has been {verb} by {}",
    "final": "the trial ends because it has its final number of events",
}
_PROPOSED_ENDINGS = {
    "winner": "only {} would be left",
    "control_alone": "only the control, {}, would be left",
    "efficacy": "the control has been {verb} by {}",
    "final": "the trial has its final number of events",
}


def report_look(
    policy: Policy[Any],
    counted: Counted,
    look: LookContext,
    step: LookResult,
    reasons: list[str],
    ending: str | None,
) -> Json:
    protocol = policy.protocol
    arms, decision, verdict = _describe_outcomes(protocol, counted), step.decision, step.verdict
    bounds = np.broadcast_to(decision.bound, decision.statistic.shape)[0]
    alerts = []
    for index, arm in enumerate(arms):
        dropped_at = int(decision.state.dropped_at[0, index])
        judged = dropped_at in (0, look.number)
        arm["statistic"] = finite(decision.statistic[0, index]) if judged else None
        arm["bound"] = finite(bounds[index]) if judged else None
        arm["dropped"] = dropped_at != 0
        reason = reasons[index]
        if verdict and judged and index != protocol.control_index:
            arm["against_control"] = _against_control(verdict, index)
            if verdict.futile[0, index]:
                reason = _futility(protocol, verdict, index)
        if step.surplus[0, index]:
            reason = (
                f"the protocol keeps only the best {policy.most_kept(protocol, look.boundary)} at this look"
            )
        arm["explanation"] = _explain_arm(protocol, index, look, decision, reason)
        if step.closed[0, index]:
            arm["closed_for_efficacy"] = True
            arm["explanation"] = (
                f"{protocol.arms[index].name} is closed: it is {protocol.analysis.claim} the control."
            )
        if index == protocol.control_index and decision.beyond_bound[0, index]:
            alerts.append({"code": "control_trails", "explanation": arm["explanation"]})
    report: Json = {
        "explanation": _explain_look(policy, look, step, ending, heading_of(protocol, look.number, arms)),
        "alerts": alerts,
        "arms": arms,
    }
    if verdict:
        report["stopping"] = _stopping(verdict)
    return report


def _stopping(verdict: StoppingVerdict) -> Json:
    return {
        "information": verdict.information,
        "efficacy_bound": finite(verdict.efficacy_bound),
        "futility_bound": verdict.futility_bound,
    }


def _against_control(verdict: StoppingVerdict, arm: int) -> Json:
    """An added arm has its own information and bounds."""
    return {
        "statistic": finite(verdict.statistic[0, arm]),
        "rejected": bool(verdict.rejected[0, arm]),
        "futile": bool(verdict.futile[0, arm]),
    } | (_stopping(verdict.added[arm]) if arm in verdict.added else {})


def _futility(protocol: Protocol, verdict: StoppingVerdict, arm: int) -> str:
    z, bound = verdict.promise[0, arm], verdict.added.get(arm, verdict).futility_bound
    on = f" on {protocol.early_outcome.name}" if protocol.early_outcome else ""
    return f"its z against the control{on}, {z:.2f}, is below the futility bound of {bound:.2f}"


def _describe_outcomes(protocol: Protocol, counted: Counted) -> list[Json]:
    outcome, count = steering_kind(protocol), len(protocol.arms)
    if outcome.timed:
        sizes, events = (
            np.bincount(among, minlength=count).tolist()
            for among in (counted.arm, counted.arm[counted.event])
        )
        return [
            {"id": id, "n": n, "events": seen, "mean": None, "interval": None}
            for id, n, seen in zip(protocol.arm_ids, sizes, events, strict=True)
        ]
    means = {
        name: by_arm.tolist() for name, by_arm in outcome.means(counted.value, counted.arm, count).items()
    }
    arms: list[Json] = []
    for index, n in enumerate(np.bincount(counted.arm, minlength=count).tolist()):
        own, interval = {name: by_arm[index] if n else None for name, by_arm in means.items()}, None
        if n and outcome.limits:
            interval = list(hoeffding_interval(means["mean"][index], n, outcome.limits, protocol.policy.risk))
        arms.append({"id": protocol.arm_ids[index], "n": n, "mean": own["mean"], "interval": interval} | own)
    return arms


def _explain_arm(protocol: Protocol, index: int, look: LookContext, decision: Decision, reason: str) -> str:
    name, dropped_at = protocol.arms[index].name, decision.state.dropped_at[0, index]
    if dropped_at == look.number:
        return f"{name} is dropped: {reason}."
    if dropped_at == CLOSED_UNJUDGED:
        return f"{name} was closed before this look, by an amendment or on reaching its own sample size."
    if dropped_at:
        went = "left" if protocol.analysis.closes_successful_arms else "was dropped"
        return f"{name} {went} at look {dropped_at}."
    stays = f"{name} stays {'open' if look.available[index] else 'suspended'}"
    if not decision.beyond_bound[0, index]:
        return f"{stays}: {reason}."
    why = "it is the control" if index == protocol.control_index else "every open arm trails, and it least"
    return f"{stays} because {why}, although {reason}."


def _explain_look(
    policy: Policy[Any], look: LookContext, step: LookResult, ending: str | None, heading: str
) -> str:
    protocol = policy.protocol
    fates = list(zip(protocol.arms, step.decision.state.dropped_at[0], strict=True))
    closed = [arm.name for arm, succeeded in zip(protocol.arms, step.closed[0], strict=True) if succeeded]
    dropped = [arm.name for arm, at in fates if at == look.number and arm.name not in closed]
    left = [arm.name for arm, at in fates if not at]
    if ending == "final" and step.verdict:
        shown = [protocol.arms[arm].name for arm in np.flatnonzero(step.verdict.rejected[0])]
        return f"Look {look.number} is the final one, and shows {_final_finding(protocol, shown)}."
    if ending == "efficacy" and step.verdict:
        effective = np.flatnonzero(step.verdict.rejected[0] & look.available)
        follows = _ENDINGS[ending].format(
            listed([protocol.arms[arm].name for arm in effective]), verb=_verb(protocol)
        )
    elif ending and (why := policy.why_it_ends(step.decision, ending)):
        follows = f"enrolment ends because {why}"
    elif ending:
        follows = _ENDINGS[ending].format(listed(left))
    elif len(left) == 1:
        follows = f"later participants get {left[0]}, the only arm left"
    else:
        follows = f"{len(left)} arms remain"
    follows = follows.replace("enrolment ends", f"{_what_ends(protocol)} ends", 1)
    if not ending and (does := policy.headline(step.decision)):
        return f"{heading} {does}."
    return f"{heading} {_changes('closes', closed, 'drops', dropped)}; {follows}."


def _changes(close: str, closed: list[str], drop: str, dropped: list[str]) -> str:
    return (
        f"{close} {listed(closed)} for efficacy and " * bool(closed) + f"{drop} {listed(dropped) or 'no arm'}"
    )


def _verb(protocol: Protocol) -> str:
    return "matched, within the margin," if protocol.analysis.margin else "beaten"


def _final_finding(protocol: Protocol, shown: list[str]) -> str:
    verb = f"was {protocol.analysis.claim}" if protocol.analysis.margin else "beat"
    return f"that {listed(shown) or 'no arm'} {verb} the control on {protocol.outcome.name}"


def _what_ends(protocol: Protocol) -> str:
    return "the trial" if protocol.schedule.by_events else "enrolment"


def heading_of(protocol: Protocol, number: int, arms: list[Json]) -> str:
    """`arms` are as a look's report has them."""
    key, noun = ("events", "event") if "events" in arms[0] else ("n", "outcome")
    count = sum(arm[key] for arm in arms)
    noun = f"early {noun}" if protocol.early_outcome else noun
    return f"Look {number}, on {count:,} {noun}{'' if count == 1 else 's'},"


def what_was_proposed(protocol: Protocol, number: int, report: Json, state: Json, ending: str | None) -> str:
    """Completes "The rule proposed …", for a recorded look that needed the committee's approval."""
    arms = list(zip(protocol.arms, state["dropped_at"], report["arms"], strict=True))
    closed = [arm.name for arm, _, found in arms if found.get("closed_for_efficacy")]
    dropped = [arm.name for arm, at, _ in arms if at == number and arm.name not in closed]
    drops = _changes("to close", closed, "to drop", dropped)
    if not ending:
        return f"{drops}, and to go on{'' if protocol.schedule.by_events else ' enrolling'}"
    shown = [arm.name for arm, _, found in arms if found.get("against_control", {}).get("rejected")]
    if ending == "final" and protocol.control:
        return f"to end the trial at its final look, which shows {_final_finding(protocol, shown)}"
    if why := own_ending(report, ending):
        return f"{drops}, and to end enrolment because {why}"
    named = shown if ending == "efficacy" else [arm.name for arm, at, _ in arms if not at]
    why = _PROPOSED_ENDINGS[ending].format(listed(named), verb=_verb(protocol))
    return f"{drops}, and to end {_what_ends(protocol)} because {why}"


def own_ending(report: Json, ending: str | None) -> str | None:
    """The clause that `Policy.why_it_ends` gave a recorded look."""
    why: str | None = report.get("model", {}).get("endings", {}).get(ending, {}).get("explanation")
    return why


def arm_as_proposed(name: str, explanation: str, verb: str) -> str:
    """A recorded sentence of `_explain_arm`'s, with the same evidence, as what the rule `verb` to do."""
    for fate, action in (
        ("is dropped", "drop"),
        ("is closed", "close"),
        ("stays open", "keep"),
        ("stays suspended", "keep"),
    ):
        if explanation.startswith(opening := f"{name} {fate}"):
            return f"The rule {verb} to {action} {name}{explanation.removeprefix(opening)}"
    return explanation
