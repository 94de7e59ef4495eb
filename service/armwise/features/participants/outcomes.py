"""Recording and correcting outcomes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from armwise.errors import Conflict, Invalid
from armwise.features.participants.lookalikes import lookalikes
from armwise.features.participants.review import (
    Report,
    Review,
    as_said,
    differs,
    how_to_report,
    store_outcomes,
)
from armwise.features.participants.views import ParticipantView, reported_view
from armwise.protocol import Outcome
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing, reading
from armwise.runtime.disclosure import disclose, give_away
from armwise.runtime.previews import OutOfDate
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts, ids
from armwise.storage.ids import Enrollee
from armwise.trial.admission import corrects, outcome_index
from armwise.trial.facts import PENDING, RECORDED, WITHDRAWN, Assignment, OutcomeVersion, Said
from armwise.trial.incidents import forbids_data_use
from armwise.trial.state import ONLY_AFTER_CLOSURE

MOST_OUTCOMES_AT_ONCE = 200_000
_COMPARISON = "comparison of outcomes"


class OutcomeTally(Result, frozen=True):
    recorded: Annotated[int, Reveals.OUTCOME_COUNT]
    corrected: Annotated[int, Reveals.OUTCOME_COUNT]
    unchanged: Annotated[int, Reveals.OUTCOME_COUNT]
    skipped: Annotated[int, Reveals.OUTCOME_COUNT]
    left_withdrawn: Annotated[int | Absent, Reveals.OUTCOME_COUNT]
    dry_run: Open[bool]


@dataclass
class _Review(Review):
    corrected_rows: dict[int, str] = field(default_factory=dict)  # each one's id
    sequences: set[int] = field(default_factory=set)  # of everyone who was reported
    unchanged: int = 0
    skipped: int = 0
    left_withdrawn: int = 0
    compared: bool = False  # with a value that is stored
    matched: bool = False  # and found the same

    def tally(self, dry_run: bool) -> OutcomeTally:
        return OutcomeTally(
            recorded=len(self.changes),
            corrected=len(self.corrected),
            unchanged=self.unchanged,
            skipped=self.skipped + self.left_withdrawn,
            left_withdrawn=self.left_withdrawn or ABSENT,
            dry_run=dry_run,
        )


def record_outcome(
    service: Service,
    actor: Actor,
    trial_id: str,
    report: Report,
    reason: str | None = None,
    approval_reference: str | None = None,
    shown: str | None = None,
    outcome: str | None = None,
) -> ParticipantView:
    """After closure a correction also needs an approval, and is labelled as made after unblinding.

    `shown` is when the outcome on the sender's page was recorded. A page's repeat is refused.
    `outcome` names an early, secondary or safety outcome.
    """
    with changing(service, actor, trial_id, Right.RECORD_OUTCOMES) as transaction:
        assignment = transaction.participant(report.participant, Right.RECORD_OUTCOMES)
        index = outcome_index(transaction.protocol, outcome)
        if report.is_blank:
            if (which := transaction.protocol.outcomes[index]).timed:
                raise Invalid({"event": [how_to_report(which)]})
            raise Invalid({"value": ["Give a value, or a status of missing, withdrawn or pending."]})
        if approval_reference and (not transaction.access.closed or report.status == PENDING):
            raise Invalid({"approval_reference": [ONLY_AFTER_CLOSURE]})
        entry = transaction.next_entry
        if shown is not None:
            _require_as_shown(transaction, assignment, index, shown)
        version = _apply_report(transaction, assignment, index, report, reason, approval_reference)
        is_new = version is not None and version.entry == entry
        if shown is not None and not is_new:
            raise Conflict("This outcome is recorded already.")
        view = reported_view(transaction, assignment, index, version, is_new)
        return disclose(transaction, view, "participant" if is_new else _COMPARISON, about=assignment)


def _require_as_shown(transaction: TrialTransaction, assignment: Assignment, index: int, shown: str) -> None:
    stored = facts.current_outcomes(
        transaction.connection, transaction.trial.id, [assignment.sequence], index
    )
    current = stored.get(assignment.sequence)
    if shown != (current.recorded_at.isoformat() if current else "none"):
        raise OutOfDate(
            "The outcome has been recorded or changed since you opened this page. Check it below."
        )


def _apply_report(
    transaction: TrialTransaction,
    assignment: Assignment,
    index: int,
    report: Report,
    reason: str | None,
    approval: str | None = None,
) -> OutcomeVersion | None:
    """Returns the participant's outcome as it then stands."""
    current = facts.current_outcomes(
        transaction.connection, transaction.trial.id, [assignment.sequence], index
    )
    try:
        review = _review(transaction, index, [report], {assignment.id: assignment}, current)
    except Invalid as refusal:
        raise Invalid(refusal.errors["outcomes"][0]) from None
    _note_any_guess(transaction, review, will_store=bool(reason) or not review.corrected, about=assignment)
    _require_authority(transaction, review, reason, approval)
    was_withdrawn = assignment.sequence in current and current[assignment.sequence].status == WITHDRAWN
    if (
        review.changes
        and was_withdrawn
        and forbids_data_use(
            facts.incidents.having(
                transaction.connection, transaction.trial.id, "sequence", [assignment.sequence]
            )
        )
    ):
        raise Conflict(
            "This participant withdrew the use of their data. If they did not, take back the withdrawal."
        )
    stored = store_outcomes(transaction, review.changes, review.corrected, reason, approval, index)
    return stored[0] if stored else current.get(assignment.sequence)


