"""Every action that a trial's ledger records, and which of its fields are hidden from whom.

The service writes these, and the verifier builds them again from its own results and compares. Whether an
action has a part never depends on what the part holds, or the part's presence would give that away.
"""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from armwise.ledger.entry import ARMS, RESULTS, Record
from armwise.methods.rules import Json, Rules
from armwise.protocol import Protocol
from armwise.trial.facts import Assignment, Incident, OutcomeVersion, PublishedPlan, TakenLook

REGISTERED = "trial.registered"
EDITED = "trial.edited"
ACTIVATED = "trial.activated"
PLAN_PUBLISHED = "plan.published"
ENROLLED = "participants.enrolled"
OUTCOMES_RECORDED = "outcomes.recorded"
LOOK_TAKEN = "look.taken"
RULE_KEPT = "rule.kept"
LOOK_OVERDUE = "look.overdue"
SHORT_DATA_APPROVED = "look.short_data_approved"
ENROLMENT_ENDED = "enrolment.ended"
DECIDED = "look.decided"
AMENDED = "trial.amended"
PAUSED = "enrolment.paused"
RESUMED = "enrolment.resumed"
STOPPED = "enrolment.stopped"
SUSPENDED = "arm.suspended"
REINSTATED = "arm.reinstated"
INCIDENT = "participant.incident"
EMERGENCY_ALLOCATION = "participant.emergency_allocation"
UNBLINDED = "participant.unblinded"
READ = "unblinded_data.read"
EXPORTED = "ledger.exported"
CLOSED = "trial.closed"
REDCAP_CONNECTED = "redcap.connected"
REDCAP_APPROVED = "redcap.approved"
REDCAP_DISCONNECTED = "redcap.disconnected"
PULLED = "redcap.pulled"
PULL_FAILED = "redcap.pull_failed"
WRITTEN_BACK = "redcap.written_back"
LOOK_HELD = "look.held"

# Each of these entries is signed, and so becomes a checkpoint.
SIGNED = frozenset({ACTIVATED, PLAN_PUBLISHED, EXPORTED, CLOSED})


class Reason(NamedTuple):
    text: str
    informed: bool  # its author has seen interim results, so it is hidden with them

    def added_to(self, record: Record) -> Record:
        said = {"reason": self.text}
        return record._replace(results=said) if self.informed else record._replace(personal=said)


def time_text(time: datetime) -> str:
    return time.astimezone(UTC).isoformat().replace("+00:00", "Z")


def drafted(action: str, protocol: Protocol) -> Record:
    return Record(action, {"protocol": protocol.to_json()})


def activated(rules: Rules, commitment: str, public_key: str, rehearsal: bool) -> Record:
    return Record(
        ACTIVATED,
        {
            "protocol_sha256": rules.protocol.digest(),
            "method": rules.method,
            "boundaries": list(rules.boundaries),
            "constants": rules.constants,
            "secret_commitment": commitment,
            "public_key": public_key,
            "rehearsal": rehearsal,
        },
    )


def plan_published(protocol: Protocol, published: PublishedPlan) -> Record:
    plan = published.plan
    return Record(
        PLAN_PUBLISHED,
        {"plan": published.number, "look": published.look},
        arms={
            "arms": [
                {"id": id, "status": status}
                for id, status in zip(protocol.arm_ids, plan.statuses, strict=True)
            ]
        },
        results={"arms": [{"weight": weight} for weight in plan.weights]}
        | ({"rule": vars(plan.rule)} if plan.rule else {}),
    )


def part_with_assignments(protocol: Protocol) -> str:
    """The ledger dates each outcome. Where that shows early events, arms beside them would be a result."""
    return RESULTS if protocol.outcome.events_come_early else ARMS


def enrolled(protocol: Protocol, assignments: Sequence[Assignment]) -> Record:
    rows: dict[str, list[Json]] = {ARMS: [{} for _ in assignments], RESULTS: [*map(_odds, assignments)]}
    for row, each in zip(rows[part_with_assignments(protocol)], assignments, strict=True):
        row["arm"] = protocol.arm_ids[each.arm]
    return Record(
        ENROLLED,
        {
            "plan": assignments[0].plan,
            "eligibility_confirmed": list(protocol.eligibility),
            "participants": [{"sequence": each.sequence, "site": each.site} for each in assignments],
        },
        arms={"participants": rows[ARMS]},
        results={"participants": rows[RESULTS]},
        personal={
            "participants": [
                {"id": each.id, "strata": each.strata, "covariates": each.covariates, "code": each.code}
                for each in assignments
            ]
        },
    )


def _odds(assignment: Assignment) -> Json:
    return {"masses": list(assignment.masses)} | (
        {} if assignment.layer is None else {"layer": assignment.layer}
    )


