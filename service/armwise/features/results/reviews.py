"""Reviews: the trial frozen for a meeting. A review tests nothing, and no look takes notice of it."""

from copy import copy
from datetime import datetime
from typing import Annotated

from armwise.errors import Conflict, NotFound
from armwise.features.oversight.closing import recorded
from armwise.features.oversight.resizes import informed_cuts
from armwise.features.results.analysis import AnalysisSnapshot, events_through
from armwise.features.results.baselines import baselines
from armwise.features.results.endings import dropped_in
from armwise.features.results.pooled import PooledFigures, pooled_figures
from armwise.ledger import records
from armwise.ledger.entry import ARMS, RESULTS, Sealed, readable
from armwise.methods.analysis.monitoring import is_cumulative
from armwise.methods.versions import method_numbered
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.analysis.stages import Staging

MOST_REVIEWS = 500


class Review(Result, frozen=True):
    number: Open[int]
    as_of: Open[datetime]
    by: Open[str]
    reason: Annotated[str | Absent, Reveals.INFORMED_TEXT]

    @classmethod
    def of(cls, entry: Sealed) -> "Review":
        at, actor, _, details, _ = readable(entry, [RESULTS])
        return cls(details["review"], at, actor, details["reason"])


class Reviews(Result, frozen=True):
    items: Open[list[Review]]


def take_review(service: Service, actor: Actor, trial_id: str, reason: str) -> Review:
    with changing(service, actor, trial_id, Right.CALL_REVIEW) as transaction:
        transaction.trial.require_activated()
        transaction.trial.require_not_closed()
        method = method_numbered(transaction.rules.method)
        if transaction.trial.awaiting_committee_since and not is_cumulative(transaction.protocol, method):
            raise Conflict(
                "Decide on the waiting look first, from its own closed report. Under the stagewise test, "
                "choosing arms by later outcomes would raise the error rate."
            )
        if (earlier := len(recorded(transaction, records.REVIEW_TAKEN))) >= MOST_REVIEWS:
            raise Conflict(f"A trial has at most {MOST_REVIEWS} reviews.")
        entry = transaction.record(records.review_taken(earlier + 1, reason))
        return disclose(transaction, Review.of(entry), "reviews")


def list_reviews(service: Service, actor: Actor, trial_id: str) -> Reviews:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        return disclose(
            context, Reviews([*map(Review.of, recorded(context, records.REVIEW_TAKEN))]), "reviews"
        )


def review_snapshot(service: Service, actor: Actor, trial_id: str, number: int) -> AnalysisSnapshot:
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        then, position, as_of = _at_review(context, number)
        connection, roster = context.connection, then.roster(position)
        looks = facts.looks.page(connection, trial_id, 0, None, facts.looks.c.entry < position)
        plan = facts.plan_before(connection, trial_id, position).plan.without(then.trial.intake.full)
        snapshot = AnalysisSnapshot(
            then.protocol,
            method_numbered(then.rules.method),
            as_of,
            roster,
            roster.counted(then.protocol.outcome, as_of),
            Staging.of(looks[-1].state if looks else {}),
            dropped_in(plan),
            looks[-1] if looks else None,
            events_through(context, position, shown=(ARMS, RESULTS)),
            final=False,
            closed=False,
            corrections_after_unblinding=0,
            ledger_length=position,
            next_shares=plan.shares,
            closed_arms=then.trial.closed_arms,
            platform=then.trial.amendments.platform,
            baselines=baselines(then, position),
            cut_knowingly=bool(informed_cuts(context, position)),
        )
        return disclose(context, snapshot, "review")


def pooled_at_review(service: Service, actor: Actor, trial_id: str, number: int) -> PooledFigures:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        then, position, as_of = _at_review(context, number)
        figures = pooled_figures(then, f"review {number}", position, position, as_of, any_day=True)
        return disclose(context, figures, "open report")


def _at_review(context: TrialContext, number: int) -> tuple[TrialContext, int, datetime]:
    """The trial with the arms that it had then, the review's entry, and its time."""
    taken = recorded(context, records.REVIEW_TAKEN)
    if not 0 < number <= len(taken):
        raise NotFound(f"There is no review {number}. Reviews so far: {len(taken)}.")
    entry, then = taken[number - 1], copy(context)
    then.trial = context.trial.with_arms_as_at(entry.sequence, len(context.roster(entry.sequence)))
    then.now = Review.of(entry).as_of
    return then, entry.sequence, then.now
