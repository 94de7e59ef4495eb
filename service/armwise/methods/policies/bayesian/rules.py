"""What a look's posteriors decide: inferiority first, then superiority, equivalence and futility."""

from dataclasses import dataclass, field

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.numerics.best import chance_of_all_within, chance_of_best, chance_of_leading_by
from armwise.methods.numerics.posteriors import Posteriors
from armwise.methods.policies.bayesian.beliefs import Beliefs
from armwise.methods.policies.bayesian.settings import threshold, versus_control


@dataclass
class Verdict:
    """Arrays are by replicate and arm, or by replicate for a rule about the whole trial."""

    remaining: Flags
    compared: Flags  # the arms that were open before the look
    first_best: Floats  # the chance of being best of them
    best: Floats  # and of those `among`
    among: Flags
    thresholds: dict[str, float] = field(default_factory=dict)  # of the rules that this look has
    chances: dict[str, Floats] = field(default_factory=dict)  # by rule: what met its threshold, or did not
    drops: dict[str, Flags] = field(default_factory=dict)  # by rule
    endings: dict[str, Flags] = field(default_factory=dict)  # by rule
    winner: Flags | None = None


class Judge:
    """One look. A suspended arm is not judged, and cannot have another dropped for being better.

    It may come back, though, so it counts in every rule that would end enrolment.
    """

    def __init__(
        self, beliefs: Beliefs, posteriors: Posteriors, remaining: Flags, judged: Flags, available: Flags
    ) -> None:
        """`judged` is by replicate: whether every arm that remains has a posterior."""
        self.beliefs, self.posteriors, self.available = beliefs, posteriors, available
        self.settings, self.control = beliefs.protocol.policy, beliefs.protocol.control_index
        self.going_on = judged & (remaining.sum(axis=1) > 1)
        self.droppable = available & (np.arange(len(available)) != self.control)
        among = remaining & available & judged[:, None]
        best = chance_of_best(posteriors, among)
        self.verdict = Verdict(remaining, among, best, best, among)

    def at(self, boundary: int) -> Verdict:
        rules = {
            "inferiority": self._inferiority,
            "superiority": self._superiority,
            "equivalence": self._equivalence,
            "futility": self._futility,
        }
        for name, apply in rules.items():
            if (level := threshold(self.settings, name, boundary)) is not None:
                self.verdict.thresholds[name] = level
                apply(level)
                self.going_on &= self.verdict.remaining.sum(axis=1) > 1
        return self.verdict

    @property
    def _in_play(self) -> Flags:
        return np.asarray(self.verdict.remaining & self.going_on[:, None])

    def _inferiority(self, level: float) -> None:
        chance = self._beats_control(0) if versus_control(self.settings) else self.verdict.best
        self._drop("inferiority", chance, chance < level)

    def _superiority(self, level: float) -> None:
        verdict = self.verdict
        if versus_control(self.settings):
            chance = verdict.chances.get("inferiority")
            chance = self._beats_control(0) if chance is None else chance
        elif self.available.all():
            chance = self._best_now()
        else:
            chance = chance_of_best(self.posteriors, self._in_play)
        passes = self._in_play & self.available & (chance > level)
        if versus_control(self.settings):
            # Several may be all but sure to beat the control. The likeliest to be best of them wins.
            merit = np.where(passes, chance_of_best(self.posteriors, passes), -1).round(9)
            passes &= merit.argmax(axis=1)[:, None] == np.arange(len(self.available))
        won = np.asarray(passes.any(axis=1))
        beaten = verdict.remaining & won[:, None] & ~passes & (np.arange(len(self.available)) != self.control)
        verdict.winner, verdict.drops["superiority"] = passes, beaten
        verdict.remaining = verdict.remaining & ~beaten
        self._end("superiority", chance, won)

    def _equivalence(self, level: float) -> None:
        difference = self.beliefs.difference("equivalence")
        if self.control is None:
            chance = chance_of_all_within(self.posteriors, self._in_play, difference)
            self._end("equivalence", chance, chance > level)
        else:
            chance = (self._beats_control(-difference) - self._beats_control(difference)).clip(0)
            self._drop("equivalence", chance, chance > level)

    def _futility(self, level: float) -> None:
        difference = self.beliefs.difference("futility")
        if self.control is None:
            chance = (1 - chance_of_leading_by(self.posteriors, self._in_play, difference).sum(axis=1)).clip(
                0
            )
            self._end("futility", chance, chance > level)
        else:
            chance = 1 - self._beats_control(difference)
            self._drop("futility", chance, chance > level)

    def _drop(self, rule: str, chance: Floats, meets: Flags) -> None:
        verdict, judged = self.verdict, self._in_play & self.droppable
        verdict.chances[rule], verdict.drops[rule] = np.where(judged, chance, np.nan), judged & meets
        verdict.remaining = verdict.remaining & ~verdict.drops[rule]

    def _end(self, rule: str, chance: Floats, meets: Flags) -> None:
        self.verdict.chances[rule] = np.where(self.going_on, chance.T, np.nan).T
        self.verdict.endings[rule] = self.going_on & meets
        self.going_on = self.going_on & ~meets

    def _best_now(self) -> Floats:
        """Among the open arms that this look has left."""
        verdict = self.verdict
        among = verdict.among & verdict.remaining
        verdict.best, verdict.among = best_among(self.posteriors, among, verdict.best, verdict.among), among
        return verdict.best

    def _beats_control(self, lead: float) -> Floats:
        in_play = self._in_play
        chances = np.full_like(in_play, np.nan, dtype=float)
        for arm in np.flatnonzero(self.droppable):
            pair = np.array([arm, self.control])
            chances[:, arm] = chance_of_leading_by(self.posteriors[:, pair], in_play[:, pair], lead)[:, 0]
        return np.where(in_play, chances, np.nan)


def best_among(posteriors: Posteriors, among: Flags, known: Floats, known_among: Flags) -> Floats:
    """The chance of being best, worked out again only where the arms are not those that it is `known` for."""
    if not (changed := (among != known_among).any(axis=1)).any():
        return known
    best = known.copy(order="K")
    best[changed] = chance_of_best(posteriors[changed], among[changed])
    return best
