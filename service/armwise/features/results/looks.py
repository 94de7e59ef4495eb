"""Reading looks."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import Annotated, Any, Self

import numpy as np

from armwise.features.oversight.decisions import DecisionPreview, preview_of
from armwise.features.results.look_accounts import account_of
from armwise.features.trials.plans import state_behind
from armwise.ledger import records
from armwise.ledger.entry import ReadableEntry, readable
from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.interface import policy_of
from armwise.methods.policies.state import CLOSED_UNJUDGED
from armwise.protocol import Protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, plan_view
from armwise.storage import entries, facts
from armwise.trial.analysis.closing_stages import participants_due
from armwise.trial.committee import closed_for_efficacy
from armwise.trial.facts import TakenLook
from armwise.trial.looks import plan_from, take_look
from armwise.trial.roster import Roster


class LookFindings(Result, frozen=True):
    """The parts of a look's report."""

    explanation: Annotated[str, Reveals.LOOK]
    alerts: Annotated[list[Json], Reveals.LOOK]
    arms: Annotated[list[Json], Reveals.LOOK]
    stopping: Annotated[Json | Absent, Reveals.LOOK]
    model: Annotated[Json | Absent, Reveals.LOOK]
    snapshot: Annotated[object | Absent, Reveals.LOOK]

    @classmethod
    def of(cls, report: Json, **more: Any) -> Self:
        """`more` are a subclass's own fields."""
        return cls(**{name: report.get(name, ABSENT) for name in LookFindings.__struct_fields__}, **more)


class RevisedLook(LookFindings, frozen=True):
    corrected_outcomes: Annotated[int, Reveals.LOOK]
    decision_differs: Annotated[bool, Reveals.LOOK]
    shares_differ: Annotated[bool, Reveals.LOOK]


class CommitteeDecision(Result, frozen=True):
    at: Open[datetime]
    by: Open[str]
    meeting_date: Open[str]
    reason: Annotated[str, Reveals.INFORMED_TEXT]
    override: Annotated[Json | None, Reveals.LOOK]

    @classmethod
    def of(cls, entry: ReadableEntry) -> Self:
        said = entry.details
        return cls(entry.at, entry.actor, said["meeting_date"], said["reason"], said["override"])


class LookEffect(Result, frozen=True):
    dropped: Annotated[list[str], Reveals.LOOK]
    ending: Annotated[str | None, Reveals.LOOK]


class LookView(LookFindings, frozen=True):
    number: Open[int]
    boundary: Open[int]
    position: Open[int]
    as_of: Open[datetime]
    taken_at: Open[datetime]
    enrolled: Annotated[int, Reveals.ENROLMENT_COUNT]
    ending: Annotated[str | None, Reveals.LOOK]
    awaiting_committee: Annotated[bool, Reveals.TRIAL_STATUS]
    lapsed: Annotated[bool | Absent, Reveals.TRIAL_STATUS]
    decision: Open[CommitteeDecision | Absent]
    proposal: Annotated[str | Absent, Reveals.LOOK]
    closed_for_efficacy: Annotated[list[str] | Absent, Reveals.LOOK]
    closed_before: Annotated[list[str] | Absent, Reveals.LOOK]  # by an amendment, or by their own size
    effect: Annotated[LookEffect | Absent, Reveals.LOOK]
    plan: Open[PlanView | Absent]
    if_approved: Annotated[DecisionPreview | Absent, Reveals.LOOK]
    with_corrections: Annotated[RevisedLook | Absent | None, Reveals.LOOK]


class CountedOutcome(Result, frozen=True):
    id: Annotated[str, Reveals.PARTICIPANT]
    sequence: Annotated[int, Reveals.ENROLMENT_COUNT]
    plan: Open[int]
    arm: Annotated[str, Reveals.ARM]
    value: Annotated[float, Reveals.OUTCOME_VALUE]  # of a time to event, 1 if the event had been seen
    days: Annotated[float | Absent, Reveals.OUTCOME_VALUE]


