"""Where a rehearsal's outcomes come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Protocol as Interface

from armwise.errors import Unreadable
from armwise.features.imports.files.columns import folded, quoted, refuse_rows
from armwise.features.imports.files.tables import Table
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


def real_outcomes(
    protocol: Protocol, table: Table, outcome_column: str, decimal_mark: str | None = None
) -> RealOutcomes:
    found = arms_and_outcomes(protocol, table, outcome_column, decimal_mark).values()
    # Sorted, so that the order of the rows does not change what a seed gives.
    by_arm = [sorted(value for arm, value in found if arm == own) for own in range(len(protocol.arms))]
    return RealOutcomes(by_arm, len(table.rows) - len(found))


def arms_and_outcomes(
    protocol: Protocol, table: Table, outcome_column: str, decimal_mark: str | None
) -> dict[int, tuple[int, float]]:
    """By row number, for the rows that have an outcome. Every arm has one at least."""
    arms, column = table.column(ARM_COLUMN), table.column(outcome_column)
    values, problems = protocol.outcome.read_column(column, decimal_mark)
    indexes, found = {cell: arm_index(protocol, cell) for cell in set(arms.cells)}, {}
    for row, cell, value in zip(arms.rows, arms.cells, values, strict=True):
        if value is None:
            continue
        if isinstance(index := indexes[cell], str):
            problems[row] = index
        elif problem := protocol.outcome.value_problem(value):
            problems[row] = problem
        else:
            found[row] = index, value
    refuse_rows(problems)
    if untried := set(range(len(protocol.arms))) - {arm for arm, _ in found.values()}:
        name = protocol.arms[min(untried)].name
        raise Unreadable(f"No row has an outcome for the arm {name!r}, so there is none to draw.")
    return found


def arm_index(protocol: Protocol, cell: str) -> int | str:
    """The arm with this id or name, or else what is wrong."""
    if not cell:
        return "It has an outcome but no arm."
    for form in (str.strip, folded):
        found = [i for i, arm in enumerate(protocol.arms) if form(cell) in (form(arm.id), form(arm.name))]
        if len(found) == 1:
            return found[0]
    return f"{quoted(cell)} is not an arm's id or name. {suggestion(cell, [a.name for a in protocol.arms])}"
