"""Real participants with their covariates, and what each arm would have done for each of them."""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

import numpy as np

from armwise.errors import Invalid, Unreadable
from armwise.features.imports.files.columns import quoted
from armwise.features.imports.people import People, row_of
from armwise.features.imports.row_choice import filled_rows
from armwise.methods.numerics.arrays import Floats
from armwise.methods.policies.covariates.encoding import encode, freeze_encoding
from armwise.protocol import Protocol
from armwise.rehearsal.neighbours import outcomes_by_row
from armwise.rehearsal.population import arms_and_outcomes, read_arms

Covariates = dict[str, Any]


@dataclass(frozen=True)
class Cases:
    """Rows are sorted, so that their order in the file does not change what a seed gives."""

    covariates: Sequence[Covariates]
    outcomes: Sequence[Floats]  # for each arm, by row: the values that the row's outcome is drawn from
    left_out: int  # rows with no outcome
    chances: bool = False  # whether the values are the chances of a 1

    @property
    def size(self) -> int:
        return len(self.covariates)

    @property
    def means_by_row(self) -> Floats:
        return np.stack([values.mean(axis=1) for values in self.outcomes], axis=1)

    @property
    def means(self) -> Sequence[float]:
        return list(self.means_by_row.mean(axis=0).tolist())

    @property
    def sds(self) -> list[float]:
        """By arm: of an outcome about its row's mean."""
        return [math.sqrt(values.var(axis=1).mean()) for values in self.outcomes]

    def shuffled(self, count: int, chance: Random) -> list[int]:
        """Every row is used once before any is used again."""

        def rounds() -> Iterator[int]:
            while True:
                yield from chance.sample(range(len(self.covariates)), len(self.covariates))

        return list(islice(rounds(), count))

    def outcome(self, arm: int, chance: Random, row: int | None = None) -> float:
        """Of the given row, or of any."""
        values = self.outcomes[arm][chance.randrange(self.size) if row is None else row]
        value = float(values[chance.randrange(len(values))])
        return float(chance.random() < value) if self.chances else value


def cases_with_a_correct_arm(protocol: Protocol, people: People, column: str) -> Cases:
    """The outcome is 1 on the row's own arm, and 0 on any other."""
    if not protocol.outcome.answered_yes_or_no or protocol.outcome.better != "higher":
        raise Invalid(
            {"outcome": ["With a correct arm the outcome must be binary, and higher must be better."]}
        )
    found, correct = read_arms(protocol, people, column), people.arms(column, protocol)
    covariates = read_covariates(protocol, people, found.keys() | filled_rows([correct]))
    if not found:
        raise Unreadable(f"No row names an arm in the column {quoted(correct.name)}.")
    rows = sorted(found, key=lambda row: (repr(covariates[row]), found[row]))
    arms = np.array([found[row] for row in rows])
    outcomes = [(arms == arm).astype(float)[:, None] for arm in range(len(protocol.arms))]
    return Cases([covariates[row] for row in rows], outcomes, len(correct.rows) - len(rows))


def cases_from_a_trial(protocol: Protocol, people: People, outcomes: Mapping[int, float]) -> Cases:
    """A row's outcome on an arm comes from the real participants on it whose covariates are near."""
    found = arms_and_outcomes(protocol, people, outcomes)
    covariates = read_covariates(protocol, people, found)
    rows = sorted(found, key=lambda row: (repr(covariates[row]), found[row]))
    listed, (arms, values) = [covariates[row] for row in rows], np.array([found[row] for row in rows]).T
    contexts = encode(freeze_encoding(protocol.covariates), listed)
    drawn = outcomes_by_row(protocol.outcome, contexts, arms.astype(np.int64), values)
    return Cases(listed, drawn, len(covariates) - len(rows), chances=protocol.outcome.answered_yes_or_no)


def read_covariates(protocol: Protocol, people: People, used: Container[int]) -> dict[int, Covariates]:
    """By row number, from the columns named after them. A problem in a row that is `used` is refused."""
    columns, rows = dict(sorted(people.covariates(protocol).items())), people.table.numbers
    people.require_codes_used()
    for name, values in columns.items():
        faults = {value: protocol.covariates[name].fault(value) for value in set(values)}
        for row, value in zip(rows, values, strict=True):
            if faults[value]:
                people.problems.setdefault(row, f"{name}: {faults[value]}")
    people.refuse(used)
    return {row: row_of(columns, place) for place, row in enumerate(rows)}
