"""What a simulation takes to be true of the outcomes."""

from dataclasses import dataclass, field

from armwise.methods.numerics.arrays import Floats


@dataclass(frozen=True)
class OutcomeModel:
    """Means and spreads are by arm, in the outcome's recorded units."""

    truth: tuple[float, ...] = ()  # the means for the first participant
    sd: tuple[float, ...] = ()
    distribution: str | None = None
    drift: float = 0  # added to every mean, linearly, by the last participant
    data: tuple[Floats, ...] = field(default=(), compare=False, repr=False)  # real outcomes to resample
    levels: tuple[float, ...] = ()  # an ordinal outcome's chances, where the odds ratio is 1
    # Of a time to event.
    shape: float | None = None  # Weibull's
    delay_days: float | None = None  # until which every arm has the hazard of the `reference`
    reference: int = 0
    data_days: tuple[Floats, ...] = field(default=(), compare=False, repr=False)
