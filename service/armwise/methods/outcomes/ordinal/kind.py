"""The ordinal kind of outcome."""

from dataclasses import dataclass

from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats, Integers
from armwise.methods.outcomes.model import OutcomeModel
from armwise.methods.outcomes.ordinal.values import Levels
from armwise.methods.outcomes.ordinal.wording import OddsWording
from armwise.methods.outcomes.wording import Wording


@dataclass(frozen=True)
class Ordinal(Levels):
    @property
    def wording(self) -> Wording:
        return OddsWording(self)

    def draw_values(self, random: Generator, model: OutcomeModel, means: Floats, arm: Integers) -> Floats:
        raise NotImplementedError
