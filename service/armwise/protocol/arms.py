"""A trial's arms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from marshmallow import validate

from armwise.protocol.fields import Count, Items, Label, Named, Number, Problems, Section, Text

MOST_FEATURES = 50


@dataclass(frozen=True)
class Arm:
    """One treatment of a protocol."""

    id: str
    name: str = ""
    features: tuple[float, ...] = ()
    dose: float | None = None
    factors: Mapping[str, str] = field(default_factory=dict, hash=False)
    ratio: int | None = None  # None for 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or self.id)

    def problems(self) -> Problems:
        return ()


class ArmSchema(Section):
    model = Arm

    id = Label(required=True)
    name = Text(200)
    features = Items(Number(), 1, MOST_FEATURES)
    dose = Number(validate=validate.Range(0))
    factors = Named(Label(), 20)
    ratio = Count(1, 20)


@dataclass(frozen=True)
class AddedArm:
    """One that an amendment added to a running trial."""

    arm: Arm
    alpha: float
    sample_size: int | None  # it closes once it has so many participants
    after: int  # the trial's participants by then
    # The trial's participants during whom it is expected to be open. They measure its information.
    span: int
    looks_before: int = 0
    entry: int = 0
    places: int = 0  # the trial's that were left for it, if it has a size of its own and they exceed its span


def unequal_ratios(ratios: Sequence[int]) -> str:
    """Such as "2:1:1", or nothing if the arms share equally."""
    return ":".join(map(str, ratios)) if len(set(ratios)) > 1 else ""


def description_problems(arms: Sequence[Arm]) -> Problems:
    """Every arm must be described in the same way. Paths start at the protocol."""
    first = arms[0]
    alike: dict[str, tuple[Callable[[Arm], object], str]] = {
        "features": (lambda arm: len(arm.features), "the same number of features"),
        "dose": (lambda arm: arm.dose is None, "a dose, with 0 for a placebo, or none"),
        "factors": (lambda arm: set(arm.factors), "a level of each factor"),
    }
    for name, (shape, advice) in alike.items():
        if other := next((arm for arm in arms if shape(arm) != shape(first)), None):
            yield "arms", f"{first.id!r} and {other.id!r} differ in `{name}`. Give every arm {advice}."
    if first.dose is not None and "dose" in first.factors:
        yield "arms", "A factor cannot be called 'dose' where arms have a `dose`. Rename it."
