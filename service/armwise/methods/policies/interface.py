"""What a policy is. The service, the verifier and the simulator all call it through this class."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import reduce
from operator import add
from typing import Any, ClassVar, Generic, TypeVar, cast

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json, Sums
from armwise.methods.outcomes.cells import Totals
from armwise.methods.outcomes.counted import Counted, by_participant, is_uneven, sample_of, tabulate
from armwise.methods.outcomes.interface import steering_kind
from armwise.methods.outcomes.sample import Sample
from armwise.methods.plan import RuleName
from armwise.methods.policies.cache import ParticipantCache
from armwise.methods.policies.description import PolicyDescription
from armwise.methods.policies.shares import shares_from
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.randomisers.interface import Randomiser
from armwise.methods.rules import Rules
from armwise.methods.versions import Method, current_method, method_numbered
from armwise.protocol import Protocol

Summary = TypeVar("Summary", bound=Sums)


class Policy(PolicyDescription, ABC, Generic[Summary]):
    """A policy is a subclass of this, and a line in `builtin`. It holds no state of its own.

    Activation calls `calibrate` and `first_state`. At each look that runs, the outcomes that count are
    summarised, by `read` in a live trial and by `summarise` in a simulation, and `decide` is called once.
    A live look then asks for `reasons` and `findings`. `shares` is called whenever a plan is published,
    which a suspension also causes. The verifier repeats all of this, so none of it may use chance or a clock.
    Arrays are by replicate and arm. A live trial is one replicate, and a simulation runs thousands in step.

    It must define `summarise`, `decide` and `reasons`. `PolicyKind` has its settings and limits, of which
    `allocations` and `drops_arms` matter most, and `PolicyDescription` its wording. `state` has the types.
    """

    by_period: ClassVar[bool] = False  # whether the summary keeps plan periods apart

    def __init__(self, rules: Rules) -> None:
        self.protocol, self.constants = rules.protocol, rules.constants
        self.method, self.outcome = method_numbered(rules.method), steering_kind(rules.protocol)
        self.arms = len(rules.protocol.arms)

    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        """The constants to freeze at activation."""
        return {}

    def first_state(self, replicates: int) -> State:
        return State(np.zeros((replicates, self.arms), dtype=np.int64, order="F"))

    def with_added_arms(self, state: State) -> State:
        """With a column for each arm that has been added since the look. Each starts as an average one."""
        ratios, known = self.protocol.ratios, state.preference
        if known is not None and (had := known.shape[1]) < self.arms:
            known = np.hstack([known, np.divide([ratios[had:]], sum(ratios[:had]))])
        dropped_at = np.pad(state.dropped_at, ((0, 0), (0, self.arms - state.dropped_at.shape[1])))
        return replace(state, dropped_at=dropped_at, preference=known)

    @abstractmethod
    def summarise(self, period: Any, /) -> Summary:
        """Of one period's `Cells`, or its `Rows` under a personalised policy. Summaries are added up."""

    def compare(self, sample: Sample) -> Summary:
        """The summary of single participants. Only a policy that `compares_participants` is asked."""
        raise NotImplementedError

    def read(self, counted: Counted) -> tuple[Summary, Json]:
        """A live trial's summary, and the snapshot to record. Override it to use more of each row."""
        periods, snapshot = tabulate(counted, self.outcome, self.arms, self.by_period)
        if by_participant(self.protocol, self.outcome, self.method) or is_uneven(self.protocol, counted):
            values = self.outcome.compared(counted.value)
            return self.compare(sample_of(counted, values, self.protocol, self.method)), snapshot
        return reduce(add, map(self.summarise, periods)), snapshot

    @abstractmethod
    def decide(self, state: State, summary: Summary, look: LookContext) -> Decision:
        """`state` is the last decision's, but for any arms that a committee has since kept or dropped."""

    @abstractmethod
    def reasons(self, summary: Summary, decision: Decision, look: LookContext) -> list[str]:
        """For each arm of the first replicate, a clause that gives the evidence on it."""

    def findings(self, summary: Summary, before: State, decision: Decision) -> tuple[Json, list[Json]]:
        """Of the first replicate: what a look reports of the policy's model, and any alerts."""
        return {}, []

    def decided_besides_arms(self, findings: Json) -> object:
        """The part of the findings that is a decision, for telling whether corrections would change it."""
        return None

    def headline(self, decision: Decision) -> str | None:
        """What a look that goes on enrolling does, if that is not to drop arms or keep them."""
        return None

    def why_it_ends(self, decision: Decision, ending: str) -> str | None:
        """Of the first replicate: a clause with the evidence, if the ending is one of the decision's own.

        `findings` keeps it for later readers, as the `explanation` under `endings` and the reason.
        """
        return None

    def wins_at_the_end(self, summary: Summary, remaining: Flags) -> Flags:
        """By replicate: whether all its outcomes give a winner. Only one that `names_a_winner` is asked."""
        raise NotImplementedError

    def closing_words(self, counted: Counted, remaining: Flags, full: bool) -> list[str]:
        """Sentences for the final report. `remaining` is by arm. `full` is whether enrolment was."""
        return []

    def merits(self, totals: Totals) -> Floats:
        """The means by which an arm is selected at the end. NaN where there is none."""
        return np.where(totals.n > 0, totals.mean, np.nan)

    def shares(self, state: State, available: Flags) -> Floats:
        """Of the next batch. `available` is by arm, and false while one is suspended."""
        is_open = state.remaining & available
        return shares_from(self.preference(state, is_open), is_open, self.protocol)

    def preference(self, state: State, is_open: Flags) -> Floats | None:
        """Among these arms, which a committee may have changed since the look. None is for equal shares.

        Where one arm's part depends on another's results, keep the evidence in the state and weigh it here.
        """
        return state.preference

    def rule_name(self, state: State) -> RuleName | None:
        """What a plan records of the state, if draws depend on more of it than the shares."""
        return None

    def rule_changes(self, before: State, after: State) -> Json | None:
        """What a look may record in place of a large rule's arrays. None has it record them whole."""
        return None

    def changed_rule(self, before: dict[str, Floats], changes: Json) -> dict[str, Floats]:
        """The arrays that `rule_changes` describes, to the same bits on every machine."""
        raise NotImplementedError

    def rule_details(self, state: State) -> Json:
        """The rule that `rule_name` names, for someone to check."""
        return {}

    def randomiser(self, state: State) -> Randomiser:
        """`state` is the one that the plan's rule names, or the first if it names none."""
        return cast(type[Randomiser], self.protocol.randomising.kind)(self.protocol, self.method)

    def participant_cache(self) -> ParticipantCache | None:
        """An empty one, if a look needs more of each participant than their arm and outcome."""
        return None


def policy_class(protocol: Protocol) -> type[Policy[Any]]:
    return cast(type[Policy[Any]], protocol.policy.kind)


def freeze(protocol: Protocol, method: Method | None = None) -> Rules:
    """Under the current method, unless an earlier activation is being checked."""
    method = method or current_method()
    return Rules(
        protocol, method.number, protocol.boundaries, policy_class(protocol).calibrate(protocol, method)
    )


def policy_of(rules: Rules) -> Policy[Any]:
    return policy_class(rules.protocol)(rules)
