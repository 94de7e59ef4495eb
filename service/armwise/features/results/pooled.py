"""The figures of an open report, which may go to blinded staff."""

from datetime import datetime
from typing import Annotated

import numpy as np

from armwise.features.results.analysis import events_through
from armwise.features.results.baselines import StoredBaselines, baselines
from armwise.ledger.entry import ReadableEntry
from armwise.methods.numerics.arrays import Integers
from armwise.protocol import Protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.outcome_statuses import roster_by_groups
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.trial.facts import OUTCOME_STATUSES
from armwise.trial.follow_up import any_events_come_early


class PooledFigures(Result, frozen=True):
    """For the open report. Nothing here depends on an arm or on an outcome's value."""

    protocol: Open[Protocol]
    occasion: Open[str]  # such as "look 2"
    as_of: Open[datetime]
    assigned_at: Annotated[Integers, Reveals.ENROLMENT_COUNT]
    in_follow_up: Annotated[int, Reveals.ENROLMENT_COUNT]
    # Of those past follow-up, by status. Empty for a time to event, where an event settles the status.
    outcomes: Annotated[dict[str, int], Reveals.OUTCOME_COUNT]
    by_groups: Open[bool]  # see `outcome_statuses`
    events: Open[list[ReadableEntry]]  # without any hidden part
    baselines: Open[StoredBaselines]  # which a report only adds up


def pooled_at_look(service: Service, actor: Actor, trial_id: str, number: int) -> PooledFigures:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        look = context.look(number)
        figures = pooled_figures(
            context.at_look(look), f"look {number}", look.position, look.entry, look.as_of
        )
        return disclose(context, figures, "open report")


def pooled_figures(
    context: TrialContext, occasion: str, position: int, entry: int, as_of: datetime, any_day: bool = False
) -> PooledFigures:
    """A look waits for its outcomes. On `any_day`, those that are in could be just the early events."""
    protocol = context.protocol
    by_groups = any_day and any_events_come_early(protocol)
    roster = roster_by_groups(context, position) if by_groups else context.roster(position)
    due = np.arange(len(roster)) < roster.followed_up(protocol.outcome, as_of)
    return PooledFigures(
        protocol=protocol,
        occasion=occasion,
        as_of=as_of,
        assigned_at=roster.assigned_at,
        in_follow_up=int(np.count_nonzero(~due)),
        outcomes={
            status: int(np.count_nonzero(roster.has(status) & due))
            for status in (() if protocol.outcome.timed else OUTCOME_STATUSES)
        },
        by_groups=by_groups,
        events=events_through(context, entry, shown=()),
        baselines=baselines(context, position),
    )
