"""Entries about participants: assignments, outcomes and unblinding."""

from collections.abc import Sequence

from armwise.errors import Invalid
from armwise.ledger import records
from armwise.ledger.agreement import require, require_same
from armwise.ledger.chain import Broken, Opened
from armwise.ledger.history import History
from armwise.protocol.covariates import covariate_problems
from armwise.trial.admission import participant_problems, timing_problem, value_problem
from armwise.trial.allocation import Allocator, code_for, draw_by_rule
from armwise.trial.covariate_rule import DrawWeights
from armwise.trial.facts import RECORDED, WITHDRAWN, Assignment, Fact, Incident, OutcomeVersion, Participant
from armwise.trial.incidents import EMERGENCY, forbids_data_use, require_well_formed
from armwise.trial.state import CLOSED

_UNSEEN_DRAW = (1,)  # stands for masses that are withheld


def enrolled(history: History, entry: Opened) -> list[Assignment]:
    progress, rules, count = history.progress, history.rules, len(entry.record.details["participants"])
    places = progress.places_left(rules, entry.at)
    require(0 < count <= places, "The trial had no place for these participants at that time.")
    odds = _recorded_odds(history, entry, count)
    assignments = [
        _admit(history, entry, _redrawn(history, entry, index, odds[index])) for index in range(count)
    ]
    require_same(
        entry,
        records.enrolled(rules.protocol, assignments),
        "An assignment is not the one that the rules give.",
    )
    return assignments


def emergency_allocation(history: History, entry: Opened) -> list[Fact]:
    protocol = history.rules.protocol
    require(history.progress.status != CLOSED, "A participant was added after closure.")
    _, assignment = _as_recorded(history, entry, 0)
    if history.secret:
        assignment = assignment._replace(code=code_for(protocol, history.secret, assignment.sequence))
    details, reason = {"allocated_at": entry.record.details["allocated_at"]}, entry.said("results", "reason")
    happened = Incident(
        entry.sequence, assignment.sequence, EMERGENCY, details, reason, entry.at, entry.actor
    )
    require_same(
        entry, records.emergency_allocation(protocol, assignment, happened), "It is misnumbered or miscoded."
    )
    history.emergency_allocations += 1
    return [_admit(history, entry, assignment), happened]


def _as_recorded(history: History, entry: Opened, index: int) -> tuple[Participant, Assignment]:
    progress, protocol = history.progress, history.rules.protocol
    sequence, personal = progress.enrolled + 1, entry.said("personal", "participants")[index]
    who = Participant(
        id=personal["id"],
        site=entry.record.details["participants"][index]["site"],
        strata=personal["strata"],
        eligibility=dict.fromkeys(protocol.eligibility, True),
        covariates=personal["covariates"],
    )
    if problems := participant_problems(protocol, progress.amendments.sites(protocol), who):
        raise Invalid(problems)
    if who.id in history.enrolled.ids:
        raise Broken(f"Participant number {sequence} had been enrolled before.")
    rows = entry.said(records.part_with_assignments(protocol), "participants")
    arm = protocol.arm_ids.index(rows[index]["arm"]) if history.sees_assignments else 0
    return who, Assignment.of(
        who, sequence, progress.plan_number, arm, (), personal["code"], entry.at, entry.sequence
    )


def _recorded_odds(history: History, entry: Opened, count: int) -> Sequence[DrawWeights | None]:
    """Under a covariate plan: each participant's, once they are found to be those of the frozen rule."""
    plan, protocol = history.progress.plan, history.rules.protocol
    if not (plan and plan.rule):
        return [None] * count
    covariates = [each["covariates"] for each in entry.said("personal", "participants")]
    for given in covariates:
        if problems := covariate_problems(protocol.covariates, given):
            raise Invalid({"covariates": problems})
    recorded = [tuple(each["masses"]) for each in entry.said("results", "participants")]
    ruled = list(zip(history.rule_of(plan).odds(plan, covariates), recorded, strict=True))
    require(all(odds.admit(masses) for odds, masses in ruled), "A participant's odds are not the rule's.")
    return [odds._replace(masses=masses) for odds, masses in ruled]


