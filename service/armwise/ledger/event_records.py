"""The entry that records each event, and which of its fields are hidden from whom.

The service writes these, and the verifier builds them again from its own results and compares.
"""

from collections.abc import Collection, Sequence
from typing import Any

from armwise.ledger import records
from armwise.ledger.entry import ARMS, RESULTS, Record
from armwise.ledger.records import part_with_assignments, time_text
from armwise.methods.numerics.arrays import Json
from armwise.protocol.participant import Participant
from armwise.trial import events
from armwise.trial.facts import Assignment, Incident, OutcomeVersion, PublishedPlan, TakenLook
from armwise.trial.machine import Applied
from armwise.trial.state import TrialState

_UNPLANNED: Json = {"unplanned": True}


def record_of(state: TrialState, event: events.Event, applied: Applied) -> Record:
    """`state` is as the event left it."""
    facts: Sequence[Any] = applied.facts
    skipped = {"skipped_boundaries": list(applied.skipped)}
    match event:
        case events.Enrolled(assignments):
            return _enrolled(state, assignments)
        case events.Refused(participants, cohort):
            return _refused(participants, cohort)
        case events.RefusalReleased(number, reason):
            return Record(records.REFUSAL_RELEASED, {"refusal": number}, results={"reason": reason})
        case events.OutcomesRecorded():
            return _outcomes_recorded(state, facts, event.corrected, event.reason_is_hidden)
        case events.Registered(protocol, practice):
            mark = {"practice": True} if practice else {}
            return Record(records.REGISTERED, {"protocol": protocol.to_json(), **mark})
        case events.Edited(protocol):
            return Record(records.EDITED, {"protocol": protocol.to_json()})
        case events.Activated():
            return _activated(event)
        case events.PlanPublished():
            return _plan_published(state, *facts)
        case events.AllocatedByHand():
            return _emergency_allocation(state, *facts)
        case events.IncidentRecorded():
            return _incident(*facts)
        case events.LookTaken():
            return _look_taken(facts[0], applied.skipped)
        case events.RuleKept(boundary, snapshot):
            read = {"position": snapshot.position, "as_of": time_text(snapshot.as_of)}
            return Record(records.RULE_KEPT, {"boundary": boundary} | skipped | read)
        case events.LookOverdue(boundary):
            return Record(records.LOOK_OVERDUE, {"boundary": boundary})
        case events.ShortDataApproved(reason):
            # The committee knows the interim results, so its words are hidden with them.
            boundary = state.short_data_boundary
            return Record(records.SHORT_DATA_APPROVED, {"boundary": boundary}, results={"reason": reason})
        case events.Decided():
            return _decided(event)
        case events.Proposed(shares, reason):
            proposal = {"proposal": state.proposals.made, "look": state.looks}
            return Record(records.PROPOSED, proposal, results={"shares": shares, "reason": reason})
        case events.ProposalDecided():
            action = records.PROPOSAL_APPROVED if event.approved else records.PROPOSAL_REJECTED
            met = {"meeting_date": event.meeting_date.isoformat()} if event.meeting_date else {}
            return Record(action, {"proposal": event.number, **met}, results={"reason": event.reason})
        case events.Amended(change, approval_reference, reason):
            details = {"change": change, "approval_reference": approval_reference} | _UNPLANNED
            return _with_reason(Record(records.AMENDED, details), reason)
        case events.Paused() | events.Resumed():
            return _hold_changed(event)
        case events.ClockCorrected():
            return Record(records.CLOCK_CORRECTED, _UNPLANNED)
        case events.ClockMoved(days):
            return Record(records.CLOCK_MOVED, {"days": days})
        case events.Stopped():
            return _with_reason(Record(records.STOPPED, _UNPLANNED), event.reason)
        case events.SuspensionChanged(arm, suspended, reason):
            action = records.SUSPENDED if suspended else records.REINSTATED
            return Record(action, _UNPLANNED, arms={"arm": arm}, results={"reason": reason})
        case events.EnrolmentEnded(cause):
            return Record(records.ENROLMENT_ENDED, {"cause": cause} | skipped)
        case events.LooksEnded():
            return Record(records.LOOKS_ENDED, {"look": state.looks})
        case events.Reopened():
            said = {"reason": event.reason, "keep_arms": event.keep_arms and list(event.keep_arms)}
            details = {"look": state.looks, "enrolling": state.recruiting} | _UNPLANNED
            return Record(records.REOPENED, details, results=said)
        case events.Restored(backup_ends_at, secret_commitment):
            details = {"backup_ends_at": time_text(backup_ends_at), "secret_commitment": secret_commitment}
            return Record(records.RESTORED, details | {"enrolled": state.enrolled} | _UNPLANNED)
        case events.KeyReplaced(previous_key, public_key, secret_commitment):
            return records.key_replaced(previous_key, public_key, secret_commitment)
        case events.LostEntered():
            return _lost_entered(state, event)
        case events.ResumedAfterRestore():
            return _with_reason(Record(records.RESUMED_AFTER_RESTORE, _UNPLANNED), event.reason)
        case events.Locked():
            return _locked(event)
        case events.Unlocked(reason):
            return _with_reason(Record(records.UNLOCKED, _UNPLANNED), reason)
        case events.Closed():
            return _closed(event)
    raise NotImplementedError(type(event))


