"""What a look found, in figures and in plain sentences. All prose is under keys named `explanation`."""

import math

import numpy as np

from armwise.methods.analysis.stopping import Verdict
from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.hoeffding import hoeffding_interval
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.interface import Decision, LookContext
from armwise.methods.rules import Json
from armwise.methods.step import LookResult
from armwise.protocol import Protocol

_ENDINGS = {
    "winner": "enrolment ends because only {} is left",
    "control_alone": "enrolment ends because only the control, {}, is left",
    "efficacy": "enrolment ends because the control has been beaten by {}",
}


def report_look(
    protocol: Protocol,
    counted: Counted,
    moment: LookContext,
    step: LookResult,
    reasons: list[str],
    ending: str | None,
) -> Json:
    arms, decision, verdict = _describe_outcomes(protocol, counted), step.decision, step.verdict
    bounds = np.broadcast_to(decision.bound, decision.statistic.shape)[0]
    alerts = []
    for index, arm in enumerate(arms):
        dropped_at = int(decision.state.dropped_at[0, index])
        judged = dropped_at in (0, moment.number)
        arm["statistic"] = finite(decision.statistic[0, index]) if judged else None
        arm["bound"] = finite(bounds[index]) if judged else None
        arm["dropped"] = dropped_at > 0
        reason = reasons[index]
        if verdict and judged and index != protocol.control_index:
            arm["against_control"] = _against_control(verdict, index)
            if verdict.futile[0, index]:
                reason = _futility(verdict, index)
        arm["explanation"] = _explain_arm(protocol, index, moment, decision, reason)
        if index == protocol.control_index and decision.beyond_bound[0, index]:
            alerts.append({"code": "control_trails", "explanation": arm["explanation"]})
    report: Json = {
        "explanation": _explain_look(protocol, moment, step, ending),
        "alerts": alerts,
        "arms": arms,
    }
    if verdict:
        report["stopping"] = {
            "information": verdict.information,
            "efficacy_bound": finite(verdict.efficacy_bound),
            "futility_bound": verdict.futility_bound,
        }
    return report


def _against_control(verdict: Verdict, arm: int) -> Json:
    return {
        "statistic": finite(verdict.statistic[0, arm]),
        "rejected": bool(verdict.rejected[0, arm]),
        "futile": bool(verdict.futile[0, arm]),
    }


def _futility(verdict: Verdict, arm: int) -> str:
    z, bound = verdict.statistic[0, arm], verdict.futility_bound
    return f"its z against the control, {z:.2f}, is below the futility bound of {bound:.2f}"


def _describe_outcomes(protocol: Protocol, counted: Counted) -> list[Json]:
    outcome, count = protocol.outcome, len(protocol.arms)
    sizes = np.bincount(counted.arm, minlength=count).tolist()

    def means(values: Floats) -> list[float]:
        if outcome.binary:
            return list((np.bincount(counted.arm, values, count) / np.maximum(sizes, 1)).tolist())
        return list(Cells.of(values, counted.arm, (1, count)).mean[0].tolist())

    arms: list[Json] = []
    for arm_id, n, mean in zip(protocol.arm_ids, sizes, means(counted.value), strict=True):
        interval = None
        if n and outcome.limits:
            interval = list(hoeffding_interval(mean, n, outcome.limits, protocol.policy.risk))
        arms.append({"id": arm_id, "n": n, "mean": mean if n else None, "interval": interval})
    if outcome.scale == "log":
        for arm, mean in zip(arms, means(np.log(counted.value)), strict=True):
            arm["geometric_mean"] = math.exp(mean) if arm["n"] else None
    return arms


def _explain_arm(protocol: Protocol, index: int, moment: LookContext, decision: Decision, reason: str) -> str:
    name, dropped_at = protocol.arms[index].name, decision.state.dropped_at[0, index]
    if dropped_at == moment.number:
        return f"{name} is dropped: {reason}."
    if dropped_at:
        return f"{name} was dropped at look {dropped_at}."
    stays = f"{name} stays {'open' if moment.available[index] else 'suspended'}"
    if not decision.beyond_bound[0, index]:
        return f"{stays}: {reason}."
    why = "it is the control" if index == protocol.control_index else "every open arm trails, and it least"
    return f"{stays} because {why}, although {reason}."


def _explain_look(protocol: Protocol, moment: LookContext, step: LookResult, ending: str | None) -> str:
    fates = list(zip(protocol.arms, step.decision.state.dropped_at[0], strict=True))
    dropped = [arm.name for arm, at in fates if at == moment.number]
    left = [arm.name for arm, at in fates if not at]
    if ending == "efficacy" and step.verdict:
        effective = np.flatnonzero(step.verdict.rejected[0] & moment.available)
        follows = _ENDINGS[ending].format(_listed([protocol.arms[arm].name for arm in effective]))
    elif ending:
        follows = _ENDINGS[ending].format(_listed(left))
    elif len(left) == 1:
        follows = f"later participants get {left[0]}, the only arm left"
    else:
        follows = f"{len(left)} arms remain"
    outcomes = f"{moment.outcomes:,} outcome{'' if moment.outcomes == 1 else 's'}"
    if protocol.policy.by_covariates and not ending:
        kept = step.decision.switched is not None and not step.decision.switched[0]
        does = "keeps the" if kept else "freezes a new"
        return f"Look {moment.number}, on {outcomes}, {does} rule from covariates to shares."
    return f"Look {moment.number}, on {outcomes}, drops {_listed(dropped) or 'no arm'}; {follows}."


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def finite(number: float) -> float | None:
    return float(number) + 0.0 if math.isfinite(number) else None