def _redrawn(history: History, entry: Opened, index: int, odds: DrawWeights | None) -> Assignment:
    """The assignment that the rules give, as far as the bundle lets it be worked out."""
    progress, plan = history.progress, history.progress.plan
    who, recorded = _as_recorded(history, entry, index)
    if obstacle := progress.site_obstacle(who.site):
        raise Broken(obstacle)
    if plan and history.sees_assignments and plan.statuses[recorded.arm] != "open":
        raise Broken(f"Participant number {recorded.sequence} was assigned to an arm that was not open.")
    if not (plan and history.sees_results):
        return recorded._replace(masses=_UNSEEN_DRAW)
    protocol, secret = history.rules.protocol, history.secret
    allocator = Allocator(protocol, progress.plan_number, plan, history.urns)
    if secret and odds:
        return draw_by_rule(
            protocol, secret, recorded.sequence, who, recorded.plan, odds, entry.at, entry.sequence
        )
    if secret:
        return allocator.draw(secret, recorded.sequence, who, entry.at, entry.sequence)
    masses, layer = odds or (allocator.follow(who, recorded.arm), None)
    if masses and not masses[recorded.arm]:
        raise Broken(f"Participant number {recorded.sequence} got an arm that had no chance in that draw.")
    return recorded._replace(masses=masses, layer=layer)


def _admit(history: History, entry: Opened, assignment: Assignment) -> Assignment:
    history.enrolled.add(assignment, history.rules)
    history.progress.enrolled = assignment.sequence
    if history.progress.is_full(history.rules):
        history.owe_ending("sample_size", entry)
    return assignment


def outcomes_recorded(history: History, entry: Opened) -> list[OutcomeVersion]:
    approval = entry.record.details["approval_reference"]
    labelled = bool(approval) == (history.progress.status == CLOSED)
    require(labelled, "A change after closure, and no other, must have an approval and say so.")
    rows, reason = entry.record.details["participants"], entry.said("personal", "reason")
    values = entry.said("results", "participants") or [{"value": None}] * len(rows)
    versions, corrected = [], set()
    for row, hidden in zip(rows, values, strict=True):
        sequence = _known_sequence(history, row["sequence"])
        version = OutcomeVersion(
            entry.sequence, sequence, row["status"], hidden["value"], entry.at, entry.actor, reason, approval
        )
        if history.sees_results:
            _check_value(history, version)
        if sequence in history.incidents and forbids_data_use(history.incidents[sequence]):
            require(version.status == WITHDRAWN, "It brings back an outcome whose use was withdrawn.")
        if not history.enrolled.is_pending(sequence):
            corrected.add(sequence)
        history.enrolled.revise(version)
        versions.append(version)
    require(reason or not corrected, "An outcome was corrected without a reason.")
    require_same(entry, records.outcomes_recorded(versions, corrected), "A correction is misreported.")
    history.progress.outcome_changes += len(versions)
    history.corrections_after_closure += len(versions) if approval else 0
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


def incident(history: History, entry: Opened) -> list[Incident]:
    sequence, kind = (
        _known_sequence(history, entry.record.details["participant"]),
        entry.record.details["kind"],
    )
    details, reason = entry.said("personal", "incident"), entry.said("personal", "reason")
    require(reason and history.progress.status != CLOSED, "It lacks a reason, or was recorded after closure.")
    require_well_formed(history.rules.protocol, kind, details)
    happened = Incident(entry.sequence, sequence, kind, details, reason, entry.at, entry.actor)
    require_same(entry, records.incident(happened), "It is not a plain incident.")
    history.incidents.setdefault(sequence, []).append(happened)
    return [happened]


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
