"""A trial's analysis, and the snapshots from which its reports are written."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Annotated

import numpy as np

from armwise.errors import Conflict
from armwise.features.oversight.resizes import informed_cuts
from armwise.features.results.baselines import StoredBaselines, baselines
from armwise.features.results.endings import (
    ENDS,
    UNPLANNED_ENDINGS,
    arms_cut_off,
    data_are_final,
    dropped_in,
    ending_of,
    how_it_ended,
    resized_on_sight,
    size_by,
    unlock_caution,
)
from armwise.features.results.look_accounts import LookAccount, account_of
from armwise.features.results.platforms import own_tests, platform_cautions
from armwise.features.results.rule_evidence import StoredEvidence, rule_evidence
from armwise.features.results.sizes import is_small
from armwise.ledger import records
from armwise.ledger.entry import ARMS, PARTS, RESULTS, ReadableEntry, readable
from armwise.methods.analysis.monitoring import End, is_cumulative
from armwise.methods.outcomes.counted import Counted
from armwise.methods.versions import Method, method_numbered
from armwise.protocol import Protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.background import long_request, offload
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import entries, facts
from armwise.trial.analysis.conclusion import Analyst, describe_arms, measure_of
from armwise.trial.analysis.findings import ArmCounts, ArmResult, Findings, SensitivityCase, StageResult
from armwise.trial.analysis.last_stage import at_the_end
from armwise.trial.analysis.learned_rule import RuleFindings
from armwise.trial.analysis.platforms import OwnTest, PlatformAnalyst
from armwise.trial.analysis.stages import Staging, name_of_test
from armwise.trial.analysis.summaries import OutcomeSummary, summarise
from armwise.trial.facts import TakenLook
from armwise.trial.incidents import by_participant, departs_from_protocol
from armwise.trial.looks import plan_from
from armwise.trial.platforms.changes import Platform
from armwise.trial.roster import Roster

# Routine entries, which are most of a ledger and no part of a trial's story.
_ROUTINE = (records.ENROLLED, records.RULE_KEPT, records.OUTCOMES_RECORDED, records.READ, records.EXPORTED)
_INFORMED_STOP = (
    "{} was ended between looks, at a moment chosen by someone who could see results. The last "
    "stage therefore has a stricter bound, and only an overwhelming result passes it."
)
_UNPLANNED_STOP = (
    "{} was ended outside the protocol's rules. If unblinded data prompted that, "
    "the stated error rate and confidence are not guaranteed."
)
_RESIZED_ON_SIGHT = (
    "The sample size was changed by someone who had read unblinded data. The test allows for a change that "
    "follows a look. If later outcomes prompted it, the stated error rate and confidence are not guaranteed."
)
_CUT_OFF = (
    "The arm {!r} was suspended or closed before the end, so few outcomes may carry the weight of a whole "
    "stage. If its good results prompted that, the stated error rate is not guaranteed."
)


class Analysis(Result, frozen=True):
    status: Annotated[str, Reveals.OUTCOME_COUNT]
    as_of: Open[datetime]
    ending: Annotated[str | None, Reveals.LOOK]
    control: Open[str | None]
    measure: Open[str]
    better: Open[str]
    alpha: Open[float]
    level: Open[float]
    test: Open[str]
    participants: Annotated[list[ArmCounts], Reveals.RESULTS]
    outcomes: Annotated[int, Reveals.RESULTS]
    arms: Annotated[list[ArmResult], Reveals.RESULTS]
    stages: Annotated[list[StageResult], Reveals.RESULTS]
    selected_arm: Annotated[str | None, Reveals.RESULTS]
    selected_estimate: Annotated[float | None, Reveals.RESULTS]
    adjusted_for: Annotated[list[str], Reveals.RESULTS]
    cautions: Annotated[list[str], Reveals.RESULTS]
    later_outcomes: Annotated[int, Reveals.RESULTS]
    with_later_data: Annotated[Findings | None, Reveals.RESULTS]
    rule: Annotated[RuleFindings | None, Reveals.RESULTS]
    margin: Open[float | None]
    per_protocol: Annotated[Findings | None, Reveals.RESULTS]
    with_all_alpha_left: Annotated[Findings | None, Reveals.RESULTS]
    sensitivity: Annotated[list[SensitivityCase], Reveals.RESULTS]
    corrections_after_unblinding: Annotated[int, Reveals.OUTCOME_COUNT]
    summaries: Annotated[list[OutcomeSummary], Reveals.RESULTS]


class AnalysisSnapshot(Result, frozen=True):
    """A trial as it stood at one point, read under one transaction and analysed outside it."""

    protocol: Open[Protocol]
    method: Open[Method]
    as_of: Open[datetime]
    roster: Annotated[Roster, Reveals.LOOK]
    counted: Annotated[Counted, Reveals.LOOK]
    staging: Annotated[Staging, Reveals.LOOK]
    dropped: Annotated[list[int], Reveals.OPEN_ARMS]
    look: Annotated[TakenLook | None, Reveals.LOOK]  # the latest by then
    # The ledger's entries by then, less the routine ones.
    events: Annotated[list[ReadableEntry], Reveals.LOOK, Reveals.INFORMED_TEXT]
    final: Annotated[bool, Reveals.OUTCOME_COUNT]  # see `data_are_final`
    closed: Annotated[bool, Reveals.TRIAL_STATUS]
    corrections_after_unblinding: Annotated[int, Reveals.OUTCOME_COUNT]
    ledger_length: Open[int]
    next_shares: Annotated[tuple[float, ...], Reveals.SHARES] = ()  # that a look calls for
    account: Annotated[LookAccount | None, Reveals.LOOK] = None  # of what came of that look
    # Where a stagewise trial was ended short and blind: its stages as the cumulative test would have them.
    short_staging: Annotated[Staging | None, Reveals.LOOK] = None
    off_protocol: Annotated[Sequence[int], Reveals.LOOK] = ()  # by sequence, in a trial with a margin
    own_tests: Annotated[Sequence[OwnTest], Reveals.LOOK] = ()
    closed_arms: Annotated[Mapping[int, int], Reveals.OPEN_ARMS] = {}  # see `TrialState`
    platform: Open[Platform] = Platform()
    resized_on_sight: Open[bool] = False
    cut_knowingly: Annotated[bool, Reveals.LOOK] = False
    cut_off: Annotated[Sequence[str], Reveals.OPEN_ARMS] = ()  # arms left in the stages without participants
    unlock_caution: Annotated[str | None, Reveals.LOOK] = None
    evidence: Annotated[StoredEvidence | None, Reveals.LOOK] = None  # under a covariate policy
    baselines: Annotated[StoredBaselines | None, Reveals.LOOK] = None  # only for a report

    def ending(self) -> str | None:
        """Why enrolment ended: a look's reason, `committee`, or the ledger's cause."""
        return ending_of(self.events, self.look)

    @property
    def sample_size(self) -> int:
        return size_by(self.protocol, self.events)

    @property
    def is_platform(self) -> bool:
        """Whether an arm was added or closed, or kept from anyone."""
        return bool(self.protocol.added or self.closed_arms or self.roster.has_exclusions)

    def what_ended(self) -> str:
        """For a sentence on `ending`. A time to event goes on gaining information after enrolment."""
        by_closure = self.protocol.outcome.timed and self.ending() == "closure"
        return "the trial" if self.protocol.schedule.by_events or by_closure else "enrolment"

    @property
    def followed_until(self) -> datetime:
        return _followed_until(self.events, self.as_of)

    def summaries(self) -> list[OutcomeSummary]:
        return summarise(self.protocol, self.roster, self.followed_until, self.final)

    def _per_protocol(self, analyst: PlatformAnalyst) -> Findings | None:
        """Departures make arms alike, which favours non-inferiority. So it is also tested without them."""
        if not self.protocol.analysis.margin:
            return None
        kept = ~np.isin(np.arange(len(self.roster)) + 1, self.off_protocol)
        roster = replace(self.roster, randomised=self.roster.randomised & kept)

        def without_them(counted: Counted) -> Counted:
            if counted.cut:
                return roster.followed(self.protocol.outcome, counted.cut)
            return counted.among(kept[counted.sequence - 1])

        return analyst.conclude_briefly(self.counted, without_them)

    def analysis(self) -> Analysis:
        protocol = self.protocol
        if protocol.analysis_obstacle and not self.evidence:
            raise Conflict(f"{protocol.analysis_obstacle} Export the participants to analyse them elsewhere.")
        remaining = ~np.isin(np.arange(len(protocol.arms)), self.dropped)
        analyst = Analyst(
            protocol,
            self.method,
            self.staging,
            remaining,
            _followed_up(protocol, self.roster, self.staging, self.look),
        )
        platform = PlatformAnalyst(analyst, self.own_tests)
        learned = self.evidence and self.evidence.read().conclude(protocol, self.method, self.staging.end)
        found, rule = learned or (platform.conclude(self.roster, self.counted), None)
        # The cumulative test allows for an informed end, but a blind one is taken on trust.
        on_trust = self.ending() in UNPLANNED_ENDINGS and self.staging.end in (None, End.BLIND)
        what = self.what_ended().capitalize()
        cautions = [*found.cautions, _UNPLANNED_STOP.format(what)] if on_trust else found.cautions
        if self.staging.end is End.BETWEEN_LOOKS:
            cautions = [*cautions, _INFORMED_STOP.format(what)]
        cautions = [*cautions, *platform_cautions(protocol, self.roster, self.own_tests)]
        cautions += [_RESIZED_ON_SIGHT] * self.resized_on_sight
        successes = (arm.id for arm in found.main.arms if arm.rejected)
        cautions += [_CUT_OFF.format(arm) for arm in successes if arm in self.cut_off]
        cautions += filter(None, [self.unlock_caution])
        supportive = None
        if self.short_staging and self.short_staging.closed:
            other = replace(analyst, protocol=_as_cumulative(protocol), staging=self.short_staging)
            supportive = other.conclude_briefly(self.counted)
        return Analysis(
            status="final" if self.final else "interim",
            as_of=self.as_of,
            ending=self.ending(),
            control=protocol.control,
            measure=measure_of(protocol),
            better=protocol.outcome.better,
            alpha=protocol.analysis.alpha,
            level=1 - 2 * protocol.analysis.alpha,
            test="doubly_robust" if rule else name_of_test(protocol, self.method),
            participants=describe_arms(protocol, self.roster),
            outcomes=found.main.outcomes,
            arms=found.main.arms,
            stages=found.main.stages,
            selected_arm=found.main.selected_arm,
            selected_estimate=found.main.selected_estimate,
            adjusted_for=found.main.adjusted_for,
            cautions=cautions,
            later_outcomes=found.later_outcomes,
            with_later_data=found.with_later_data,
            rule=rule,
            margin=protocol.analysis.margin,
            per_protocol=self._per_protocol(platform),
            with_all_alpha_left=supportive,
            sensitivity=found.sensitivity,
            corrections_after_unblinding=self.corrections_after_unblinding,
            summaries=self.summaries(),
        )


class TrialSnapshot(AnalysisSnapshot, frozen=True):
    """The trial as it stands now, which tells more than any look has."""

    roster: Annotated[Roster, Reveals.RESULTS]
    counted: Annotated[Counted, Reveals.RESULTS]


@long_request()
def get_analysis(service: Service, actor: Actor, trial_id: str) -> Analysis:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        snapshot = snapshot_in(context)
    analysis = offload(snapshot.analysis, is_small(snapshot.protocol, len(snapshot.roster)))
    return disclose(context, analysis, "analysis")


def trial_snapshot(service: Service, actor: Actor, trial_id: str) -> AnalysisSnapshot:
    """Until the last outcome is in, only the stages that looks have closed are tested."""
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        return snapshot_in(context, for_a_report=True)


def look_snapshot(service: Service, actor: Actor, trial_id: str, number: int) -> AnalysisSnapshot:
    """For the committee's closed report: what the look saw."""
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        return disclose(context, _at_look(context, number), "closed report")


