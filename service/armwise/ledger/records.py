"""Every action that a ledger records, and the entries that change no state. `event_records` has the rest.

Whether an action has a part never depends on what the part holds, or its presence would give that away.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from armwise.ledger.entry import ARMS, RESULTS, Record
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.trial.follow_up import any_events_come_early

REGISTERED = "trial.registered"
EDITED = "trial.edited"
ACTIVATED = "trial.activated"
PLAN_PUBLISHED = "plan.published"
ENROLLED = "participants.enrolled"
REFUSED = "participants.refused"
REFUSAL_RELEASED = "refusal.released"
OUTCOMES_RECORDED = "outcomes.recorded"
LOOK_TAKEN = "look.taken"
RULE_KEPT = "rule.kept"
LOOK_OVERDUE = "look.overdue"
SHORT_DATA_APPROVED = "look.short_data_approved"
ENROLMENT_ENDED = "enrolment.ended"
LOOKS_ENDED = "looks.ended"
REOPENED = "trial.reopened"
DECIDED = "look.decided"
PROPOSED = "plan.proposed"
PROPOSAL_APPROVED = "proposal.approved"
PROPOSAL_REJECTED = "proposal.rejected"
AMENDED = "trial.amended"
PAUSED = "enrolment.paused"
RESUMED = "enrolment.resumed"
STOPPED = "enrolment.stopped"
SUSPENDED = "arm.suspended"
REINSTATED = "arm.reinstated"
INCIDENT = "participant.incident"
EMERGENCY_ALLOCATION = "participant.emergency_allocation"
UNBLINDED = "participant.unblinded"
READ = "unblinded_data.read"
EXPORTED = "ledger.exported"
LOCKED = "trial.locked"
UNLOCKED = "trial.unlocked"
CLOSED = "trial.closed"
RESTORED = "trial.restored"
KEY_REPLACED = "key.replaced"
REVIEW_TAKEN = "review.taken"
LOST_ENTERED = "participants.entered_after_restore"
RESUMED_AFTER_RESTORE = "enrolment.resumed_after_restore"
REDCAP_CONNECTED = "redcap.connected"
REDCAP_APPROVED = "redcap.approved"
REDCAP_DISCONNECTED = "redcap.disconnected"
PULLED = "redcap.pulled"
PULL_FAILED = "redcap.pull_failed"
WRITTEN_BACK = "redcap.written_back"
LOOK_HELD = "look.held"
CLOCK_CORRECTED = "clock.corrected"
KITS_LISTED = "kits.listed"
KITS_SENT = "kits.sent"
KITS_IN_DOUBT = "kits.in_doubt"
KITS_RECEIVED = "kits.received"
KITS_SET_ASIDE = "kits.set_aside"
KITS_RECALLED = "kits.recalled"
KITS_GIVEN = "kits.given"
CLOCK_MOVED = "practice.clock_moved"
TRUTH_ASSUMED = "practice.truth_assumed"
# These two are only in the service's own ledger.
CLOCK_CONFIRMED = "clock.confirmed"
SERVICE_RESTORED = "service.restored"

# Each of these entries is signed, and so becomes a checkpoint.
SIGNED = frozenset(
    {ACTIVATED, PLAN_PUBLISHED, EXPORTED, LOCKED, CLOSED, RESTORED, CLOCK_CORRECTED, KEY_REPLACED}
)
# A person who confirms who they are for a step signs its entry of these.
SIGNABLE = frozenset(
    {ACTIVATED, CLOSED, DECIDED, REOPENED, SHORT_DATA_APPROVED, PROPOSAL_APPROVED, PROPOSAL_REJECTED}
    | {REDCAP_APPROVED, LOCKED, UNLOCKED}
)
# Each of these says which edition of the rules bound it. See `machine.EDITION`.
REVISED_ACTIONS = frozenset({LOOK_TAKEN})
# Details that an entry of any action may have.
MARKS = frozenset({"edition", "clock_read", "signed"})
# The reads that show outcomes as they stand, and not as a look saw them.
_READS_OF_OUTCOMES = frozenset(
    {"analysis", "analysis pack", "export", "ledger", "participant", "participants", "review"}
    | {"comparison of outcomes"}
)
MAY_SHOW_OUTCOMES = (READ, EXPORTED, OUTCOMES_RECORDED)


def shows_outcomes(protocol: Protocol, action: str, details: Json) -> bool:
    """Whether this entry's actor could then see the outcomes so far beside their arms."""
    if action == READ:
        return details["what"] in _READS_OF_OUTCOMES
    if action == EXPORTED:
        return RESULTS not in details["withheld"]
    return action == OUTCOMES_RECORDED and not protocol.blinded


