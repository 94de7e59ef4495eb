"""Shares, drops and endings by posterior chances. The posteriors pool all periods, so drift biases them."""

from dataclasses import dataclass, fields

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json, finite
from armwise.methods.numerics.best import chance_of_best
from armwise.methods.numerics.posteriors import Posteriors
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.bayesian import wording
from armwise.methods.policies.bayesian.beliefs import Pooled, beliefs_for
from armwise.methods.policies.bayesian.description import BayesianDescription
from armwise.methods.policies.bayesian.limits import within_limits
from armwise.methods.policies.bayesian.rules import Judge, Verdict, best_among
from armwise.methods.policies.bayesian.settings import versus_control
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.rules import Rules

_ENDINGS = {"superiority": "winner", "equivalence": "equivalence", "futility": "futility"}
_LEAST_CHANCE = 1e-6  # smaller ones are the quadrature's error, which a small exponent would magnify
_LAST = 10**6  # a calendar has no set number of looks, so its end takes the last threshold
_CREDIBLE = (0.025, 0.975)


@dataclass(frozen=True, kw_only=True)
class _Decision(Decision):
    verdict: Verdict
    judged: Flags  # by replicate


def _all_known(known: Flags, among: Flags) -> Flags:
    return np.asarray((known | ~among).all(axis=1))


class Bayesian(BayesianDescription, Policy[Pooled]):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        beliefs = beliefs_for(self.protocol)
        assert beliefs is not None
        self.beliefs = beliefs

    def summarise(self, cells: Cells) -> Pooled:
        return Pooled(cells)

    def decide(self, state: State, summary: Pooled, look: LookContext) -> Decision:
        settings = self.protocol.policy
        posteriors, known = self.beliefs.posteriors(summary.cells)
        judged = _all_known(known, state.remaining)
        verdict = Judge(self.beliefs, posteriors, state.remaining, judged, look.available).at(look.boundary)
        flags = {"known": known, "among": verdict.among}
        after = State(
            state.dropped_at + look.number * (state.remaining & ~verdict.remaining),
            arrays={**vars(posteriors), "best": verdict.best}
            | {name: each.astype(float) for name, each in flags.items()},
            shared={"exponent": settings.exponent_after(look.boundary)} if settings.exponents else {},
        )
        endings = {_ENDINGS[rule]: ends for rule, ends in verdict.endings.items()}
        if settings.on_winner == "continue":
            endings.pop("winner", None)
        # No one statistic stands for every rule, so the chances are among the findings.
        statistic = np.broadcast_to(np.nan, known.shape)
        return _Decision(after, statistic, np.inf, endings=endings, verdict=verdict, judged=judged)

    def preference(self, state: State, is_open: Flags) -> Floats | None:
        if "exponent" not in state.shared:
            return None
        arrays = state.arrays
        judged = _all_known(arrays["known"] > 0, is_open)[:, None]
        best = best_among(self._posteriors(state), is_open & judged, arrays["best"], arrays["among"] > 0)
        best = np.maximum(best, _LEAST_CHANCE)
        if (
            self.protocol.policy.own.get("control_share")
            and (control := self.protocol.control_index) is not None
        ):
            best[:, control] = _LEAST_CHANCE  # its share is set apart, and must not crowd out the others
        return np.asarray((best / best.max(axis=1, keepdims=True)) ** state.shared["exponent"])

    def shares(self, state: State, available: Flags) -> Floats:
        return within_limits(super().shares(state, available), state.remaining & available, self.protocol)

    def _at_the_end(self, summary: Pooled, remaining: Flags) -> Verdict:
        available = np.ones(self.arms, dtype=bool)  # a suspension concerns only those still to be enrolled
        posteriors, known = self.beliefs.posteriors(summary.cells)
        judge = Judge(self.beliefs, posteriors, remaining, _all_known(known, remaining), available)
        return judge.at(_LAST if self.protocol.schedule.by_date else len(self.protocol.boundaries))

    def wins_at_the_end(self, summary: Pooled, remaining: Flags) -> Flags:
        verdict = self._at_the_end(summary, remaining)
        alone = (verdict.remaining.sum(axis=1) == 1) & (self.protocol.control is None)
        return np.asarray(alone | verdict.endings.get("superiority", False))

    def closing_words(self, counted: Counted, remaining: Flags, full: bool) -> list[str]:
        summary, _ = self.read(counted)
        posteriors, known = self.beliefs.posteriors(summary.cells)
        if known.sum() < 2:
            return []
        said = [wording.chances_at_the_end(self.protocol, chance_of_best(posteriors, known)[0], known[0])]
        if full and remaining.sum() > 1:
            said += wording.verdict_at_the_end(self.protocol, self._at_the_end(summary, remaining[None]))
        return said

    def _posteriors(self, state: State) -> Posteriors:
        family = self.beliefs.family
        return family(*(state.arrays[part.name] for part in fields(family)))

    def reasons(self, summary: Pooled, decision: Decision, look: LookContext) -> list[str]:
        assert isinstance(decision, _Decision)
        if not decision.judged[0]:
            return [wording.TOO_FEW] * self.arms
        return [
            wording.on_arm(self.protocol, decision.verdict, arm, bool(available))
            for arm, available in enumerate(look.available)
        ]

    def why_it_ends(self, decision: Decision, ending: str) -> str | None:
        assert isinstance(decision, _Decision)
        for rule, reason in _ENDINGS.items():
            if reason == ending and reason in decision.endings and decision.endings[reason][0]:
                return wording.on_trial(self.protocol, decision.verdict, rule)
        return None

    def findings(self, summary: Pooled, before: State, decision: Decision) -> tuple[Json, list[Json]]:
        assert isinstance(decision, _Decision)
        verdict, arms = decision.verdict, self._describe(decision)
        whole = {rule: finite(each[0]) for rule, each in verdict.chances.items() if each.ndim == 1}
        endings = {
            reason: {"explanation": why}
            for reason in decision.endings
            if (why := self.why_it_ends(decision, reason))
        }
        model = {"arms": arms, "chances": whole, "thresholds": verdict.thresholds, "endings": endings}
        return model, self._alerts(verdict, arms)

    def _describe(self, decision: _Decision) -> list[Json]:
        verdict, posteriors = decision.verdict, self._posteriors(decision.state)
        points = posteriors.quantile(0.5), *map(posteriors.quantile, _CREDIBLE)
        median, *ends = (self.outcome.recorded(each[0], differences=False) for each in points)
        arms = []
        for arm, id in enumerate(self.protocol.arm_ids):
            known, best = decision.state.arrays["known"][0, arm], verdict.first_best[0, arm]
            chances = {rule: finite(each[0, arm]) for rule, each in verdict.chances.items() if each.ndim == 2}
            arms.append(
                {
                    "id": id,
                    "median": finite(median[arm]) if known else None,
                    "credible_interval": [finite(end) for end in sorted(end[arm] for end in ends)]
                    if known
                    else None,
                    "chance_of_best": float(best) if verdict.compared[0, arm] else None,
                    "chances": chances,
                }
            )
        return arms

    def _alerts(self, verdict: Verdict, arms: list[Json]) -> list[Json]:
        control, level = self.protocol.control_index, verdict.thresholds.get("inferiority")
        if control is None or level is None or versus_control(self.protocol.policy):
            return []
        if (chance := arms[control]["chance_of_best"]) is None or chance >= level:
            return []
        said = (
            f"{self.protocol.arms[control].name} stays because it is the control, although its chance of "
            f"being best is {wording.percent(chance)}, below the inferiority threshold."
        )
        return [{"code": "control_trails", "explanation": said}]
