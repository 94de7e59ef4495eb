"""Entries about a restore from a backup, and the lost assignments that were entered after it."""

from collections.abc import Sequence
from datetime import datetime

from armwise.ledger import records
from armwise.ledger.agreement import require
from armwise.ledger.chain import Opened
from armwise.ledger.checks.interventions import reason_in
from armwise.ledger.checks.participants import as_recorded, redrawn
from armwise.ledger.entry import Public
from armwise.ledger.history import History
from armwise.methods.numerics.arrays import Json
from armwise.methods.randomisers.draws import commitment
from armwise.trial import events
from armwise.trial.allocation import Allocator
from armwise.trial.facts import Assignment, Fact
from armwise.trial.recovery import REDRAWN, Original, follow_up_start


def restored(history: History, entry: Opened) -> None:
    assert history.previous is not None
    committed = entry.record.details["secret_commitment"]
    history.apply(entry, events.Restored(history.previous.at, committed), "The restore is misreported.")
    _require_committed_to(history, committed)


def key_replaced(history: History, entry: Opened) -> None:
    history.apply(entry, event := events.KeyReplaced(**entry.record.details))
    _require_committed_to(history, event.secret_commitment)


def _require_committed_to(history: History, committed: str | None) -> None:
    if history.secrets and committed:
        require(
            committed == commitment(history.secrets_so_far[-1]),
            "The later secret is not the one committed to here.",
        )


def resumed(history: History, entry: Opened) -> None:
    history.apply(entry, events.ResumedAfterRestore(reason_in(entry)))


def original_in(row: Json) -> Original:
    said = row["original"]
    return Original(**said | {"assigned_at": datetime.fromisoformat(said["assigned_at"])})


def way_entered(entry: Public, sequence: int) -> str | None:
    """Of an assignment in this entry. None if it was never lost."""
    rows = entry.details["participants"] if entry.action == records.LOST_ENTERED else ()
    return next((original_in(row).way for row in rows if row["sequence"] == sequence), None)


def lost_entered(history: History, entry: Opened) -> Sequence[Fact]:
    originals = [*map(original_in, entry.record.details["participants"])]
    require(originals, "It enters nobody.")
    allocator = history.allocator()
    assignments = [_entered(history, allocator, entry, index, each) for index, each in enumerate(originals)]
    history.not_redrawn += sum(each.way != REDRAWN for each in originals)
    event = events.LostEntered(assignments, originals, entry.record.details["source"])
    return history.apply(entry, event, "A lost assignment is not the one that the earlier secret gives.")


def _entered(
    history: History, allocator: Allocator | None, entry: Opened, index: int, original: Original
) -> Assignment:
    who, assignment = as_recorded(history, entry, index)
    require(original.assigned_at <= entry.at, "A lost assignment is dated after it was entered.")
    sequence = assignment.sequence
    previous = history.followed_from(sequence - 1) if sequence > 1 else None
    assignment = assignment._replace(assigned_at=follow_up_start(original.assigned_at, previous))
    if original.way == REDRAWN:
        require(original.sequence and original.secret is not None, "It does not say which draw it repeats.")
        as_it_was = assignment._replace(sequence=original.sequence or 0)
        secrets = history.secrets[: (original.secret or 0) + 1]
        (again,) = redrawn(allocator, entry, secrets, [who], [as_it_was], first_row=index)
        assignment = again._replace(sequence=sequence)
    history.enrolled.add(assignment)
    return assignment