def snapshot_in(context: TrialContext, for_a_report: bool = False) -> AnalysisSnapshot:
    context.access.require_unblinded(Right.SEE_EVERYTHING)
    protocol, trial, roster = context.rules.protocol, context.trial, context.roster()
    look = facts.looks.one(context.connection, trial.id, "number", trial.looks)
    method, events = method_numbered(context.rules.method), events_through(context, trial.ledger_length)
    final = data_are_final(context, roster, events, look)
    counted = (
        roster.recorded_among(np.arange(len(roster)))
        if final and not protocol.outcome.timed
        else roster.counted(protocol.outcome, _followed_until(events, context.now))
    )
    staging, dropped = (
        Staging.of(look.state if look else {}),
        dropped_in(context.plan.without(trial.intake.full)),
    )
    short_staging, ending = None, how_it_ended(context, events, look) if final else None
    if ending:
        if (
            ending_of(events, look) in UNPLANNED_ENDINGS
            and not ending.informed
            and not is_cumulative(protocol, method)
        ):
            # Its looks did not record when a suspension came, so one is taken to have come first.
            cautious = replace(staging, suspended_from=0) if ending.ever_suspended else staging
            short_staging = at_the_end(_as_cumulative(protocol), method, cautious, counted, ending)
        staging = at_the_end(protocol, method, staging, counted, ending)
    late = facts.corrections_after_unblinding(context.connection, trial.id)
    snapshot = TrialSnapshot(
        protocol,
        method,
        context.now,
        roster,
        counted,
        staging,
        dropped,
        look,
        events,
        final,
        context.access.closed,
        len(late),
        trial.ledger_length,
        evidence=rule_evidence(context, roster, trial.ledger_length, None if final else context.now),
        short_staging=short_staging,
        off_protocol=_off_protocol(context, trial.ledger_length),
        own_tests=own_tests(
            context, method, look, roster, counted, _followed_up(protocol, roster, staging, look), ending
        ),
        closed_arms=trial.closed_arms,
        platform=trial.amendments.platform,
        resized_on_sight=resized_on_sight(context),
        baselines=baselines(context, trial.ledger_length) if for_a_report else None,
        unlock_caution=unlock_caution(context),
        cut_off=arms_cut_off(context),
    )
    return disclose(context, snapshot, "analysis")


