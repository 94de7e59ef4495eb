"""Where a rehearsal's outcomes come from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Protocol as Interface

from armwise.errors import Unreadable
from armwise.features.imports.files.columns import folded, quoted
from armwise.features.imports.people import People
from armwise.protocol import Protocol
from armwise.protocol.fields import suggestion

ARM_COLUMN = "arm"


class OutcomeSource(Interface):
    @property
    def means(self) -> Sequence[float]:
        """Each arm's true mean, in the protocol's order."""

    def outcome(self, arm: int, chance: Random) -> float: ...


@dataclass(frozen=True)
class Rates:
    """A binary outcome with a known rate on each arm."""

    means: Sequence[float]

    def outcome(self, arm: int, chance: Random) -> float:
        return float(chance.random() < self.means[arm])


@dataclass(frozen=True)
class RealOutcomes:
    """Each outcome is that of a real participant on the same arm, drawn with replacement."""

    by_arm: Sequence[Sequence[float]]
    left_out: int  # rows with no outcome

    @property
    def size(self) -> int:
        return sum(map(len, self.by_arm))

    @property
    def means(self) -> Sequence[float]:
        return [fmean(values) for values in self.by_arm]

    def outcome(self, arm: int, chance: Random) -> float:
        return chance.choice(self.by_arm[arm])


def real_outcomes(protocol: Protocol, people: People, values: Mapping[int, float]) -> RealOutcomes:
    found = arms_and_outcomes(protocol, people, values).values()
    people.require_codes_used()
    # Sorted, so that the order of the rows does not change what a seed gives.
    by_arm = [sorted(value for arm, value in found if arm == own) for own in range(len(protocol.arms))]
    return RealOutcomes(by_arm, len(people.table.rows) - len(found))


def arms_and_outcomes(
    protocol: Protocol, people: People, values: Mapping[int, float]
) -> dict[int, tuple[int, float]]:
    """By row number, for the rows that have one of the `values`. Every arm has one at least."""
    arms = read_arms(protocol, people, ARM_COLUMN)
    faults = {row: fault for row, value in values.items() if (fault := protocol.outcome.value_problem(value))}
    people.problems = faults | people.problems
    people.refuse(values)
    if untried := set(range(len(protocol.arms))) - {arms[row] for row in values}:
        name = protocol.arms[min(untried)].name
        raise Unreadable(f"No row has an outcome for the arm {name!r}, so there is none to draw.")
    return {row: (arms[row], values[row]) for row in sorted(values)}


def read_arms(protocol: Protocol, people: People, name: str) -> dict[int, int]:
    """By row number. A row that names no arm is left out, and has a problem in `people`."""
    column, found = people.arms(name, protocol), {}
    indexes = {cell: _arm_index(protocol, cell, name) for cell in set(column.cells)}
    for row, cell in column.items():
        if isinstance(index := indexes[cell], str):
            people.problems.setdefault(row, index)
        else:
            found[row] = index
    return found


def _arm_index(protocol: Protocol, cell: str, column: str) -> int | str:
    """The arm with this id or name, or else what is wrong."""
    if not cell:
        return "It has an outcome but no arm."
    for form in (str.strip, folded):
        found = [i for i, arm in enumerate(protocol.arms) if form(cell) in (form(arm.id), form(arm.name))]
        if len(found) == 1:
            return found[0]
    advice = suggestion(cell, [arm.name for arm in protocol.arms])
    advice += f" If it is a code, give `codes` as {column}:{cell}=ARM." if cell.isdecimal() else ""
    return f"{quoted(cell)} is not an arm's id or name. {advice}"