def _locked(event: events.Locked) -> Record:
    """Whether anyone was still at risk tells of events, and the trial is still blind."""
    record = _with_reason(Record(records.LOCKED, {"informed": event.reason.informed}), event.reason)
    return record._replace(results=(record.results or {}) | {"cuts_short": event.cuts_short})


def _closed(event: events.Closed) -> Record:
    details: Json = {"secret": event.secret.hex()}
    if event.later_secrets:
        details["later_secrets"] = [each.hex() for each in event.later_secrets]
    if event.cuts_short:
        details |= {"cuts_short": True, "informed": event.informed}
    return Record(records.CLOSED, details, personal={"reason": event.reason})


def _hold_changed(event: events.Paused | events.Resumed) -> Record:
    details = {"site": event.site, "by_committee": event.by_committee} | _UNPLANNED
    if isinstance(event, events.Resumed) and event.holds is not None:
        details["holds"] = list(event.holds)
    action = records.PAUSED if isinstance(event, events.Paused) else records.RESUMED
    if event.new_plan is None:
        return _with_reason(Record(action, details), event.reason)
    suspension = {} if event.new_plan.arm is None else {"arm": event.new_plan.arm}
    return Record(action, details | {"new_plan": True}, results={"reason": event.reason.text} | suspension)


def _with_reason(record: Record, reason: events.Reason) -> Record:
    said = {"reason": reason.text}
    return record._replace(results=said) if reason.informed else record._replace(personal=said)


def _activated(event: events.Activated) -> Record:
    rules = event.rules
    return Record(
        records.ACTIVATED,
        {
            "protocol_sha256": rules.protocol.digest(),
            "method": rules.method,
            "boundaries": list(rules.boundaries),
            "constants": rules.constants,
            "secret_commitment": event.secret_commitment,
            "public_key": event.public_key,
            "rehearsal": event.rehearsal,
        },
    )


def _decided(event: events.Decided) -> Record:
    # That the committee overrode a look would hint at what the look found.
    override = event.override and event.override._asdict()
    results = {"reason": event.reason, "override": override, "unplanned": override is not None}
    details = {"look": event.number, "meeting_date": event.meeting_date.isoformat()}
    return Record(records.DECIDED, details, results=results)


