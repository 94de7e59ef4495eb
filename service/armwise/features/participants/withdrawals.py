"""What a withdrawal does to a participant's outcomes, and what taking it back restores."""

from collections.abc import Sequence

from armwise.errors import Invalid
from armwise.features.participants.review import store_outcomes
from armwise.runtime.context import TrialTransaction
from armwise.storage import facts
from armwise.trial.admission import corrects, is_still_followed, outcome_problems
from armwise.trial.facts import NOTHING_SAID, WITHDRAWN, Assignment, Incident, OutcomeVersion, Said
from armwise.trial.incidents import FROM_DATA_USE, FROM_FOLLOW_UP


def give_up_outcomes(transaction: TrialTransaction, assignment: Assignment, scope: str, reason: str) -> None:
    """Leaving follow-up gives up what is still to come, but not what is known. Each outcome has its entry."""
    current = {each.outcome: each.said for each in _versions(transaction, assignment)}
    for index, outcome in enumerate(transaction.protocol.outcomes):
        said = current.get(index, NOTHING_SAID)
        if scope == FROM_DATA_USE:
            _change(transaction, assignment, index, said, Said(WITHDRAWN), reason)
        elif scope == FROM_FOLLOW_UP and is_still_followed(outcome, said):
            days = said.days or 0.0 if outcome.timed else None  # assignment is a contact
            _change(transaction, assignment, index, said, Said(WITHDRAWN, days=days), reason)


def restore_outcomes(
    transaction: TrialTransaction, assignment: Assignment, withdrawal: Incident, reason: str
) -> None:
    """Each outcome that the withdrawal took is as it was before, unless it has been entered again since."""
    versions = _versions(transaction, assignment)
    for taken in _taken_by(withdrawal, versions):
        own = [each.said for each in versions if each.outcome == taken.outcome]
        before = sum(each.outcome == taken.outcome and each.entry < taken.entry for each in versions)
        if own[-1] == taken.said and all(each.status == WITHDRAWN for each in own[before:]):
            earlier = own[before - 1] if before else NOTHING_SAID
            _change(transaction, assignment, taken.outcome, own[-1], earlier, reason)


def _taken_by(withdrawal: Incident, versions: Sequence[OutcomeVersion]) -> list[OutcomeVersion]:
    """Their entries come straight after its own, and give its reason."""
    taken: list[OutcomeVersion] = []
    for each in versions:
        if (each.entry, each.status, each.reason) == (
            withdrawal.entry + 1 + len(taken),
            WITHDRAWN,
            withdrawal.reason,
        ):
            taken.append(each)
    return taken


def _versions(transaction: TrialTransaction, assignment: Assignment) -> list[OutcomeVersion]:
    return facts.outcomes.having(
        transaction.connection, transaction.trial.id, "sequence", [assignment.sequence]
    )


def _change(
    transaction: TrialTransaction, assignment: Assignment, index: int, old: Said, new: Said, reason: str
) -> None:
    if new == old:
        return
    outcome, sequence = transaction.protocol.outcomes[index], assignment.sequence
    began = transaction.trial.followed_from(sequence, assignment.assigned_at)
    # What was allowed once may not be now, if the clock has been put back.
    for name, problem in outcome_problems(outcome, new, began, transaction.now).items():
        raise Invalid({name: [problem]})
    corrected = [sequence] if corrects(outcome, old, new) else []
    store_outcomes(transaction, {sequence: new}, corrected, reason, outcome=index)
