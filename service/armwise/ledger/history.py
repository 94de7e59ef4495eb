"""Living a trial again from its ledger, with the code that ran it."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from armwise.errors import Refusal
from armwise.ledger import records
from armwise.ledger.agreement import require
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.enrolled import Enrolled
from armwise.ledger.entry import ARMS, RESULTS
from armwise.methods.plan import Plan
from armwise.methods.rules import Json, Rules
from armwise.protocol import Protocol
from armwise.trial.allocation import Urns
from armwise.trial.committee import state_under
from armwise.trial.covariate_rule import FrozenRule
from armwise.trial.due import Readiness, readiness
from armwise.trial.facts import Fact, Incident, TakenLook
from armwise.trial.roster import from_microseconds, to_microseconds
from armwise.trial.state import TrialState

LATE = timedelta(hours=1)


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
        self, trial_id: str, public_key: str, withheld: Collection[str], secret: bytes | None
    ) -> None:
        self.trial_id, self.public_key, self.secret = trial_id, public_key, secret
        self.sees_arms, self.sees_results = ARMS not in withheld, RESULTS not in withheld
        self.protocol: Protocol | None = None
        self.frozen: Rules | None = None
        self.commitment = ""
        self.rehearsal = False
        self.progress = TrialState()
        self.enrolled = Enrolled()
        self.incidents: dict[int, list[Incident]] = {}
        self.urns: Urns = {}
        self.state: Json = {}  # the policy's, after the look that the plan in force follows from
        self.look: TakenLook | None = None  # the latest, unless results are withheld
        self.owed: list[str] = []  # the actions that must come next, because they are written together
        self.owed_plan: tuple[Plan | None, int | None] | None = (
            None  # the plan, if it can be known, and its look
        )
        self.may_end: tuple[str, int] | None = None  # why, and in which entry, enrolment may end
        self.rules_kept = 0
        self._rule: FrozenRule | None = None
        self.late_boundaries: list[int] = []
        self.redcap: Redcap | None = None
        self.held_looks: dict[int, int] = {}  # by look, the entry that says why it waited for REDCap
        self.emergency_allocations = self.corrections_after_closure = 0
        self.interventions: list[int] = []  # the entries that are marked as unplanned
        self.previous: Opened | None = None
        self.preconditions_since = 0  # the entry since which a look's premises have stood
        self._times = array("q")

    @property
    def rules(self) -> Rules:
        if self.frozen is None:
            raise Broken("The trial had not been activated.")
        return self.frozen

    @property
    def sees_assignments(self) -> bool:
        part = records.part_with_assignments(self.rules.protocol)
        return self.sees_arms if part == ARMS else self.sees_results

    def apply(self, entry: Opened, check: "Check") -> Sequence[Fact]:
        action, look_preconditions = entry.record.action, self.progress.look_preconditions()
        if self.owed:
            owed = self.owed.pop(0)
            require(action == owed, f"It should be a {owed} entry, to complete the one before it.")
        self._times.append(to_microseconds(entry.at))
        try:
            facts = check(self, entry)
        except Refusal as refusal:
            raise Broken("Its content is not allowed.", str(refusal)) from None
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            raise Broken(f"It is not a well-formed {action} entry.") from None
        if self.progress.look_preconditions() != look_preconditions:
            self.preconditions_since = entry.sequence
        if entry.record.details.get("unplanned") or (entry.record.results or {}).get("unplanned"):
            self.interventions.append(entry.sequence)
        self.previous = entry
        return facts or ()

    def state_in_force(self) -> Json:
        assert self.progress.plan is not None
        return state_under(self.state, self.progress.plan.remaining, self.progress.looks_in_force)

    def rule_of(self, plan: Plan) -> FrozenRule:
        """Of the plan in force."""
        if self._rule is None or self._rule.name != plan.rule:
            self._rule = FrozenRule(self.rules, self.state)
        return self._rule

    def owe_plan(self, plan: Plan | None, look: int | None) -> None:
        self.owed, self.owed_plan = [records.PLAN_PUBLISHED], (plan, look)

    def owe_ending(self, cause: str, entry: Opened) -> None:
        self.owed.append(records.ENROLMENT_ENDED)
        self.may_end = cause, entry.sequence + len(self.owed)

    def owe_look_its_plan(self, plan: Plan | None, ends: bool, entry: Opened) -> None:
        self.owe_plan(plan, self.progress.looks)
        if ends:
            self.owe_ending("look", entry)
        if self.look:
            self.state = self.look.state
        else:
            self.may_end = "look", entry.sequence + 2

    def time_of(self, sequence: int) -> datetime:
        return from_microseconds(self._times[sequence - 1])

    def readiness(self, position: int, at: datetime) -> Readiness:
        return readiness(self.rules, self.progress, self.enrolled.roster(position), at)

    def note_any_late_look(self, now: datetime) -> None:
        """Downtime can delay a look, so this is no failure. It is reported, because so can a person."""
        position = bisect_right(self._times, to_microseconds(now - LATE))
        could_tell = self.progress.may_look and position >= self.preconditions_since
        if could_tell and (due := self.readiness(position, now - LATE).due):
            self.late_boundaries.append(due)


# Checks one entry against the history, brings the history up to date, and returns the facts that it records.
Check = Callable[[History, Opened], Sequence[Fact] | None]