def _plan_published(state: TrialState, published: PublishedPlan) -> Record:
    plan = published.plan
    return Record(
        records.PLAN_PUBLISHED,
        {"plan": published.number, "look": published.look},
        arms={
            "arms": [
                {"id": id, "status": status} for id, status in zip(state.arm_ids, plan.statuses, strict=True)
            ]
        },
        results={"arms": [{"weight": weight} for weight in plan.weights]}
        | ({"rule": vars(plan.rule)} if plan.rule else {}),
    )


def _enrolled(state: TrialState, assignments: Sequence[Assignment]) -> Record:
    protocol, public, personal = state.protocol, [], []
    rows: dict[str, list[Json]] = {ARMS: [], RESULTS: []}
    with_arms = rows[part_with_assignments(protocol)]
    for each in assignments:
        public.append({"sequence": each.sequence, "site": each.site})
        personal.append(
            {"id": each.id, "strata": each.strata, "covariates": each.covariates, "code": each.code}
            | ({"exclude_arms": list(each.exclude_arms)} if each.exclude_arms else {})
        )
        rows[ARMS].append({})
        rows[RESULTS].append(_draw_weights(each))
        with_arms[-1]["arm"] = state.arm_ids[each.arm]
    details = {
        "plan": assignments[0].plan,
        "eligibility_confirmed": list(protocol.eligibility),
        "participants": public,
    }
    return Record(
        records.ENROLLED,
        details,
        {"participants": rows[ARMS]},
        {"participants": rows[RESULTS]},
        {"participants": personal},
    )


def _refused(participants: Sequence[Participant], cohort: int) -> Record:
    """Which arms were too few tells something of which are open."""
    return Record(
        records.REFUSED,
        {"refused": [{"site": who.site} for who in participants], "cohort": cohort},
        arms={"refused": [{"exclude_arms": list(who.exclude_arms)} for who in participants]},
        personal={"refused": [{"id": who.id} for who in participants]},
    )


def _draw_weights(assignment: Assignment) -> Json:
    own = {"layer": assignment.layer, "virtual_arm": assignment.virtual_arm}
    return {"masses": list(assignment.masses)} | {name: n for name, n in own.items() if n is not None}


def _outcomes_recorded(
    state: TrialState, versions: Sequence[OutcomeVersion], corrected: Collection[int], hide: bool
) -> Record:
    reason, which = {"reason": versions[0].reason}, versions[0].outcome
    values = [{"value": each.value} | ({} if each.days is None else {"days": each.days}) for each in versions]
    return Record(
        records.OUTCOMES_RECORDED,
        {
            "participants": [
                {"sequence": each.sequence, "status": each.status, "correction": each.sequence in corrected}
                for each in versions
            ],
            "after_unblinding": versions[0].approval_reference is not None,
            "approval_reference": versions[0].approval_reference,
        }
        | ({"outcome": state.protocol.outcomes[which].name} if which else {}),
        results={"participants": values} | (reason if hide else {}),
        personal=None if hide else reason,
    )


def _look_taken(look: TakenLook, skipped: Sequence[int]) -> Record:
    return Record(
        records.LOOK_TAKEN,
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


def _incident(happened: Incident) -> Record:
    details = {"participant": happened.sequence, "kind": happened.kind}
    return Record(
        records.INCIDENT, details, personal={"incident": happened.details, "reason": happened.reason}
    )


def _lost_entered(state: TrialState, event: events.LostEntered) -> Record:
    usual = _enrolled(state, event.assignments)
    rows = zip(usual.details["participants"], event.originals, strict=True)
    public = [row | {"original": original.to_json()} for row, original in rows]
    details = usual.details | {"participants": public, "source": event.source} | _UNPLANNED
    return usual._replace(action=records.LOST_ENTERED, details=details)


def _emergency_allocation(state: TrialState, assignment: Assignment, happened: Incident) -> Record:
    usual = _enrolled(state, [assignment])
    # The reason may well name the treatment that was given.
    return usual._replace(
        action=records.EMERGENCY_ALLOCATION,
        details=usual.details | happened.details,
        results=(usual.results or {}) | {"reason": happened.reason},
    )
