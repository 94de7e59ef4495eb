"""What is to be written to REDCap, and what came of it."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from armwise.features.participants.views import AssignmentView
from armwise.features.redcap import queries
from armwise.features.redcap.connections import WRITE_FINDINGS
from armwise.features.redcap.leases import REDCAP, Lease, ending
from armwise.ledger import records
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.protocol.fields import listed
from armwise.runtime.context import reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.network import Failed
from armwise.runtime.results import present
from armwise.runtime.service import Service
from armwise.storage import facts

_NEWCOMERS_IN_A_TURN = 2000


class Entry(NamedTuple):
    sequence: int
    site: str | None
    value: str


def to_write(service: Service, lease: Lease) -> dict[str, Entry]:
    """By id: those enrolled since the last run and, when it is time, those who could not be written then."""
    trial_id, writes = lease.redcap.trial_id, lease.redcap.writes
    with reading(service, REDCAP, trial_id, None) as context:
        found = facts.assignments.page(context.connection, trial_id, writes.through, _NEWCOMERS_IN_A_TURN)
        if _is_retry(lease):
            again = {
                record for record, _ in queries.findings_of(context.connection, trial_id, WRITE_FINDINGS)
            }
            found += facts.assignments.having(context.connection, trial_id, "id", again)
        # The field is checked against the lease's arms, so one that was added since waits for the next run.
        found = list(takewhile(lambda each: each.arm < len(lease.protocol.arms), found))
        shown = disclose(context, [AssignmentView.of(context.trial, each) for each in found], "write-back")
    return {each.id: Entry(each.sequence, each.site, _value(lease, each)) for each in shown}


def _is_retry(lease: Lease) -> bool:
    due_at = lease.redcap.writes.due_at
    return due_at is not None and due_at <= lease.began


def _value(lease: Lease, assignment: AssignmentView) -> str:
    if lease.protocol.blinded:
        return present(assignment.code)
    arm = lease.protocol.arm_ids.index(present(assignment.arm))
    return arm_values(lease.protocol, lease.settings["write_back"])[arm]


def arm_values(protocol: Protocol, write_back: Json) -> list[str]:
    """What an open trial writes for each arm. Among codes, a bare id could be taken for another arm's."""
    codes = write_back.get("arm_codes", {arm: arm for arm in protocol.arm_ids})
    if lacking := [repr(arm) for arm in protocol.arm_ids if arm not in codes]:
        raise Failed(
            f"`arm_codes` has no code for {listed(lacking)}, which an amendment added. "
            "An admin must give one, and a manager approve it."
        )
    return [codes[arm] for arm in protocol.arm_ids]


def record_writes(
    service: Service, lease: Lease, tried: Mapping[str, Entry], unwritten: Mapping[str, str]
) -> list[str]:
    """`unwritten` gives, by id, the kind of finding. REDCap now holds all the other assignments."""
    written = sorted(entry.sequence for id, entry in tried.items() if id not in unwritten)
    with ending(service, lease) as (transaction, redcap):
        if redcap is None:
            return []
        if written:
            transaction.record(records.written_back(written))
        connection, trial_id, writes = transaction.connection, transaction.trial.id, redcap.writes
        old = {each for each in queries.findings_of(connection, trial_id, WRITE_FINDINGS) if each[0] in tried}
        new = {(id, kind): tried[id].site for id, kind in unwritten.items()}
        queries.replace_findings(connection, trial_id, old, new, transaction.now)
        writes.through = max([writes.through, *(entry.sequence for entry in tried.values())])
        if _is_retry(lease) and writes.due_at == lease.redcap.writes.due_at:
            writes.due_at = None
        if unwritten:
            writes.due_at = writes.due_at or lease.next_round
    return ["assignments were written to REDCap"] if written else []


def record_failure(service: Service, lease: Lease, cause: str) -> list[str]:
    with ending(service, lease, cause):
        return []