def record_outcomes(
    service: Service,
    actor: Actor,
    trial_id: str,
    reports: Sequence[Report],
    reason: str | None = None,
    dry_run: bool = False,
    inspect: Callable[[TrialContext, Review], None] = lambda context, review: None,
    outcome: str | None = None,
) -> OutcomeTally:
    """All or nothing, and never undoing a withdrawal. `inspect` sees each review first, and may refuse it."""
    with reading(service, actor, trial_id, Right.RECORD_OUTCOMES) as context:
        index = outcome_index(context.protocol, outcome)
        review = _look_up_and_review(context, index, reports)
        if dry_run or not review.changes:
            _note_any_guess(context, review, will_store=False)
            inspect(context, review)
            _require_authority(context, review, reason)
            return disclose(context, review.tally(dry_run), _COMPARISON)
    with changing(service, actor, trial_id, Right.RECORD_OUTCOMES) as transaction:
        # Where sites are at work, some other outcome arrives during nearly every long review.
        since = facts.changed_since(transaction.connection, trial_id, context.trial.ledger_length)
        if not review.sequences.isdisjoint(since):
            review = _look_up_and_review(transaction, index, reports)
        inspect(transaction, review)
        _note_any_guess(transaction, review, will_store=bool(reason) or not review.corrected)
        _require_authority(transaction, review, reason)
        store_outcomes(transaction, review.changes, review.corrected, reason, outcome=index)
        return disclose(transaction, review.tally(dry_run), _COMPARISON)


def check_reports(
    service: Service, actor: Actor, trial_id: str, reports: Sequence[Report], outcome: str | None = None
) -> None:
    """Refuses what is wrong in itself, and says nothing of how the reports compare with what is stored."""
    with reading(service, actor, trial_id, Right.RECORD_OUTCOMES) as context:
        _look_up_and_review(context, outcome_index(context.protocol, outcome), reports)


def _look_up_and_review(context: TrialContext, index: int, reports: Sequence[Report]) -> _Review:
    connection, trial_id, sites = (
        context.connection,
        context.trial.id,
        context.access.sites(Right.RECORD_OUTCOMES),
    )
    enrolled = ids.among(connection, trial_id, {report.participant for report in reports}, sites)
    current = facts.current_outcomes(
        connection, trial_id, [each.sequence for each in enrolled.values()], index
    )
    return _review(context, index, reports, enrolled, current, keep_withdrawals=True)


