"""What needs doing in a trial."""

from datetime import datetime
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from armwise.features.redcap import queries
from armwise.features.redcap.views import RedcapHealth
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose, sees
from armwise.runtime.outcome_statuses import roster_as_seen, roster_by_groups
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.due import readiness
from armwise.trial.facts import PENDING
from armwise.trial.roster import Roster, from_microseconds
from armwise.trial.state import DRAFT, Boundary

_RECENT_PARTICIPANTS = 100  # whose pace of enrolment is projected forward
_FURTHEST_PROJECTION_DAYS = 36_500


class NextLook(Result, frozen=True):
    boundary: Open[int]
    at: Open[int | datetime]
    waiting_for: Annotated[str, Reveals.OUTCOME_COUNT]
    explanation: Annotated[str, Reveals.OUTCOME_COUNT, Reveals.ENROLMENT_COUNT]
    expected_at: Annotated[datetime | None, Reveals.OUTCOME_COUNT, Reveals.ENROLMENT_COUNT]
    overdue: Annotated[bool, Reveals.OUTCOME_COUNT]


class WorklistRedcap(RedcapHealth, frozen=True):
    findings: Annotated[int, Reveals.OUTCOME_COUNT]


class Worklist(Result, frozen=True):
    pending_outcomes: Annotated[int, Reveals.OUTCOME_COUNT]
    overdue_outcomes: Annotated[int, Reveals.OUTCOME_COUNT]
    exact: Open[bool]  # otherwise outcomes count as in only by whole groups
    next_look: Annotated[NextLook | None, Reveals.TRIAL_STATUS]
    awaiting_committee_since: Annotated[datetime | None, Reveals.TRIAL_STATUS]
    redcap: Open[WorklistRedcap | None]


class OverdueOutcome(Result, frozen=True):
    id: Annotated[str, Reveals.PARTICIPANT, Reveals.OUTCOME_STATUS]
    sequence: Annotated[int, Reveals.ENROLMENT_COUNT]
    site: Annotated[str | None, Reveals.PARTICIPANT]
    due_at: Annotated[datetime, Reveals.PARTICIPANT]
    exact: Open[bool]  # otherwise it may be the outcome of another in their group that is awaited


def worklist(service: Service, actor: Actor, trial_id: str) -> Worklist:
    """For the whole trial. `list_overdue_outcomes` names the participants at the reader's own sites."""
    with reading(service, actor, trial_id, Right.READ_WORKLIST) as context:
        counts = Reveals.EXACT_OUTCOME_COUNT
        roster, exact = roster_as_seen(context, counts), sees(context.access, counts)
        work = Worklist(
            pending_outcomes=roster.pending,
            overdue_outcomes=len(_overdue(context, roster)),
            exact=exact,
            next_look=None if context.trial.status == DRAFT else _next_look(context, roster, exact),
            awaiting_committee_since=context.trial.awaiting_committee_since,
            redcap=_redcap(context),
        )
        return disclose(context, work, "worklist", also=counts)


def _redcap(context: TrialContext) -> WorklistRedcap | None:
    if (link := queries.find(context.connection, context.trial.id)) is None:
        return None
    return WorklistRedcap.of(link, findings=queries.count_findings(context.connection, link.trial_id))


def list_overdue_outcomes(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[OverdueOutcome]:
    """Participants whose follow-up has ended with the outcome still pending, longest overdue first."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        sites, found = context.access.sites(Right.READ_PARTICIPANTS), list[OverdueOutcome]()
        exact_everywhere, roster = sees(context.access, Reveals.EXACT_STATUS), context.roster()
        exact_at = None if exact_everywhere else context.access.sites(Right.RECORD_OUTCOMES)
        overdue = _overdue(context, roster if exact_at is None else roster_by_groups(context))
        overdue, pending = overdue[overdue > after], roster.has(PENDING)
        outcome = context.protocol.outcome
        while len(found) <= limit and len(overdue):
            some, overdue = np.split(overdue, [limit + 1 if sites is None else 1000])
            for each in facts.assignments.having(context.connection, trial_id, "sequence", some.tolist()):
                exact = exact_at is None or each.site in exact_at
                if (sites is None or each.site in sites) and (pending[each.sequence - 1] or not exact):
                    due_at = roster.follow_up_end(outcome, each.sequence)
                    found.append(OverdueOutcome(each.id, each.sequence, each.site, due_at, exact))
        page = page_of(found, limit, lambda each: each.sequence, list)
        # Who is left out tells as much as who is listed, but nobody can be before any follow-up has ended.
        also = Reveals.OUTCOME_TO_ENTER if roster.followed_up(outcome, context.now) else Reveals.NOTHING
        return disclose(context, page, "overdue outcomes", also=also)


def _overdue(context: TrialContext, roster: Roster) -> NDArray[np.intp]:
    pending, followed_up = roster.pending_sequences, roster.followed_up(context.protocol.outcome, context.now)
    return pending[: np.searchsorted(pending, followed_up, side="right")]


def _next_look(context: TrialContext, roster: Roster, exact: bool) -> NextLook | None:
    trial = context.trial
    boundary = next(trial.boundaries_ahead(), None) if trial.adapting else None
    if boundary is None:
        return None
    waiting_for, explanation, expected_at = _wait(context, roster, boundary, exact)
    return NextLook(boundary.number, boundary.at, waiting_for, explanation, expected_at, trial.look_overdue)


def _wait(
    context: TrialContext, roster: Roster, boundary: Boundary, exact: bool
) -> tuple[str, str, datetime | None]:
    trial, outcome = context.trial, context.protocol.outcome
    if trial.shut_by_restore:
        return "restore", "No look runs until a manager resumes the trial after its restore.", None
    if trial.awaiting_committee_since:
        return "committee", f"The committee has yet to decide on look {trial.looks}.", None
    ready = readiness(trial, roster, context.now)
    # Everyone is about to see a due look run, so that much is not told by groups.
    due = ready.due if exact else readiness(trial, context.roster(), context.now).due
    link = queries.find(context.connection, trial.id) if due else None
    if link and not link.approved:
        return "redcap", "The look is held until a manager approves the connection to REDCap.", None
    if link and link.pulls.failure:
        return "redcap", f"The look is held until a pull from REDCap succeeds. {link.pulls.failure}", None
    if due:
        return "scheduler", "The look is due, and is about to run.", context.now
    if ready.waits:
        wait = ready.waits[0]
        if wait.ready_at:
            return "follow_up", "Enough outcomes are in, and count once follow-up has ended.", wait.ready_at
        recorded = f"{wait.recorded:,}" if exact else f"At least {wait.recorded:,}"
        explanation = f"{recorded} of the {wait.needed:,} outcomes that the look needs are in."
        if not (exact or wait.recorded):
            explanation = f"The look is waiting for {wait.needed:,} outcomes."
        return "outcomes", explanation, wait.complete_at if wait.complete_at > context.now else None
    if isinstance(boundary.at, datetime):
        return "date", "The look's date has not come.", boundary.at
    reached_at = _projected(roster, boundary.at, context.now)
    explanation = f"{len(roster):,} of the {boundary.at:,} participants that the look needs are enrolled."
    return "enrolment", explanation, reached_at and reached_at + outcome.follow_up


def _projected(roster: Roster, count: int, now: datetime) -> datetime | None:
    recent = roster.assigned_at[-_RECENT_PARTICIPANTS:]
    if len(recent) < 2:
        return None
    gap, to_come = (now - from_microseconds(int(recent[0]))) / len(recent), count - len(roster)
    return now + gap * to_come if gap.days * to_come < _FURTHEST_PROJECTION_DAYS else None
