"""What needs doing in a trial. It shows no arm and no value, so the blind roles may read it."""

from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from armwise.features.redcap import queries
from armwise.features.redcap.connections import health
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.due import readiness
from armwise.trial.facts import Assignment
from armwise.trial.roster import Roster, from_microseconds
from armwise.trial.state import DRAFT, Boundary

_RECENT_PARTICIPANTS = 100  # whose pace of enrolment is projected forward
_FURTHEST_PROJECTION_DAYS = 36_500


def worklist(service: Service, actor: Actor, trial_id: str) -> Json:
    """For the whole trial. `list_overdue_outcomes` names the participants at the reader's own sites."""
    with reading(service, actor, trial_id, Right.READ_WORKLIST) as context:
        roster = context.roster()
        return {
            "pending_outcomes": roster.pending,
            "overdue_outcomes": len(_overdue(context, roster)),
            "next_look": None if context.trial.status == DRAFT else _next_look(context, roster),
            "awaiting_committee_since": context.trial.awaiting_committee_since,
            "redcap": _redcap(context),
        }


def _redcap(context: TrialContext) -> Json | None:
    link = queries.find(context.connection, context.trial.id)
    return (
        None
        if link is None
        else health(link) | {"findings": queries.count_findings(context.connection, link.trial_id)}
    )


def list_overdue_outcomes(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage:
    """Participants whose follow-up has ended with the outcome still pending, longest overdue first."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        overdue, found = _overdue(context, context.roster()), list[Assignment]()
        overdue, sites = overdue[overdue > after], context.access.sites(Right.READ_PARTICIPANTS)
        while len(found) <= limit and len(overdue):
            some, overdue = np.split(overdue, [limit + 1 if sites is None else 1000])
            fetched = facts.assignments.having(context.connection, trial_id, "sequence", some.tolist())
            found += [each for each in fetched if sites is None or each.site in sites]
    follow_up = context.protocol.outcome.follow_up
    return page_of(
        found,
        limit,
        lambda each: each.sequence,
        lambda some: [
            {"id": a.id, "sequence": a.sequence, "site": a.site, "due_at": a.assigned_at + follow_up}
            for a in some
        ],
    )


def _overdue(context: TrialContext, roster: Roster) -> NDArray[np.intp]:
    pending, followed_up = roster.pending_sequences, roster.followed_up(context.protocol.outcome, context.now)
    return pending[: np.searchsorted(pending, followed_up, side="right")]


def _next_look(context: TrialContext, roster: Roster) -> Json | None:
    trial, rules = context.trial, context.rules
    boundary = next(trial.boundaries_ahead(rules), None) if trial.adapting else None
    if boundary is None:
        return None
    waiting_for, explanation, expected_at = _wait(context, roster, boundary)
    return {
        "boundary": boundary.number,
        "at": boundary.at,
        "waiting_for": waiting_for,
        "explanation": explanation,
        "expected_at": expected_at,
        "overdue": trial.look_overdue,
    }


def _wait(context: TrialContext, roster: Roster, boundary: Boundary) -> tuple[str, str, datetime | None]:
    trial, outcome = context.trial, context.protocol.outcome
    if trial.awaiting_committee_since:
        return "committee", f"The committee has yet to decide on look {trial.looks}.", None
    ready = readiness(context.rules, trial, roster, context.now)
    link = queries.find(context.connection, trial.id) if ready.due else None
    if link and not link.approved:
        return "redcap", "The look is held until a manager approves the connection to REDCap.", None
    if link and link.pulls.failure:
        return "redcap", f"The look is held until a pull from REDCap succeeds. {link.pulls.failure}", None
    if ready.due:
        return "scheduler", "The look is due, and is about to run.", context.now
    if ready.waits:
        wait = ready.waits[0]
        if wait.ready_at:
            return "follow_up", "Enough outcomes are in, and count once follow-up has ended.", wait.ready_at
        explanation = f"{wait.recorded:,} of the {wait.needed:,} outcomes that the look needs are in."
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