def _at_look(context: TrialContext, number: int) -> AnalysisSnapshot:
    look = context.look(number)
    context, method = context.at_look(look), method_numbered(context.rules.method)
    protocol, roster, staging = context.protocol, context.roster(look.position), Staging.of(look.state)
    counted, followed_up = (
        roster.counted(protocol.outcome, look.as_of),
        _followed_up(protocol, roster, staging, look),
    )
    before = facts.plan_before(context.connection, context.trial.id, look.entry).plan
    account = account_of(context, look)
    # The committee may not read participants, so their ids and the sites' words stay out.
    events = events_through(context, look.entry, shown=(ARMS, RESULTS))
    return AnalysisSnapshot(
        protocol,
        method,
        look.as_of,
        roster,
        counted,
        staging,
        account.dropped,
        look,
        events,
        final=False,
        closed=False,
        corrections_after_unblinding=0,
        ledger_length=look.position,
        next_shares=plan_from(context.rules, look.state, before.suspended).shares,
        evidence=rule_evidence(context, roster, look.position, look.as_of),
        account=account,
        off_protocol=_off_protocol(context, look.position),
        own_tests=own_tests(context, method, look, roster, counted, followed_up, None, as_the_look_saw=True),
        closed_arms=context.trial.closed_arms,
        baselines=baselines(context, look.position),
        cut_knowingly=bool(informed_cuts(context, look.entry)),
        platform=context.trial.amendments.platform,
    )


