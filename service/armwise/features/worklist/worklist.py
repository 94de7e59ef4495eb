"""What needs doing in a trial."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from armwise.features.redcap import queries
from armwise.features.redcap.views import RedcapHealth
from armwise.features.worklist.next_look import NextLook, next_look
from armwise.methods.numerics.arrays import Flags
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose, sees
from armwise.runtime.outcome_statuses import roster_as_seen, roster_by_groups
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.facts import Assignment
from armwise.trial.follow_up import FollowUp
from armwise.trial.roster import Roster


class WorklistRedcap(RedcapHealth, frozen=True):
    findings: Annotated[int, Reveals.OUTCOME_COUNT]


class OutcomeCounts(Result, frozen=True):
    name: Open[str]
    pending: Annotated[int, Reveals.OUTCOME_COUNT]
    overdue: Annotated[int, Reveals.OUTCOME_COUNT]
    to_contact: Annotated[int | Absent, Reveals.EXACT_OUTCOME_COUNT]


class Worklist(Result, frozen=True):
    pending_outcomes: Annotated[int, Reveals.OUTCOME_COUNT]
    overdue_outcomes: Annotated[int, Reveals.OUTCOME_COUNT]
    outcomes: Annotated[list[OutcomeCounts], Reveals.OUTCOME_COUNT]
    exact: Open[bool]  # otherwise outcomes count as in only by whole groups
    needs_contacts: Open[bool]
    next_look: Annotated[NextLook | None, Reveals.TRIAL_STATUS]
    awaiting_committee_since: Annotated[datetime | None, Reveals.TRIAL_STATUS]
    redcap: Open[WorklistRedcap | None]


class Need(Result, frozen=True):
    """One outcome that is overdue for one participant."""

    name: Open[str]
    needs: Open[str]
    due_at: Annotated[datetime, Reveals.PARTICIPANT]
    last_contact_at: Annotated[datetime | Absent, Reveals.OUTCOME_TO_ENTER] = ABSENT


class OverdueOutcome(Result, frozen=True):
    id: Annotated[str, Reveals.PARTICIPANT, Reveals.OUTCOME_STATUS]
    sequence: Annotated[int, Reveals.ENROLMENT_COUNT]
    site: Annotated[str | None, Reveals.PARTICIPANT]
    due_at: Annotated[datetime, Reveals.PARTICIPANT]  # the earliest
    outcomes: Annotated[list[Need], Reveals.OUTCOME_STATUS]
    exact: Open[bool]  # otherwise it may be the outcome of another in their group that is awaited


def worklist(service: Service, actor: Actor, trial_id: str) -> Worklist:
    """For the whole trial. `list_overdue_outcomes` names the participants at the reader's own sites."""
    with reading(service, actor, trial_id, Right.READ_WORKLIST) as context:
        counts = Reveals.EXACT_OUTCOME_COUNT
        roster, exact = roster_as_seen(context, counts), sees(context.access, counts)
        outcomes = [_counts(each, exact) for each in _follow_ups(context, roster)]
        work = Worklist(
            pending_outcomes=sum(each.pending for each in outcomes),
            overdue_outcomes=sum(each.overdue for each in outcomes),
            outcomes=outcomes,
            exact=exact,
            needs_contacts=any(each.timed for each in context.protocol.outcomes),
            next_look=next_look(context, roster, exact),
            awaiting_committee_since=context.trial.awaiting_committee_since,
            redcap=_redcap(context),
        )
        return disclose(context, work, "worklist", also=counts)


def _follow_ups(context: TrialContext, roster: Roster) -> list[FollowUp]:
    protocol = context.protocol
    return [FollowUp.of(protocol, roster, context.now, index) for index in range(len(protocol.outcomes))]


def _counts(follow_up: FollowUp, exact: bool) -> OutcomeCounts:
    to_contact = int(follow_up.overdue.sum()) if exact and follow_up.outcome.timed else ABSENT
    return OutcomeCounts(
        follow_up.outcome.name, int(follow_up.awaited.sum()), int(follow_up.late.sum()), to_contact
    )


def _redcap(context: TrialContext) -> WorklistRedcap | None:
    if (link := queries.find(context.connection, context.trial.id)) is None:
        return None
    return WorklistRedcap.of(link, findings=queries.count_findings(context.connection, link.trial_id))


def list_overdue_outcomes(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[OverdueOutcome]:
    """In order of enrolment: whose follow-up has ended with an outcome awaited, or who must be contacted."""
    with reading(service, actor, trial_id, Right.READ_PARTICIPANTS) as context:
        access, found = context.access, list[OverdueOutcome]()
        sites, exactly = access.sites(Right.READ_PARTICIPANTS), _follow_ups(context, context.roster())
        exact_at = None if sees(access, Reveals.EXACT_STATUS) else access.sites(Right.RECORD_OUTCOMES)
        by_groups = [] if exact_at is None else _follow_ups(context, roster_by_groups(context))
        overdue = _sequences([*(each.overdue for each in exactly), *(each.late for each in by_groups)], after)
        while len(found) <= limit and len(overdue):
            some, overdue = np.split(overdue, [limit + 1 if sites is None and not by_groups else 1000])
            for each in facts.assignments.having(context.connection, trial_id, "sequence", some.tolist()):
                exact = exact_at is None or each.site in exact_at
                if sites is None or each.site in sites:
                    found += _row(each, exactly if exact else by_groups, exact)
        page = page_of(found, limit, lambda each: each.sequence, list)
        # Who is left out tells as much as who is listed, but nobody can be before anything has fallen due.
        telling = any(each.could_be_overdue for each in exactly)
        also = Reveals.OUTCOME_TO_ENTER if telling else Reveals.NOTHING
        return disclose(context, page, "overdue outcomes", also=also)


def _sequences(flags: Sequence[Flags], after: int) -> NDArray[np.intp]:
    sequences = np.flatnonzero(np.any(flags, axis=0)) + 1
    return sequences[sequences > after]


def _row(who: Assignment, follow_ups: Iterable[FollowUp], exact: bool) -> list[OverdueOutcome]:
    """None if nothing is overdue for them."""
    overdue = (each for each in follow_ups if (each.overdue if exact else each.late)[who.sequence - 1])
    if not (needs := [_need(each, who.sequence, exact) for each in overdue]):
        return []
    return [OverdueOutcome(who.id, who.sequence, who.site, min(each.due_at for each in needs), needs, exact)]


def _need(follow_up: FollowUp, sequence: int, exact: bool) -> Need:
    outcome = follow_up.outcome
    if exact and outcome.timed:
        return Need(outcome.name, "contact", follow_up.due_at(sequence), follow_up.last_contact_at(sequence))
    ended_at = follow_up.roster.follow_up_end(outcome, sequence)
    return Need(outcome.name, "contact" if outcome.timed else "value", ended_at)