def outcomes_recorded(versions: Sequence[OutcomeVersion], corrected: Collection[int]) -> Record:
    return Record(
        OUTCOMES_RECORDED,
        {
            "participants": [
                {"sequence": each.sequence, "status": each.status, "correction": each.sequence in corrected}
                for each in versions
            ],
            "after_unblinding": versions[0].approval_reference is not None,
            "approval_reference": versions[0].approval_reference,
        },
        results={"participants": [{"value": each.value} for each in versions]},
        personal={"reason": versions[0].reason},
    )


def look_taken(look: TakenLook, skipped: Sequence[int]) -> Record:
    return Record(
        LOOK_TAKEN,
        {
            "look": look.number,
            "boundary": look.boundary,
            "skipped_boundaries": list(skipped),
            "position": look.position,
            "as_of": time_text(look.as_of),
            "enrolled": look.enrolled,
        },
        results={"report": look.report, "state": look.state, "ending": look.ending},
    )


def rule_kept(boundary: int, skipped: Sequence[int], position: int, as_of: datetime) -> Record:
    """A boundary at which no determinant had doubled, so that no look was taken."""
    details = {"boundary": boundary, "skipped_boundaries": list(skipped), "position": position}
    return Record(RULE_KEPT, details | {"as_of": time_text(as_of)})


def look_overdue(boundary: int) -> Record:
    return Record(LOOK_OVERDUE, {"boundary": boundary})


def short_data_approved(boundary: int, reason: str) -> Record:
    # The committee knows the interim results, so its words are hidden with them.
    return Record(SHORT_DATA_APPROVED, {"boundary": boundary}, results={"reason": reason})


def enrolment_ended(cause: str, skipped: Sequence[int]) -> Record:
    return Record(ENROLMENT_ENDED, {"cause": cause, "skipped_boundaries": list(skipped)})


def decided(look: int, meeting_date: str, reason: str, override: Json | None) -> Record:
    # That the committee overrode a look would hint at what the look found.
    results = {"reason": reason, "override": override, "unplanned": override is not None}
    return Record(DECIDED, {"look": look, "meeting_date": meeting_date}, results=results)


def amended(change: Json, approval_reference: str, reason: str) -> Record:
    details = {"change": change, "approval_reference": approval_reference, "unplanned": True}
    return Record(AMENDED, details, personal={"reason": reason})


def held(action: str, site: str | None, by_committee: bool, reason: Reason) -> Record:
    return reason.added_to(Record(action, {"site": site, "by_committee": by_committee, "unplanned": True}))


def stopped(reason: Reason) -> Record:
    return reason.added_to(Record(STOPPED, {"unplanned": True}))


def suspension(action: str, arm: str, reason: str) -> Record:
    return Record(action, {"unplanned": True}, arms={"arm": arm}, results={"reason": reason})


def incident(happened: Incident) -> Record:
    details = {"participant": happened.sequence, "kind": happened.kind}
    return Record(INCIDENT, details, personal={"incident": happened.details, "reason": happened.reason})


def emergency_allocation(protocol: Protocol, assignment: Assignment, happened: Incident) -> Record:
    usual = enrolled(protocol, [assignment])
    # The reason may well name the treatment that was given.
    return usual._replace(
        action=EMERGENCY_ALLOCATION,
        details=usual.details | happened.details,
        results=(usual.results or {}) | {"reason": happened.reason},
    )


def unblinded(sequence: int, reason: str) -> Record:
    return Record(UNBLINDED, {"participant": sequence}, personal={"reason": reason})


def read(what: str, sequence: int | None) -> Record:
    return Record(READ, {"what": what, "participant": sequence})


def exported(withheld: Sequence[str]) -> Record:
    return Record(EXPORTED, {"withheld": list(withheld)})


def closed(secret: bytes, reason: str) -> Record:
    return Record(CLOSED, {"secret": secret.hex()}, personal={"reason": reason})


def redcap_connected(settings: Json) -> Record:
    return Record(REDCAP_CONNECTED, {"settings": settings})


def redcap_ruled_on(action: str, version: int) -> Record:
    """A connection's version is the number of the entry that set it."""
    return Record(action, {"version": version})


def pulled(look: int | None) -> Record:
    return Record(PULLED, {"look": look})


def pull_failed(cause: str) -> Record:
    return Record(PULL_FAILED, {"cause": cause})


def written_back(sequences: Sequence[int]) -> Record:
    return Record(WRITTEN_BACK, {"participants": [{"sequence": sequence} for sequence in sequences]})


def look_held(look: int, approved: bool) -> Record:
    return Record(LOOK_HELD, {"look": look, "cause": "pull_failed" if approved else "not_approved"})


def user_changed(action: str, name: str, details: Json) -> Record:
    """An entry in the service's own ledger, which belongs to no trial."""
    return Record(action, {"user": name, **details})
