"""Living a trial again from its ledger, with the code that ran it."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from armwise.errors import Refusal
from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.checkpoint import Signers
from armwise.ledger.entry import ARMS, RESULTS
from armwise.ledger.event_records import record_of
from armwise.ledger.participant_log import ParticipantLog
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan, RuleName
from armwise.methods.randomisers.interface import Counts, Randomiser
from armwise.trial import events, machine
from armwise.trial.allocation import Allocator
from armwise.trial.clock_corrections import as_corrected
from armwise.trial.committee import state_for_a_look
from armwise.trial.facts import Assignment, Fact, Incident, RefusedEnrolment, TakenLook
from armwise.trial.kits.stock import NO_SITE, StockInMemory
from armwise.trial.looks import randomiser_under
from armwise.trial.progress.due import Readiness, readiness
from armwise.trial.progress.tallies import end_of_group
from armwise.trial.roster import Roster, from_microseconds, to_microseconds
from armwise.trial.state import TrialState

LATE = timedelta(hours=1)
_NOT_PLAIN = "It does not have the form of its action."
_SEQUELS = {
    events.PlanPublished: records.PLAN_PUBLISHED,
    events.EnrolmentEnded: records.ENROLMENT_ENDED,
    events.LooksEnded: records.LOOKS_ENDED,
}


@dataclass
class Redcap:
    """The connection to REDCap as the entries so far describe it."""

    version: int
    settings: Json
    approved: bool = False
    failing: bool = False
    pulled_for: tuple[int, int] = (0, 0)  # a look, and the entry of the latest pull made for it


class History:
    """The trial as the entries so far describe it."""

    def __init__(
        self, trial_id: str, signers: Signers, withheld: Collection[str], secrets: Sequence[bytes]
    ) -> None:
        """`secrets` are all of the trial's, in order, or none if they are not known."""
        self.trial_id, self.signers, self.secrets = trial_id, signers, secrets
        self.sees_arms, self.sees_results = ARMS not in withheld, RESULTS not in withheld
        self.state = TrialState()
        self.edition = 1
        self.rehearsal = False
        self.enrolled = ParticipantLog(self.state)
        self.incidents: dict[int, list[Incident]] = {}
        self.refusals: dict[str, list[RefusedEnrolment]] = {}  # by id
        # Of a trial with kits.
        self.stock, self.kits_given = StockInMemory(), set[str]()
        self.treated_at: dict[int, tuple[str, str]] = {}  # by sequence, the site and the arm's id
        self.without_kits: list[int] = []  # those whose kits the next such entry must give
        self.counts: Counts = {}
        self.policy_state: Json = {}  # after the look that the plan in force follows from
        self.look: TakenLook | None = None  # the latest, unless results are withheld
        self.plan_before_look: Plan | None = None  # whose arms a reopening may bring back
        self.outcomes_read_at: dict[str, int] = {}  # by actor, the latest entry that showed them outcomes
        self.owed: list[tuple[str, events.Event | None]] = []  # what must come next, and as which action
        self.due: events.Event | None = None  # what the entry in hand was owed as
        self.may_end_at = 0  # the entry in which a look whose results are withheld may end enrolment
        self.may_fill_at = 0  # and the one in which controls who are withheld may have filled the trial
        self.rules_kept = 0
        self.late_boundaries: list[int] = []
        self.redcap: Redcap | None = None
        self.held_looks: dict[int, int] = {}  # by look, the entry that says why it waited for REDCap
        self.emergency_allocations = self.corrections_after_closure = 0
        self.not_redrawn = 0  # of the lost assignments that were entered
        self.interventions: list[int] = []  # the entries that are marked as unplanned
        self.undated: list[int] = []  # the entries that were made while the date was in doubt
        self.previous: Opened | None = None
        self.preconditions_since = 0  # the entry since which a look's preconditions have stood
        self._randomiser: tuple[tuple[RuleName | None, int], Randomiser] | None = None
        self._times = array("q")

    @property
    def sees_assignments(self) -> bool:
        part = records.part_with_assignments(self.state.protocol)
        return self.sees_arms if part == ARMS else self.sees_results

    @property
    def secrets_so_far(self) -> Sequence[bytes]:
        """Those that have been committed to, if they are known. The last is the one in force."""
        return self.secrets[: 1 + len(self.state.recovery.later_commitments)]

    def replay(self, entry: Opened, check: "Check") -> Sequence[Fact]:
        if "edition" in entry.record.details or entry.record.action in records.REVISED_ACTIONS:
            self._follow_edition(records.edition_in(entry.record.details))
        if not records.MARKS.isdisjoint(entry.record.details):
            self.undated += [entry.sequence] * ("clock_read" in entry.record.details)
            entry = entry._replace(record=records.without_marks(entry.record))
        record = entry.record
        action, preconditions = record.action, self.state.look_preconditions()
        owed, self.due = self.owed.pop(0) if self.owed else (action, None)
        if action != owed:
            raise Broken(f"It should be a {owed} entry, to complete the one before it.")
        self._times.append(to_microseconds(entry.at))
        try:
            facts = check(self, entry)
        except Refusal as refusal:
            raise Broken("Its content is not allowed.", str(refusal)) from None
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            raise Broken(f"It is not a well-formed {action} entry.") from None
        if self.state.look_preconditions() != preconditions:
            self.preconditions_since = entry.sequence
        if record.details.get("unplanned") or (record.results or {}).get("unplanned"):
            self.interventions.append(entry.sequence)
        if records.shows_outcomes(self.state.protocol, action, record.details):
            self.outcomes_read_at[entry.actor] = entry.sequence
        self.previous = entry
        return facts or ()

    def _follow_edition(self, edition: Any) -> None:
        known = range(1, machine.EDITION + 1)
        require(edition in known, "It was written under later rules than this program's.")
        require(edition >= self.edition, "It claims older rules than an entry before it.")
        self.edition = edition

    def apply(self, entry: Opened, event: events.Event, failure: str = _NOT_PLAIN) -> Sequence[Any]:
        """Put the event through the state machine. The entry must be just what that would have written."""
        stamp = machine.Stamp(entry.sequence, entry.at, entry.actor, self.edition)
        enrolled, applied = self.state.enrolled, machine.apply(self.state, event, stamp)
        if self.state.controls is None and self.state.counts_controls:
            soonest = end_of_group(max(enrolled + 1, self.state.rules.boundaries[-1]))
            self.may_fill_at = entry.sequence + 1 if self.state.enrolled >= soonest else 0
        require_same(entry, record_of(self.state, event, applied), failure)
        for sequel in applied.then:
            self.owed.append((_SEQUELS[type(sequel)], sequel))
        for fact in applied.facts if self.state.protocol.uses_kits else ():
            if isinstance(fact, Assignment):
                self.treated_at[fact.sequence] = fact.site or NO_SITE, self.state.arm_ids[fact.arm]
        if self.state.protocol.uses_kits and isinstance(event, events.Enrolled):
            self.without_kits = [each.sequence for each in event.assignments]
            self.owed.append((records.KITS_GIVEN, None))
        return applied.facts

    def state_in_force(self) -> Json:
        assert self.state.plan is not None
        return state_for_a_look(self.state, self.policy_state, self.state.plan, self.state.looks_in_force)

    def randomiser(self, plan: Plan) -> Randomiser:
        """Of the plan in force."""
        key = plan.rule, len(self.state.arms)
        if self._randomiser is None or self._randomiser[0] != key:
            self._randomiser = key, randomiser_under(self.state.rules, self.policy_state)
        return self._randomiser[1]

    def allocator(self) -> Allocator | None:
        """For one entry's draws. None if the bundle withholds what they rest on."""
        plan = self.state.plan if self.sees_results else None
        return Allocator.of(self.state, self.randomiser(plan), self.counts) if plan else None

    def time_of(self, sequence: int) -> datetime:
        return from_microseconds(self._times[sequence - 1])

    def put_back(self, to: datetime) -> None:
        """Whatever was dated later had happened by then."""
        later = bisect_right(self._times, latest := to_microseconds(to), hi=len(self._times) - 1)
        self._times[later:] = array("q", [latest] * (len(self._times) - later))

    def followed_from(self, sequence: int) -> datetime:
        return self.state.followed_from(sequence, self.enrolled.assigned_at(sequence))

    def roster(self, position: int) -> Roster:
        return as_corrected(self.state.clock_corrections, self.enrolled.roster(position), position)

    def readiness(self, position: int, at: datetime) -> Readiness:
        return readiness(self.state, self.roster(position), at)

    def note_any_late_look(self, now: datetime) -> None:
        """Downtime can delay a look, so this is no failure. It is reported, because so can a person."""
        position = bisect_right(self._times, to_microseconds(now - LATE))
        could_tell = self.state.may_look and position >= self.preconditions_since
        if could_tell and (due := self.readiness(position, now - LATE).due):
            self.late_boundaries.append(due)


# Checks one entry against the history, brings the history up to date, and returns the facts that it records.
Check = Callable[[History, Opened], Sequence[Fact] | None]
