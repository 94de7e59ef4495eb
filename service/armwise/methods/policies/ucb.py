"""Batched UCB: each batch goes where the index, mean + c·√(ln t / N), would send it. No arm is dropped."""

import math

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json, proportions
from armwise.methods.outcomes.cells import Cells, Totals
from armwise.methods.policies.hoeffding import hoeffding_constant
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.versions import Method
from armwise.protocol import PolicySettings, Protocol

_HALVINGS = 36
_STEPS_TO_FILL_A_BATCH = 10  # for each arm


class UpperConfidenceBound(Policy[Totals]):
    textbook_name = "The ucb policy"

    @classmethod
    def has_textbook_constant(cls, settings: PolicySettings) -> bool:
        return True

    @classmethod
    def without_rule(cls, settings: PolicySettings) -> str:
        return "ucb drops no arm, so it has no risk to calibrate. Remove this."

    @classmethod
    def smallest_batch(cls, protocol: Protocol) -> int:
        return 1

    @classmethod
    def warnings(cls, protocol: Protocol) -> list[str]:
        return []

    @classmethod
    def how_it_decides(cls, protocol: Protocol) -> list[str]:
        return ["No arm is dropped. Participants go mostly to the arms that could plausibly be best."]

    @classmethod
    def steps_in_a_batch(cls, protocol: Protocol) -> int:
        return len(protocol.arms) * _STEPS_TO_FILL_A_BATCH

    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        return {"constant": hoeffding_constant(protocol)}

    def summarise(self, cells: Cells) -> Totals:
        return Totals.of(cells)

    def decide(self, state: State, summary: Totals, look: LookContext) -> Decision:
        """The statistic is how far an arm's index is below the highest."""
        batch = self._next_batch(look)
        width_multiplier = self.constants["constant"] * math.sqrt(math.log(max(look.outcomes + batch, 2)))
        rivals = look.available if look.ucb_counts_dropped_arms else state.remaining & look.available
        known = (summary.n > 0) & rivals
        behind = _behind_the_best(summary.mean, known) / width_multiplier
        index = np.where(known, 1 / np.sqrt(np.maximum(summary.n, 1)) - behind, np.nan)
        shortfall = np.fmax.reduce(index, axis=1, keepdims=True) - index
        after = State(
            state.dropped_at,
            arrays={"mean": summary.mean, "n": summary.n},
            shared={"batch": batch, "width_multiplier": width_multiplier},
        )
        if look.ucb_counts_dropped_arms:
            after = State(state.dropped_at, self.preference(after, rivals))
        return Decision(after, width_multiplier * shortfall, math.inf)

    def preference(self, state: State, is_open: Flags) -> Floats | None:
        if not state.arrays:
            return state.preference
        n = state.arrays["n"]
        behind = _behind_the_best(state.arrays["mean"], (n > 0) & is_open) / state.shared["width_multiplier"]
        return fill_batch(np.where(is_open, behind, np.inf), n, state.shared["batch"])

    def _next_batch(self, look: LookContext) -> int:
        """A calendar's batches have no set size, so the average so far stands in."""
        boundaries = self.protocol.boundaries
        if self.protocol.schedule.by_date:
            return max(min(look.enrolled // look.boundary, boundaries[-1] - look.enrolled), 1)
        following = min(look.boundary, len(boundaries) - 1)
        return boundaries[following] - (boundaries[following - 1] if following else 0)

    def reasons(self, summary: Totals, decision: Decision, look: LookContext) -> list[str]:
        shares = self.shares(decision.state, look.available)[0]
        return list(map(_reason, decision.statistic[0], shares))


def _behind_the_best(mean: Floats, known: Flags) -> Floats:
    """An arm without outcomes counts as level with the best."""
    best = np.where(known, mean, -np.inf).max(axis=1, keepdims=True)
    return np.where(known, best - mean, 0)


def fill_batch(behind: Floats, n: Floats, batch: int) -> Floats:
    """Each arm's part of a batch whose places go one by one to the highest 1/√n − behind. Ties are split.

    The places taken are those whose index is above some level, so bisection on the level finds them all.
    It is written out because the count is a step function, solved for every replicate at once.
    """
    if batch == 1:
        index = 1 / np.sqrt(n + 1e-200) - behind
        return proportions(((index == index.max(axis=1, keepdims=True)) & (behind < np.inf)).astype(float))

    def places_above(level: Floats) -> Floats:
        places: Floats = np.clip(np.ceil(1 / (level + behind) ** 2) - n, 0, batch)
        return places

    low = 0.5 / np.sqrt(n.max(axis=1, keepdims=True) + batch)
    step = 2 - low
    for _ in range(_HALVINGS):
        step = step / 2
        low += step * (places_above(low + step).sum(axis=1, keepdims=True) >= batch)
    certain = places_above(low + step)
    left_over = np.maximum(batch - certain.sum(axis=1, keepdims=True), 0)
    return proportions(certain + left_over * proportions(places_above(low) - certain))


def _reason(shortfall: float, share: float) -> str:
    if not share:
        return "it gets none of the next batch"
    gets = f"it gets {share:.1%} of the next batch"
    if math.isnan(shortfall):
        return f"it has no outcome yet, and {gets}"
    rank = f"{shortfall:.3g} below the highest" if shortfall > 0 else "the highest"
    return f"its upper confidence bound is {rank}, and {gets}"
