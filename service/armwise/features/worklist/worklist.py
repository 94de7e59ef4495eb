"""What needs doing in a trial."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import Annotated

import numpy as np

from armwise.features.redcap import queries
from armwise.features.redcap.views import RedcapHealth
from armwise.features.worklist.next_look import NextLook, next_look
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose, sees
from armwise.runtime.outcome_statuses import excerpt_by_groups, in_parts, outstanding, roster_as_seen
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.storage.memory.excerpts import Excerpt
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
        candidates = outstanding(context)
        found = list(islice(_overdue(context, candidates, after, limit + 1), limit + 1))
        page = page_of(found, limit, lambda each: each.sequence, list)
        # Who is left out tells as much as who is listed, but nobody can be before anything has fallen due.
        telling = any(each.could_be_overdue for each in _follow_ups(context, candidates[:1].roster))
        also = Reveals.OUTCOME_TO_ENTER if telling else Reveals.NOTHING
        return disclose(context, page, "overdue outcomes", also=also)


def _overdue(context: TrialContext, candidates: Excerpt, after: int, batch: int) -> Iterator[OverdueOutcome]:
    """Exactly at the sites where the reader may know that, and elsewhere by groups."""
    access, connection, trial = context.access, context.connection, context.trial
    sites = access.sites(Right.READ_PARTICIPANTS)
    exact_at = None if sees(access, Reveals.EXACT_STATUS) else access.sites(Right.RECORD_OUTCOMES)
    all_exact = exact_at is None or (sites is not None and sites <= exact_at)
    for part in in_parts(candidates, after):
        exactly = _follow_ups(context, part.roster) if all_exact or exact_at else []
        by_groups = (
            [] if all_exact else _follow_ups(context, excerpt_by_groups(context, part, trial.ledger_length))
        )
        due = np.any([*(each.overdue for each in exactly), *(each.late for each in by_groups)], axis=0)
        sequences = part.sequences[due & (part.sequences > after)]
        if sites is not None and len(sequences) > batch:
            directory = context.service.rosters.directory(connection, trial)
            sequences = sequences[directory.may_be_at(sites, sequences)]
        while len(sequences):
            some, sequences = np.split(sequences, [batch])
            for each in facts.assignments.having(connection, trial.id, "sequence", some.tolist()):
                exact = exact_at is None or each.site in exact_at
                if sites is None or each.site in sites:
                    place = int(np.searchsorted(part.sequences, each.sequence)) + 1
                    yield from _row(each, place, exactly if exact else by_groups, exact)


def _row(who: Assignment, place: int, follow_ups: Iterable[FollowUp], exact: bool) -> list[OverdueOutcome]:
    """None if nothing is overdue for them. `place` is their number in the follow-ups' roster."""
    overdue = (each for each in follow_ups if (each.overdue if exact else each.late)[place - 1])
    if not (needs := [_need(each, place, exact) for each in overdue]):
        return []
    return [OverdueOutcome(who.id, who.sequence, who.site, min(each.due_at for each in needs), needs, exact)]


def _need(follow_up: FollowUp, place: int, exact: bool) -> Need:
    outcome = follow_up.outcome
    if exact and outcome.timed:
        return Need(outcome.name, "contact", follow_up.due_at(place), follow_up.last_contact_at(place))
    ended_at = follow_up.roster.follow_up_end(outcome, place)
    return Need(outcome.name, "contact" if outcome.timed else "value", ended_at)