def time_text(time: datetime) -> str:
    return time.astimezone(UTC).isoformat().replace("+00:00", "Z")


def part_with_assignments(protocol: Protocol) -> str:
    """The ledger dates each outcome. Where that shows early events, arms beside them would be a result."""
    return RESULTS if any_events_come_early(protocol) else ARMS


def unblinded(sequence: int, reason: str) -> Record:
    return Record(UNBLINDED, {"participant": sequence}, personal={"reason": reason})


def review_taken(number: int, reason: str) -> Record:
    """Whoever calls a review has read the looks, so their reason may tell a result."""
    return Record(REVIEW_TAKEN, {"review": number}, results={"reason": reason})


def read(what: str, sequence: int | None) -> Record:
    return Record(READ, {"what": what, "participant": sequence})


def exported(withheld: Sequence[str]) -> Record:
    return Record(EXPORTED, {"withheld": list(withheld)})


def redcap_connected(settings: Json) -> Record:
    return Record(REDCAP_CONNECTED, {"settings": settings})


def redcap_ruled_on(action: str, version: int) -> Record:
    """A connection's version is the number of the entry that set it."""
    return Record(action, {"version": version})


def truth_assumed(assumed: Json) -> Record:
    """Of a practice trial's simulated participants."""
    return Record(TRUTH_ASSUMED, {"assumed": assumed})


def pulled(look: int | None) -> Record:
    return Record(PULLED, {"look": look})


def pull_failed(cause: str) -> Record:
    return Record(PULL_FAILED, {"cause": cause})


def written_back(sequences: Sequence[int]) -> Record:
    return Record(WRITTEN_BACK, {"participants": [{"sequence": sequence} for sequence in sequences]})


def look_held(look: int, approved: bool) -> Record:
    return Record(LOOK_HELD, {"look": look, "cause": "pull_failed" if approved else "not_approved"})


def user_changed(action: str, name: str, details: Json) -> Record:
    """An entry in the service's own ledger, which belongs to no trial."""
    return Record(action, {"user": name, **details})


def service_restored(backup_ends_at: datetime | None, kept: Sequence[str]) -> Record:
    """`kept` are the users whose tokens and sessions stay."""
    ends_at = backup_ends_at and time_text(backup_ends_at)
    return Record(SERVICE_RESTORED, {"backup_ends_at": ends_at, "access_kept": list(kept)})


def in_edition(record: Record, edition: int) -> Record:
    """An entry whose rules have been revised says which edition of them bound it."""
    if edition == 1 or record.action not in REVISED_ACTIONS:
        return record
    return record._replace(details=record.details | {"edition": edition})


def edition_in(details: Json) -> Any:
    return details.get("edition", 1)


def with_clock_reading(record: Record, reading: datetime) -> Record:
    """For an entry that could not wait while the date was in doubt. It is dated by the ledgers instead."""
    return record._replace(details=record.details | {"clock_read": time_text(reading)})


def with_signature(record: Record, meaning: str, confirmed_by: str) -> Record:
    """The entry's actor and time say who signed, and when."""
    signed = {"meaning": meaning, "confirmed_by": confirmed_by}
    return record._replace(details=record.details | {"signed": signed})


def key_replaced(previous_key: str, public_key: str, secret_commitment: str | None = None) -> Record:
    keys = {"previous_key": previous_key, "public_key": public_key}
    return Record(KEY_REPLACED, keys | {"secret_commitment": secret_commitment})


def without_marks(record: Record) -> Record:
    """As it was before `in_edition`, `with_clock_reading` and `with_signature`."""
    return record._replace(details={name: each for name, each in record.details.items() if name not in MARKS})


def meaning_of(action: str, details: Json) -> str:
    """The action, given all the details. A pause that names an arm is a suspension: see `events.NewPlan`."""
    return {PAUSED: SUSPENDED, RESUMED: REINSTATED}.get(action, action) if "arm" in details else action