def list_looks(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[LookView]:
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        found = facts.looks.page(context.connection, trial_id, after, limit + 1)
        page = page_of(
            found, limit, lambda look: look.number, lambda some: [_look_view(context, look) for look in some]
        )
        return disclose(context, page, "looks")


def get_look(service: Service, actor: Actor, trial_id: str, number: int) -> LookView:
    """A look and what came of it, and what it would have been with the corrections made since."""
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        look = context.look(number)
        return disclose(context, _look_view(context, look, _with_corrections(context, look)), "looks")


def look_data(
    service: Service, actor: Actor, trial_id: str, number: int, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[CountedOutcome]:
    """The outcomes that a look counted, with the values that they had then."""
    with reading(service, actor, trial_id, Right.SEE_EVERYTHING) as context:
        look = context.look(number)
        values = dict(islice(_counted_after(context, look, after), limit + 1))
        found = facts.assignments.having(context.connection, trial_id, "sequence", values)
        arms = context.trial.arm_ids
        page = page_of(
            found,
            limit,
            lambda each: each.sequence,
            lambda some: [
                CountedOutcome(a.id, a.sequence, a.plan, arms[a.arm], *values[a.sequence]) for a in some
            ],
        )
        return disclose(context, page, "look data", also=Reveals.RESULTS)


def _counted_after(
    context: TrialContext, look: TakenLook, after: int
) -> Iterator[tuple[int, tuple[float, float | Absent]]]:
    """Of the outcome that steers. An untimed one is read a stretch at a time, so that a page costs little."""
    outcome, step = context.protocol.steering_outcome, 1000
    roster = context.roster(look.position).for_outcome(context.protocol.steering_index)
    if outcome.timed:
        seen = roster.counted(outcome, look.as_of)
        assert seen.days is not None
        for row in np.flatnonzero(seen.sequence > after):
            yield int(seen.sequence[row]), (float(seen.value[row]), float(seen.days[row]))
        return
    for start in range(after, roster.followed_up(outcome, look.as_of), step):
        counted = roster.counted(outcome, look.as_of, start, start + step)
        for sequence, value in zip(counted.sequence.tolist(), counted.value.tolist(), strict=True):
            yield sequence, (value, ABSENT)


def _look_view(
    context: TrialContext, look: TakenLook, revised: RevisedLook | Absent | None = ABSENT
) -> LookView:
    account = account_of(context, look)
    effect = LookEffect([context.trial.arm_ids[arm] for arm in account.dropped], account.ending)
    left_at = zip(context.trial.arm_ids, look.state["dropped_at"], strict=False)
    return LookView.of(
        account.report,
        number=look.number,
        boundary=look.boundary,
        position=look.position,
        as_of=look.as_of,
        taken_at=look.taken_at,
        enrolled=look.enrolled,
        ending=look.ending,
        awaiting_committee=account.waiting,
        lapsed=account.lapsed if context.protocol.approval == "committee" else ABSENT,
        decision=CommitteeDecision.of(account.decision) if account.decision else ABSENT,
        proposal=account.proposal or ABSENT,
        closed_for_efficacy=_closed_for_efficacy(context, look, account.dropped),
        closed_before=[id for id, at in left_at if at == CLOSED_UNJUDGED] or ABSENT,
        effect=ABSENT if account.waiting else effect,
        plan=plan_view(context, account.published) if account.published else ABSENT,
        if_approved=preview_of(context, look.number) if account.waiting else ABSENT,
        with_corrections=revised,
    )


def _closed_for_efficacy(context: TrialContext, look: TakenLook, out: list[int]) -> list[str] | Absent:
    """Those of the arms that are out which left by succeeding, at this look or an earlier one."""
    if not context.protocol.analysis.closes_successful_arms:
        return ABSENT
    left_at = {arm: look.state["dropped_at"][arm] or look.number for arm in out}
    left_at = {arm: number for arm, number in left_at.items() if number != CLOSED_UNJUDGED}
    closed = {number: closed_for_efficacy(context.look(number)) for number in {*left_at.values()}}
    return [context.trial.arm_ids[arm] for arm, number in left_at.items() if arm in closed[number]]


def _edition_of(context: TrialContext, look: TakenLook) -> int:
    (entry,) = entries.page(context.connection, context.trial.id, look.entry - 1, look.entry, 1)
    return int(records.edition_in(readable(entry, ()).details))


def _revised(
    protocol: Protocol, index: int, then: Roster, today: Roster, as_of: datetime
) -> tuple[Counted, int]:
    """One outcome of those whom a look counted, as it is now known, and for how many that differs."""
    outcome, then, today = protocol.outcomes[index], then.for_outcome(index), today.for_outcome(index)
    was = then.counted(outcome, as_of)
    if cut := was.cut:
        revised = today.followed(outcome, cut)
        # One corrected event can move everyone who is carried forward to it.
        was, now = (roster.followed(outcome, cut, most_carried=0) for roster in (then, today))
    else:
        revised = now = today.recorded_among(was.sequence - 1)
    revised = replace(revised, has_exclusions=was.has_exclusions)
    _, old, new = np.intersect1d(was.sequence, now.sequence, return_indices=True)
    same = np.ones(len(old), dtype=bool)
    for before, after in ((was.value, now.value), (was.days, now.days), (was.baseline, now.baseline)):
        if before is not None and after is not None:
            same &= (
                np.isclose(before[old], after[new], 0, 0, equal_nan=True)
                .T.reshape(-1, len(old) or 1)
                .all(axis=0)
            )
    return revised, len(was.sequence) - int(same.sum())


def _verdicts(report: Json) -> list[bool | None]:
    return [arm.get("against_control", {}).get("rejected") for arm in report["arms"]]


def _with_corrections(context: TrialContext, look: TakenLook) -> RevisedLook | None:
    """The same participants with today's values. Outcomes that merely arrived later are left out."""
    if not (
        context.protocol.terms or facts.revised_since(context.connection, context.trial.id, look.position)
    ):
        return None
    context = context.at_look(look)
    rules, today = context.rules, context.roster()
    protocol, roster = rules.protocol, context.roster(look.position)
    indexes = sorted({protocol.steering_index, 0}, reverse=True)
    revisions = [_revised(protocol, index, roster, today, look.as_of) for index in indexes]
    if not (corrected := sum(changed for _, changed in revisions)):
        return None
    before = facts.plan_before(context.connection, context.trial.id, look.entry).plan
    counted, state = revisions[0][0], state_behind(context, before, look.number - 1)
    if (cache := context.service.rosters.participant_cache(context.connection, rules, today)) is not None:
        counted = cache.added_to(counted)
    again = take_look(
        rules,
        state,
        counted,
        look.number,
        look.boundary,
        look.enrolled,
        before.suspended,
        edition=_edition_of(context, look),
        main=revisions[-1][0],
        due=participants_due(protocol, roster, look.boundary, look.as_of),
    )
    plan, revised = plan_from(rules, look.state), plan_from(rules, again.state)
    decided = policy_of(rules).decided_besides_arms
    return RevisedLook.of(
        again.report,
        corrected_outcomes=corrected,
        decision_differs=(
            revised.statuses,
            again.ending,
            decided(again.report.get("model", {})),
            _verdicts(again.report),
        )
        != (plan.statuses, look.ending, decided(look.report.get("model", {})), _verdicts(look.report)),
        shares_differ=(revised.weights, revised.rule) != (plan.weights, plan.rule),
    )