def _followed_up(protocol: Protocol, roster: Roster, staging: Staging, look: TakenLook | None) -> int:
    """The first so many participants were past follow-up when the last stage closed."""
    if look is None or (staging.closed and staging.closed[-1].look is None):
        return len(roster)
    return min(look.enrolled, roster.followed_up(protocol.outcome, look.as_of))


def _off_protocol(context: TrialContext, position: int) -> list[int]:
    if not context.protocol.analysis.margin:
        return []
    incidents = facts.incidents.page(
        context.connection, context.trial.id, 0, None, facts.incidents.c.entry <= position
    )
    return [sequence for sequence, own in by_participant(incidents).items() if departs_from_protocol(own)]


def events_through(
    context: TrialContext, through: int, shown: Collection[str] = PARTS
) -> list[ReadableEntry]:
    found = entries.all_but(context.connection, context.trial.id, through, _ROUTINE)
    return [readable(entry, shown) for entry in found]


def _followed_until(events: list[ReadableEntry], now: datetime) -> datetime:
    """Follow-up ends with the first lock or with closure, so the time that passes later changes nothing."""
    end = next((place for place, each in enumerate(events) if each.action in ENDS), None)
    if end is None:
        return now
    # Only a correction of the clock is dated before an entry that it follows.
    return min(each.at for each in events[end:]) if events[end].action == records.LOCKED else events[end].at


def _as_cumulative(protocol: Protocol) -> Protocol:
    return replace(protocol, analysis=replace(protocol.analysis, test="cumulative"))
