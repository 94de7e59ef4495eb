"""A number of episodes, such as serious adverse events. It is summarised by arm, and decides nothing."""

from dataclasses import dataclass

import numpy as np
from scipy.special import pdtrik

from armwise.methods.numerics.arrays import Floats, Integers
from armwise.methods.outcomes.interface import OutcomeKind
from armwise.methods.outcomes.model import OutcomeModel
from armwise.protocol.outcome import Observation

_MOST = 1_000_000


@dataclass(frozen=True)
class EpisodeCount(OutcomeKind):
    can_decide = False

    def value_problem(self, value: float) -> str | None:
        return (
            None if 0 <= value <= _MOST and value % 1 == 0 else f"Must be a whole number from 0 to {_MOST:,}."
        )

    def written(self, value: float) -> int:
        return int(value)

    def follows_on(self, earlier: Observation, later: Observation) -> bool:
        return later.value > earlier.value

    @property
    def events_come_early(self) -> bool:
        return self.follow_up_days > self.window_days

    def values_at(self, model: OutcomeModel, luck: Floats, arm: Integers, progress: Floats) -> Floats:
        """Poisson counts, for a practice trial."""
        return np.asarray(np.ceil(pdtrik(luck, np.array(model.truth)[arm])).clip(0))

    def must_wait(self, value: float) -> str | None:
        """The count so far can be recorded on any day. That there were none is known only at the end."""
        return None if value else "A count of 0"
