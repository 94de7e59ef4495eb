"""Everything that changes a trial's state. Operations make these, and the verifier reads them from a ledger.

A field that may be None without a default is None where a bundle withholds it.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.methods.rules import Rules
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant
from armwise.trial.facts import Assignment, Said, TakenLook
from armwise.trial.looks import Look
from armwise.trial.recovery import Original


class Reason(NamedTuple):
    text: str | None
    informed: bool  # its author has seen interim results, so it is hidden with them


class Override(NamedTuple):
    keep_arms: Sequence[str]
    end_enrolment: bool


class Snapshot(NamedTuple):
    """The data for a boundary: those up to a ledger entry, with follow-up measured at a time."""

    position: int
    as_of: datetime
    enrolled: int


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Registered(Event):
    protocol: Protocol
    practice: bool = False


@dataclass(frozen=True)
class Edited(Event):
    protocol: Protocol


@dataclass(frozen=True)
class Activated(Event):
    rules: Rules
    secret_commitment: str
    public_key: str
    rehearsal: bool
    assignments_withheld: bool = False  # by a bundle, so the arms of those who join are stand-ins


@dataclass(frozen=True)
class PlanPublished(Event):
    plan: Plan | None
    look: int | None  # that it follows from, if any


@dataclass(frozen=True)
class Enrolled(Event):
    assignments: Sequence[Assignment]


@dataclass(frozen=True)
class Refused(Event):
    """A request in a blinded trial, in which someone had fewer than two arms left."""

    participants: Sequence[Participant]  # all of it whose arms were limited
    cohort: int


@dataclass(frozen=True)
class RefusalReleased(Event):
    """The refusal no longer fixes its participant's site and exclusions."""

    number: int
    reason: str


@dataclass(frozen=True)
class AllocatedByHand(Event):
    assignment: Assignment
    allocated_at: str
    reason: str


@dataclass(frozen=True)
class OutcomesRecorded(Event):
    changes: Mapping[int, Said]  # by sequence
    corrected: Collection[int]  # those that had an outcome already
    reason: str | None
    approval_reference: str | None = None
    reason_is_hidden: bool = True  # since it often quotes the value. The first release did not hide it.
    outcome: int = 0  # index into the protocol's outcomes


@dataclass(frozen=True)
class IncidentRecorded(Event):
    sequence: int
    kind: str
    details: Json
    reason: str


@dataclass(frozen=True)
class LookTaken(Event):
    boundary: int
    snapshot: Snapshot
    look: Look | None


@dataclass(frozen=True)
class RuleKept(Event):
    """A boundary at which the policy saw no reason to switch, and so took no look."""

    boundary: int
    snapshot: Snapshot


@dataclass(frozen=True)
class LookOverdue(Event):
    boundary: int


@dataclass(frozen=True)
class ShortDataApproved(Event):
    reason: str


@dataclass(frozen=True)
class Decided(Event):
    number: int
    look: TakenLook | None
    meeting_date: date
    reason: str
    override: Override | None = None


@dataclass(frozen=True)
class Proposed(Event):
    shares: Mapping[str, float] | None  # by arm id
    reason: str
    policy_state: Json  # after the latest look, even if that waits for the committee


@dataclass(frozen=True)
class ProposalDecided(Event):
    number: int
    approved: bool
    reason: str | None
    policy_state: Json  # likewise
    meeting_date: date | None = None


@dataclass(frozen=True)
class Amended(Event):
    change: Json  # see `Amendments.amended`
    approval_reference: str
    reason: Reason
    policy_state: Json | None = None  # for a change to the arms, as for `SuspensionChanged`


class NewPlan(NamedTuple):
    """In a blinded trial a plan follows each pause and resume by the committee, changed or not.

    A suspension that halts enrolment can then be recorded as one of those. As a suspension with a pause after
    it, it would tell blind roles that the arm was the control, or that others had been dropped.
    """

    arm: str | None  # to suspend with the pause, or reinstate with the resume
    policy_state: Json | None  # as for `SuspensionChanged`


@dataclass(frozen=True)
class Paused(Event):
    site: str | None
    by_committee: bool
    reason: Reason
    new_plan: NewPlan | None = None


@dataclass(frozen=True)
class Resumed(Event):
    site: str | None
    by_committee: bool
    reason: Reason
    new_plan: NewPlan | None = None
    holds: Sequence[int] | None = None  # the entries of those that it lifts, unless that is all there


@dataclass(frozen=True)
class Stopped(Event):
    reason: Reason


@dataclass(frozen=True)
class SuspensionChanged(Event):
    arm: str | None
    suspended: bool
    reason: str
    policy_state: Json  # after the look that the plan in force follows from


@dataclass(frozen=True)
class ClockCorrected(Event):
    """The one entry that may be dated before the entry that it follows."""


@dataclass(frozen=True)
class ClockMoved(Event):
    """A practice trial's own."""

    days: float


@dataclass(frozen=True)
class EnrolmentEnded(Event):
    cause: str


@dataclass(frozen=True)
class LooksEnded(Event):
    """A look by events has ended a trial whose enrolment was over already."""


@dataclass(frozen=True)
class Reopened(Event):
    """The committee takes back the end that the latest look called for."""

    look: TakenLook | None
    policy_state: Json | None  # after that look
    reason: str
    keep_arms: Sequence[str] | None = None  # without it, those that the look left


@dataclass(frozen=True)
class Restored(Event):
    backup_ends_at: datetime
    secret_commitment: str | None


@dataclass(frozen=True)
class KeyReplaced(Event):
    previous_key: str
    public_key: str
    secret_commitment: str | None


@dataclass(frozen=True)
class LostEntered(Event):
    """Assignments that were made after the backup, each beside its place in the history that was lost."""

    assignments: Sequence[Assignment]
    originals: Sequence[Original]
    source: str


@dataclass(frozen=True)
class ResumedAfterRestore(Event):
    reason: Reason


@dataclass(frozen=True)
class Locked(Event):
    """Without unblinding. The first ends follow-up and looks for good."""

    reason: Reason
    pending: int  # these are as for `Closed`
    cuts_short: bool


@dataclass(frozen=True)
class Unlocked(Event):
    reason: Reason


@dataclass(frozen=True)
class Closed(Event):
    secret: bytes
    reason: str
    pending: int  # see `follow_up.unsettled`
    later_secrets: Sequence[bytes] = ()  # those of its restores and new keys
    cuts_short: bool = False  # someone was still being followed for a timed main outcome
    informed: bool = False  # cut short by a reader of the looks, or on such a person's advice
