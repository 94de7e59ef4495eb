"""Recording what a pull found. The valid outcomes are recorded, and the rest go on the worklist."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from armwise.errors import Invalid
from armwise.features.participants.review import Report, Review, as_said, differs, fresh, store_outcomes
from armwise.features.redcap import look_gate, queries
from armwise.features.redcap.connections import (
    BAD_VALUE,
    CLEARED,
    DISAGREES,
    PULL_FINDINGS,
    UNKNOWN_ID,
    stored_kind,
)
from armwise.features.redcap.leases import REDCAP, Lease, ending
from armwise.features.redcap.queries import RedcapConnection
from armwise.ledger import records
from armwise.runtime.context import TrialContext, TrialTransaction, reading
from armwise.runtime.service import Service
from armwise.storage import facts, ids
from armwise.storage.ids import Enrollee
from armwise.trial.admission import corrects
from armwise.trial.facts import PENDING, WITHDRAWN, OutcomeVersion

CHANGED = "Changed in REDCap."
# A date filter cannot show a deleted record.
_WHOLE_AT_LEAST_EVERY = timedelta(days=1)


class Pulled(NamedTuple):
    """Of one outcome."""

    reports: Sequence[Report]
    faulty: Mapping[str, str]  # by id, the kind of finding
    empty: Collection[str]  # the ids that came without a value


@dataclass
class _Review(Review):
    by_outcome: dict[int, Review] = field(default_factory=dict)  # the changes are in these
    findings: dict[tuple[str, str], str | None] = field(default_factory=dict)  # the site, by id and kind
    # Not a finding: that an outcome came too early could tell the blind roles that it is no event.
    early_until: list[datetime] = field(default_factory=list)


def changed_since(lease: Lease) -> datetime | None:
    """When the pull may ask only for what has changed. Before a look it never may."""
    pulls = lease.redcap.pulls
    partial = pulls.whole_from and lease.began < pulls.whole_from and not pulls.awaited_by
    return pulls.done_at if partial and "timezone" in lease.settings else None


def record_pull(service: Service, lease: Lease, pulled: Mapping[int, Pulled], whole: bool) -> list[str]:
    """`pulled` is by index into the protocol's outcomes. Unless `whole`, it has only changed records."""
    with reading(service, REDCAP, lease.redcap.trial_id, None) as context:
        review = _review(context, pulled, whole)
    with ending(service, lease) as (transaction, redcap):
        if redcap is None:
            return []
        review = fresh(review, transaction, lambda: _review(transaction, pulled, whole))
        for index, own in review.by_outcome.items():
            changed = {sequence: said for sequence, said in own.changes.items() if sequence in own.corrected}
            new = {sequence: said for sequence, said in own.changes.items() if sequence not in changed}
            store_outcomes(transaction, new, (), None, outcome=index)
            store_outcomes(transaction, changed, changed, CHANGED, outcome=index)
        kinds = [stored_kind(kind, index) for index in pulled for kind in PULL_FINDINGS]
        old = queries.findings_of(transaction.connection, transaction.trial.id, kinds)
        queries.replace_findings(
            transaction.connection, transaction.trial.id, old, review.findings, transaction.now
        )
        _plan_next(transaction, redcap, lease, review, whole)
    return (
        ["outcomes were pulled from REDCap"]
        if any(each.changes for each in review.by_outcome.values())
        else []
    )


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


def _review(context: TrialContext, pulled: Mapping[int, Pulled], whole: bool) -> _Review:
    connection, trial_id = context.connection, context.trial.id
    review = _Review(context.trial.outcome_changes)
    reports = {
        index: {report.participant: report for report in each.reports} for index, each in pulled.items()
    }
    named = {id for index, each in pulled.items() for id in (*reports[index], *each.faulty)}
    empty = (id for each in pulled.values() for id in each.empty)
    enrolled = (
        ids.everyone(connection, trial_id) if whole else ids.among(connection, trial_id, {*named, *empty})
    )
    sequences = [each.sequence for each in enrolled.values()]
    versions = facts.outcomes.having(connection, trial_id, "sequence", sequences)
    for index, found in pulled.items():
        review.by_outcome[index] = Review(review.outcome_changes)
        current = {each.sequence: each for each in versions if each.outcome == index}
        for enrollee in enrolled.values():
            stored = current.get(enrollee.sequence)
            if stored and stored.status == WITHDRAWN:
                continue
            stored = None if stored and stored.status == PENDING else stored
            kind = found.faulty.get(enrollee.id) or _compare(
                context, review, index, enrollee, stored, reports[index].get(enrollee.id)
            )
            if kind:
                review.findings[enrollee.id, stored_kind(kind, index)] = enrollee.site
    review.findings |= {(stranger, UNKNOWN_ID): None for stranger in named - enrolled.keys()}
    return review


def _compare(
    context: TrialContext,
    review: _Review,
    index: int,
    enrollee: Enrollee,
    stored: OutcomeVersion | None,
    report: Report | None,
) -> str | None:
    """Notes any change, or returns the kind of finding. A pull corrects only what a pull recorded."""
    outcome, was_pulled = context.protocol.outcomes[index], stored and stored.recorded_by == REDCAP.name
    if report is None:
        return CLEARED if was_pulled else None
    began, value = context.trial.followed_from(enrollee.sequence, enrollee.assigned_at), report.value
    is_early = (
        isinstance(value, float)
        and not outcome.value_problem(value)
        and outcome.timing_problem(value, began, context.now)
    )
    try:
        at = outcome.known_from(began) if is_early else context.now
        said = as_said(context.protocol, outcome, report, stored, began, at)
    except Invalid:
        return BAD_VALUE
    if not differs(said, stored):
        return None
    if stored and not was_pulled and corrects(outcome, stored.said, said):
        # REDCap is only behind if what was entered here adds to what it has.
        return DISAGREES if said.value is None or corrects(outcome, said, stored.said) else None
    if is_early:
        review.early_until.append(at)
    else:
        review.by_outcome[index].note(enrollee.sequence, said, stored, outcome)
    return None
