"""Recording what a pull found. The valid outcomes are recorded, and the rest go on the worklist."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from armwise.features.participants.review import Report, Review, differs, fresh, store_outcomes
from armwise.features.redcap import look_gate, queries
from armwise.features.redcap.connections import BAD_VALUE, CLEARED, DISAGREES, PULL_FINDINGS, UNKNOWN_ID
from armwise.features.redcap.leases import REDCAP, Lease, ending
from armwise.features.redcap.queries import RedcapConnection
from armwise.ledger import records
from armwise.runtime.context import TrialContext, TrialTransaction, reading
from armwise.runtime.service import Service
from armwise.storage import facts, ids
from armwise.storage.ids import Enrollee
from armwise.trial.facts import PENDING, WITHDRAWN, OutcomeVersion

CHANGED = "Changed in REDCap."
# A date filter cannot show a deleted record.
_WHOLE_AT_LEAST_EVERY = timedelta(days=1)


class Pulled(NamedTuple):
    reports: Sequence[Report]
    faulty: Mapping[str, str]  # by id, the kind of finding
    empty: Collection[str]  # the ids that came without a value
    whole: bool  # or else only the records that have changed


@dataclass
class _Review(Review):
    findings: dict[tuple[str, str], str | None] = field(default_factory=dict)  # the site, by id and kind
    # Not a finding: that an outcome came too early could tell the blind roles that it is no event.
    early_until: list[datetime] = field(default_factory=list)


def changed_since(lease: Lease) -> datetime | None:
    """When the pull may ask only for what has changed. Before a look it never may."""
    pulls = lease.redcap.pulls
    partial = pulls.whole_from and lease.began < pulls.whole_from and not pulls.awaited_by
    return pulls.done_at if partial and "timezone" in lease.settings else None


def record_pull(service: Service, lease: Lease, pulled: Pulled) -> list[str]:
    whole = pulled.whole
    with reading(service, REDCAP, lease.redcap.trial_id, None) as context:
        review = _review(context, pulled, whole)
    with ending(service, lease) as (transaction, redcap):
        if redcap is None:
            return []
        review = fresh(review, transaction, lambda: _review(transaction, pulled, whole))
        changed = {
            sequence: said for sequence, said in review.changes.items() if sequence in review.corrected
        }
        new = {sequence: said for sequence, said in review.changes.items() if sequence not in changed}
        store_outcomes(transaction, new, (), None)
        store_outcomes(transaction, changed, changed, CHANGED)
        old = queries.findings_of(transaction.connection, transaction.trial.id, PULL_FINDINGS)
        queries.replace_findings(
            transaction.connection, transaction.trial.id, old, review.findings, transaction.now
        )
        _plan_next(transaction, redcap, lease, review, whole)
    return ["outcomes were pulled from REDCap"] if review.changes else []


def _plan_next(
    transaction: TrialTransaction, redcap: RedcapConnection, lease: Lease, review: _Review, whole: bool
) -> None:
    pulls, before = redcap.pulls, lease.redcap.pulls
    asked_meanwhile = (pulls.due_at, pulls.awaited_by) != (before.due_at, before.awaited_by)
    look = look_gate.awaiting_look(transaction, redcap) if pulls.awaited_by == before.awaited_by else None
    if look or pulls.failures:
        entry = transaction.record(records.pulled(look)).sequence
        if look:
            pulls.served = look, entry, transaction.now
            transaction.trial.wake(transaction.now)
    if look or not transaction.trial.may_look:
        pulls.awaited_by = 0
    # What is amiss or early does not change in REDCap when it comes right here, so it must be read again.
    limits = (
        [*review.early_until, transaction.now] if review.findings or asked_meanwhile else review.early_until
    )
    pulls.whole_from = min(
        [*limits, lease.began + _WHOLE_AT_LEAST_EVERY if whole else pulls.whole_from or transaction.now]
    )
    pulls.due_at = transaction.now if asked_meanwhile else lease.next_round


def record_failure(service: Service, lease: Lease, cause: str) -> list[str]:
    """`cause` is shown to an admin and sent in messages, so it must hold nothing of any participant."""
    with ending(service, lease, cause) as (transaction, redcap):
        if redcap is None:
            return []
        if not redcap.pulls.failures:
            transaction.record(records.pull_failed(cause))
        return look_gate.hold(transaction, redcap)


def _review(context: TrialContext, pulled: Pulled, whole: bool) -> _Review:
    connection, trial_id = context.connection, context.trial.id
    review = _Review(context.trial.outcome_changes)
    reports = {report.participant: report for report in pulled.reports}
    named = {*reports, *pulled.faulty}
    enrolled = (
        ids.everyone(connection, trial_id)
        if whole
        else ids.among(connection, trial_id, {*named, *pulled.empty})
    )
    current = facts.current_outcomes(connection, trial_id, [each.sequence for each in enrolled.values()])
    for enrollee in enrolled.values():
        stored = current.get(enrollee.sequence)
        if stored and stored.status == WITHDRAWN:
            continue
        stored = None if stored and stored.status == PENDING else stored
        kind = pulled.faulty.get(enrollee.id) or _compare(
            context, review, enrollee, stored, reports.get(enrollee.id)
        )
        if kind:
            review.findings[enrollee.id, kind] = enrollee.site
    review.findings |= {(stranger, UNKNOWN_ID): None for stranger in named - enrolled.keys()}
    return review


def _compare(
    context: TrialContext,
    review: _Review,
    enrollee: Enrollee,
    stored: OutcomeVersion | None,
    report: Report | None,
) -> str | None:
    """Notes any change, or returns the kind of finding. A pull changes only what a pull recorded."""
    outcome, was_pulled = context.protocol.outcome, stored and stored.recorded_by == REDCAP.name
    if report is None:
        return CLEARED if was_pulled else None
    if not differs(report.said, stored):
        return None
    if report.value is not None and outcome.value_problem(report.value):
        return BAD_VALUE
    if stored and not was_pulled:
        return DISAGREES
    began = context.trial.followed_from(enrollee.sequence, enrollee.assigned_at)
    if report.value is not None and outcome.timing_problem(report.value, began, context.now):
        review.early_until.append(outcome.known_from(began))
    else:
        review.note(enrollee.sequence, report.said, stored)
    return None
