"""Entries about participants: assignments, outcomes and unblinding."""

from armwise.conduct.admission import participant_problems, timing_problem, value_problem
from armwise.conduct.allocation import Allocator
from armwise.conduct.facts import RECORDED, Assignment, OutcomeVersion, Participant
from armwise.conduct.progress import CLOSED, ENROLLING
from armwise.errors import Invalid
from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.history import History

_UNSEEN_DRAW = (1,)  # stands for masses that are withheld


def enrolled(history: History, entry: Opened) -> list[Assignment]:
    progress, rules = history.progress, history.rules
    protocol, rows = rules.protocol, entry.record.details["participants"]
    if history.knows_whether_looks_go_on:
        places = progress.places_left(rules, entry.at)
    else:
        places = (protocol.sample_size - progress.enrolled) * (progress.status == ENROLLING)
    require(0 < len(rows) <= places, "The trial had no place for these participants at that time.")
    assignments = [_assignment(history, entry, index) for index in range(len(rows))]
    require_same(
        entry, records.enrolled(protocol, assignments), "An assignment is not the one that the rules give."
    )
    if progress.enrolled == protocol.sample_size:
        history.owed, history.may_end = [records.ENROLMENT_ENDED], ("sample_size", entry.sequence + 1)
    return assignments


def _assignment(history: History, entry: Opened, index: int) -> Assignment:
    progress, protocol, plan = history.progress, history.rules.protocol, history.progress.plan
    sequence, personal = progress.enrolled + 1, entry.said("personal", "participants")[index]
    who = Participant(
        id=personal["id"],
        site=entry.record.details["participants"][index]["site"],
        strata=personal["strata"],
        eligibility=dict.fromkeys(protocol.eligibility, True),
        covariates=personal["covariates"],
    )
    if problems := participant_problems(protocol, protocol.sites, who):
        raise Invalid(problems)
    if who.id in history.enrolled.ids:
        raise Broken(f"Participant number {sequence} had been enrolled before.")
    arm = protocol.arm_ids.index(entry.said("arms", "participants")[index]["arm"]) if plan else 0
    if plan and plan.statuses[arm] != "open":
        raise Broken(f"Participant number {sequence} was assigned to an arm that was not open.")
    assignment = Assignment(
        sequence,
        who.id,
        who.site,
        who.strata,
        who.covariates,
        progress.plan_number,
        arm,
        _UNSEEN_DRAW,
        personal["code"],
        entry.at,
        entry.sequence,
    )
    if plan and history.sees_results:
        allocator = Allocator(protocol, progress.plan_number, plan, history.urns)
        if history.secret:
            assignment = allocator.draw(history.secret, sequence, who, entry.at, entry.sequence)
        else:
            assignment = assignment._replace(masses=allocator.follow(who, arm))
            if assignment.masses and not assignment.masses[arm]:
                raise Broken(f"Participant number {sequence} got an arm that had no chance in that draw.")
    history.enrolled.add(assignment)
    progress.enrolled = sequence
    return assignment


def outcomes_recorded(history: History, entry: Opened) -> list[OutcomeVersion]:
    require(history.progress.status != CLOSED, "An outcome was changed after closure.")
    rows, reason = entry.record.details["participants"], entry.said("personal", "reason")
    values = entry.said("results", "participants") or [{"value": None}] * len(rows)
    versions, corrected = [], set()
    for row, hidden in zip(rows, values, strict=True):
        sequence = _known_sequence(history, row["sequence"])
        version = OutcomeVersion(
            entry.sequence, sequence, row["status"], hidden["value"], entry.at, entry.actor, reason
        )
        if history.sees_results:
            _check_value(history, version)
        if not history.enrolled.is_pending(sequence):
            corrected.add(sequence)
        history.enrolled.revise(version)
        versions.append(version)
    require(reason or not corrected, "An outcome was corrected without a reason.")
    require_same(entry, records.outcomes_recorded(versions, corrected), "A correction is misreported.")
    history.progress.outcome_changes += len(versions)
    return versions


def _check_value(history: History, version: OutcomeVersion) -> None:
    outcome, value = history.rules.protocol.outcome, version.value
    require((value is not None) == (version.status == RECORDED), "An outcome's value and status disagree.")
    if value is not None:
        assigned_at = history.enrolled.assigned_at(version.sequence)
        if problem := value_problem(outcome, value) or timing_problem(
            outcome, value, assigned_at, version.recorded_at
        ):
            raise Broken(f"The outcome of participant number {version.sequence} is not allowed.", problem)


def unblinded(history: History, entry: Opened) -> None:
    sequence, reason = (
        _known_sequence(history, entry.record.details["participant"]),
        entry.said("personal", "reason"),
    )
    require(reason, "A participant was unblinded without a reason.")
    require_same(entry, records.unblinded(sequence, reason), "It is not a plain unblinding.")


def _known_sequence(history: History, sequence: int) -> int:
    require(1 <= sequence <= history.progress.enrolled, "It names a participant who had not been enrolled.")
    return sequence
