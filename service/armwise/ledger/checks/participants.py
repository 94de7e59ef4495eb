"""Entries about participants: assignments, outcomes and unblinding."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from armwise.errors import Invalid
from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.history import History
from armwise.methods.numerics.arrays import Json
from armwise.methods.randomisers.interface import NO_DRAW, Choice
from armwise.protocol.participant import Participant
from armwise.trial import events
from armwise.trial.admission import (
    corrects,
    may_follow_on,
    outcome_index,
    outcome_problem,
    participant_problems,
)
from armwise.trial.allocation import Allocator
from armwise.trial.codes import code_for
from armwise.trial.facts import PENDING, RECORDED, WITHDRAWN, Assignment, Fact, Said
from armwise.trial.incidents import forbids_data_use
from armwise.trial.kits.giving import require_stock
from armwise.trial.platforms.eligibility import CannotDraw, require_as_refused, unreleased

_UNSEEN_DRAW = (1,)  # stands for masses that are withheld


def enrolled(history: History, entry: Opened) -> Sequence[Fact]:
    rows = range(len(entry.record.details["participants"]))
    require(rows, "It enrols nobody.")
    cohort, assignments = zip(*[as_recorded(history, entry, index) for index in rows], strict=True)
    require(history.state.plan is None or any(history.state.plan.open_arms), "No arm was open.")
    _require_any_kits(history, entry, cohort)
    _require_as_refused(history, cohort)
    draws = redrawn(history.allocator(), entry, history.secrets_so_far, cohort, assignments)
    event = events.Enrolled(list(draws))
    for assignment in event.assignments:
        history.enrolled.add(assignment)
    return history.apply(entry, event, "An assignment is not the one that the rules give.")


def _require_any_kits(history: History, entry: Opened, cohort: Sequence[Participant]) -> None:
    if history.state.protocol.uses_kits and history.sees_assignments:
        require_stock(history.state, history.stock, cohort, entry.at)


def _require_as_refused(history: History, cohort: Sequence[Participant]) -> None:
    state = history.state
    for who in cohort if history.sees_arms and history.refusals else ():
        earlier = unreleased(history.refusals.get(who.id, ()), state.released_refusals)
        require_as_refused(state.protocol, state.amendments.platform, who, earlier)


def refused(history: History, entry: Opened) -> Sequence[Fact]:
    details = entry.record.details
    arms = entry.said("arms", "refused") or [{"exclude_arms": []}] * len(details["refused"])
    rows = zip(entry.said("personal", "refused"), details["refused"], arms, strict=True)
    limited = [Participant(a["id"], b["site"], exclude_arms=tuple(c["exclude_arms"])) for a, b, c in rows]
    _require_as_refused(history, limited)
    # In a cohort, an arm may have filled up with the draws that were then thrown away.
    if details["cohort"] == 1 and (allocator := history.allocator()):
        with suppress(CannotDraw):
            _require_any_kits(history, entry, limited)
            list(allocator.weights(limited))
            raise Broken("The participant had two arms left.")
    refusals = history.apply(entry, events.Refused(limited, details["cohort"]))
    for each in refusals:
        history.refusals.setdefault(each.id, []).append(each)
    return refusals


def refusal_released(history: History, entry: Opened) -> None:
    history.apply(
        entry, events.RefusalReleased(entry.record.details["refusal"], entry.said("results", "reason"))
    )


def emergency_allocation(history: History, entry: Opened) -> Sequence[Fact]:
    _, assignment = as_recorded(history, entry, 0)
    if history.secrets:
        code = code_for(history.state.protocol, history.secrets_so_far, assignment.sequence)
        assignment = assignment._replace(code=code)
    allocated_at, reason = entry.record.details["allocated_at"], entry.said("results", "reason")
    history.enrolled.add(assignment)
    history.emergency_allocations += 1
    event = events.AllocatedByHand(assignment, allocated_at, reason)
    return history.apply(entry, event, "It is misnumbered or miscoded.")


def as_recorded(history: History, entry: Opened, index: int) -> tuple[Participant, Assignment]:
    state, protocol = history.state, history.state.rules.protocol
    sequence, personal = state.enrolled + 1 + index, entry.said("personal", "participants")[index]
    who = Participant(
        personal["id"],
        entry.record.details["participants"][index]["site"],
        personal["strata"],
        dict.fromkeys(protocol.eligibility, True),
        personal["covariates"],
        tuple(personal.get("exclude_arms", ())),
    )
    if problems := participant_problems(state, who):
        raise Invalid(problems)
    if who.id in history.enrolled.ids:
        raise Broken(f"Participant number {sequence} had been enrolled before.")
    if personal["code"] and personal["code"] in history.enrolled.codes:
        raise Broken(f"Participant number {sequence} has someone else's code.")
    history.enrolled.ids.add(who.id)
    history.enrolled.codes.add(personal["code"])
    rows = entry.said(records.part_with_assignments(protocol), "participants")
    if history.sees_assignments:
        arm = state.arm_index(rows[index]["arm"])
    else:
        arm = int(np.argmax(state.plan.open_arms)) if state.plan else 0  # any arm that is open stands in
    return who, Assignment.of(
        who, sequence, state.plan_number, arm, NO_DRAW, personal["code"], entry.at, entry.sequence
    )


def redrawn(
    allocator: Allocator | None,
    entry: Opened,
    secrets: Sequence[bytes],
    cohort: Sequence[Participant],
    assignments: Sequence[Assignment],
    first_row: int = 0,
) -> Iterator[Assignment]:
    """The assignments that the rules give, as far as the bundle lets them be worked out."""
    if allocator is None:
        yield from (recorded._replace(masses=_UNSEEN_DRAW) for recorded in assignments)
        return
    draws = entry.said("results", "participants")[first_row : first_row + len(cohort)]
    rows = zip(cohort, assignments, draws, allocator.weights(cohort), strict=True)
    for who, recorded, row, weights in rows:
        if (masses := tuple(row["masses"])) != weights.masses:
            if not allocator.randomiser.admits(weights, masses):
                raise Broken("A participant's odds are not the rule's.")
            weights = weights._replace(masses=masses)
        if secrets:
            yield allocator.draw(
                secrets, recorded.sequence, who, weights, recorded.assigned_at, entry.sequence
            )
            continue
        if not weights.allows(choice := Choice(recorded.arm, row.get("virtual_arm"))):
            raise Broken(
                f"Participant number {recorded.sequence} got an arm that had no chance in that draw."
            )
        allocator.follow(who, choice)
        yield Assignment.of(
            who,
            recorded.sequence,
            recorded.plan,
            recorded.arm,
            weights,
            recorded.code,
            recorded.assigned_at,
            entry.sequence,
            choice.virtual_arm,
        )


def outcomes_recorded(history: History, entry: Opened) -> Sequence[Fact]:
    rows, approval = entry.record.details["participants"], entry.record.details["approval_reference"]
    values = entry.said("results", "participants") or [{"value": None}] * len(rows)
    index = outcome_index(history.state.protocol, entry.record.details.get("outcome"))
    outcome = history.state.protocol.outcomes[index]
    changes = {
        _known_sequence(history, row["sequence"]): Said(row["status"], hidden["value"], hidden.get("days"))
        for row, hidden in zip(rows, values, strict=True)
    }
    for sequence, said in changes.items():
        if history.sees_results:
            began = history.followed_from(sequence)
            if problem := outcome_problem(outcome, said, began, entry.at):
                raise Broken(f"The outcome of participant number {sequence} is not allowed.", problem)
        if sequence in history.incidents and forbids_data_use(history.incidents[sequence]):
            require(said == Said(WITHDRAWN), "It brings back an outcome whose use was withdrawn.")
    corrected = {
        row["sequence"] for row in rows if _is_correction(history, index, row, changes[row["sequence"]])
    }
    hidden = "personal" not in entry.parts
    reason = entry.said("results" if hidden else "personal", "reason")
    if hidden and not history.sees_results:
        reason = "withheld"
    event = events.OutcomesRecorded(changes, corrected, reason, approval, hidden, index)
    versions = history.apply(entry, event, "A correction is misreported.")
    for version in versions:
        history.enrolled.revise(version)
    history.corrections_after_closure += len(versions) if approval else 0
    return versions


def _is_correction(history: History, index: int, row: Json, said: Said) -> bool:
    """Without the results, the entry is taken at its word wherever they could bear it out."""
    outcome, earlier = history.state.protocol.outcomes[index], history.enrolled.said(row["sequence"], index)
    if history.sees_results or earlier.status != RECORDED or not may_follow_on(outcome):
        return corrects(outcome, earlier, said)
    could_follow = said.status == RECORDED or (outcome.timed and said.status != PENDING)
    return bool(row["correction"]) or not could_follow


def incident(history: History, entry: Opened) -> Sequence[Fact]:
    sequence, kind = (
        _known_sequence(history, entry.record.details["participant"]),
        entry.record.details["kind"],
    )
    details, reason = entry.said("personal", "incident"), entry.said("personal", "reason")
    happened = history.apply(entry, events.IncidentRecorded(sequence, kind, details, reason))
    history.incidents.setdefault(sequence, []).extend(happened)
    history.enrolled.note(*happened)
    return happened


def unblinded(history: History, entry: Opened) -> None:
    sequence, reason = (
        _known_sequence(history, entry.record.details["participant"]),
        entry.said("personal", "reason"),
    )
    require(reason, "A participant was unblinded without a reason.")
    require_same(entry, records.unblinded(sequence, reason), "It is not a plain unblinding.")


def _known_sequence(history: History, sequence: int) -> int:
    require(1 <= sequence <= history.state.enrolled, "It names a participant who had not been enrolled.")
    return sequence