def _review(
    context: TrialContext,
    index: int,
    reports: Sequence[Report],
    enrolled: Mapping[str, Assignment | Enrollee],
    current: dict[int, OutcomeVersion],
    keep_withdrawals: bool = False,
) -> _Review:
    review = _Review(context.trial.outcome_changes, sequences={each.sequence for each in enrolled.values()})
    errors: dict[int, Any] = {}
    protocol, outcome = context.protocol, context.protocol.outcomes[index]
    latest: dict[str, tuple[int, Said]] = {}  # with its row
    strangers = {report.participant for report in reports if report.participant not in enrolled}
    similar = lookalikes(context, Right.RECORD_OUTCOMES, strangers)
    for row, report in enumerate(reports):
        if report.participant in strangers:
            errors[row] = {"participant": [_unknown(report.participant, similar.get(report.participant))]}
            continue
        if report.is_blank:
            review.skipped += 1
            continue
        enrollee = enrolled[report.participant]
        stored = current.get(enrollee.sequence)
        if keep_withdrawals and stored and stored.status == WITHDRAWN and _would_revive(report):
            review.left_withdrawn += 1
            review.kept_withdrawn.append(row)
            continue
        assigned_at = context.trial.followed_from(enrollee.sequence, enrollee.assigned_at)
        try:
            said = as_said(protocol, outcome, report, stored, assigned_at, context.now)
        except Invalid as refusal:
            errors[row] = refusal.errors
            continue
        if stored and (stored.value is not None or stored.days is not None):
            review.compared = True
            review.matched |= not differs(said, stored)
        other_row, other = latest.setdefault(report.participant, (row, said))
        if other_row == row:
            continue
        review.unchanged += 1
        if other == said or _supersedes(outcome, other, said):
            continue
        if _supersedes(outcome, said, other):
            latest[report.participant] = row, said
        else:
            errors[row] = {
                "participant": [f"{report.participant!r} has a different outcome at index {other_row}."]
            }
    if errors:
        raise Invalid({"outcomes": errors})
    for participant, (row, said) in latest.items():
        sequence = enrolled[participant].sequence
        if not differs(said, stored := current.get(sequence)):
            review.unchanged += 1
            continue
        review.note(sequence, said, stored, outcome)
        if sequence in review.corrected:
            review.corrected_rows[row] = participant
            review.replaced[row] = current[sequence]
    return review


def _would_revive(report: Report) -> bool:
    return report.status != WITHDRAWN or report.days is not None or report.on is not None


def _supersedes(outcome: Outcome, later: Said, earlier: Said) -> bool:
    """Their days put one participant's contacts and event in order, wherever they stand in a list."""
    both_recorded = later.status == earlier.status == RECORDED
    return outcome.timed and both_recorded and not corrects(outcome, earlier, later)


def _unknown(participant_id: str, original: str | None) -> str:
    message = f"{participant_id!r} is unknown: no such participant is enrolled at your sites."
    if original is None:
        return message
    lost_zeros = original.count("0") > participant_id.count("0")
    mishap = "lost its zeros" if lost_zeros else "been retyped"
    return f"{message} {original!r} may have {mishap}. Ids are text, and are never guessed."


def _note_any_guess(
    context: TrialContext, review: _Review, will_store: bool, about: Assignment | None = None
) -> None:
    """Learning whether a value differs from a guess is as good as reading it, even from a refusal.

    A correction or a later contact that is stored has its own entry.
    """
    if review.matched or (review.compared and not will_store):
        give_away(context, Reveals.OUTCOME_COMPARISON, _COMPARISON, about)


def _require_authority(
    context: TrialContext, review: _Review, reason: str | None, approval: str | None = None
) -> None:
    """Asked before the state machine is, so that a dry run is refused too and the rows can be named."""
    if review.changes:
        context.trial.require_approval_if_closed(approval)
    if review.corrected and not reason:
        rows = {row: [f"{id!r} already has another outcome."] for row, id in review.corrected_rows.items()}
        first_few = " ".join(messages[0] for messages in list(rows.values())[:5])
        raise Conflict(f"{first_few} Give a `reason` for the correction.", errors={"outcomes": rows})
