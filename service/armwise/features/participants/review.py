"""Comparing reported outcomes with the stored ones, alike for one entry, a file and a pull from REDCap."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from armwise.runtime.context import TrialTransaction
from armwise.trial import events
from armwise.trial.facts import PENDING, RECORDED, OutcomeVersion, Said


class Report(NamedTuple):
    """What someone says of one participant's outcome. With neither value nor status, it is not known yet."""

    participant: str
    value: float | None = None
    status: str | None = None

    @property
    def said(self) -> Said:
        return Said(self.status or RECORDED, self.value)


@dataclass
class Review:
    """How a set of reports differs from what is stored, by sequence."""

    outcome_changes: int  # the trial's count when this was worked out
    changes: dict[int, Said] = field(default_factory=dict)
    corrected: set[int] = field(default_factory=set)
    # Of a list of reports, by index: the outcomes that they correct, and those that a withdrawal sets aside.
    replaced: dict[int, OutcomeVersion] = field(default_factory=dict)
    kept_withdrawn: list[int] = field(default_factory=list)

    def note(self, sequence: int, said: Said, stored: OutcomeVersion | None) -> None:
        """For a report that `differs`. Changing an outcome that was not pending is a correction."""
        self.changes[sequence] = said
        if stored and stored.status != PENDING:
            self.corrected.add(sequence)


R = TypeVar("R", bound=Review)


def differs(said: Said, stored: OutcomeVersion | None) -> bool:
    return said != (stored.said if stored else Said(PENDING))


def fresh(review: R, transaction: TrialTransaction, again: Callable[[], R]) -> R:
    """A long review is made before the lock is taken, and again under it only if outcomes have changed."""
    return review if review.outcome_changes == transaction.trial.outcome_changes else again()


def store_outcomes(
    transaction: TrialTransaction,
    changes: Mapping[int, Said],
    corrected: Collection[int],
    reason: str | None,
    approval: str | None = None,
) -> Sequence[OutcomeVersion]:
    """One ledger entry, if there is anything to record."""
    return transaction.apply(events.OutcomesRecorded(changes, corrected, reason, approval)) if changes else []
