"""The time-to-event kind of outcome."""

from dataclasses import dataclass

from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats, Integers
from armwise.methods.outcomes.model import OutcomeModel
from armwise.methods.outcomes.survival.values import EventTimes
from armwise.methods.outcomes.survival.wording import HazardWording
from armwise.methods.outcomes.wording import Wording


@dataclass(frozen=True)
class TimeToEvent(EventTimes):
    @property
    def wording(self) -> Wording:
        return HazardWording(self)

    def draw_values(self, random: Generator, model: OutcomeModel, means: Floats, arm: Integers) -> Floats:
        raise NotImplementedError
