"""A small blinded trial, through the service's own operations, in a folder that is then removed."""

import io
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime

from armwise.errors import Refusal
from armwise.features.audit.history import export_bundle
from armwise.features.audit.integrity import check_trial
from armwise.features.oversight.locking import lock
from armwise.features.participants.enrolment import enrol_cohort
from armwise.features.participants.outcomes import record_outcomes
from armwise.features.participants.review import Report
from armwise.features.results.analysis import get_analysis
from armwise.features.scheduling.due_looks import advance
from armwise.features.trials import lifecycle
from armwise.ledger.verifier import verify
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from armwise.runtime.access import system_actor
from armwise.runtime.results import ABSENT, present
from armwise.runtime.service import Service
from armwise.scratch import scratch_folder
from armwise.selftest.checks import Answer, Check
from armwise.selftest.known_answers import SECRET
from armwise.storage.home import Home

_ID, _BATCH = "selftest", 40
_UNBLINDED = system_actor("selftest", "statistician", "coordinator")
_BLIND = system_actor("selftest site", "manager", "coordinator")
_PROTOCOL = {
    "id": _ID,
    "arms": [{"id": "placebo"}, {"id": "drug"}],
    "control": "placebo",
    "blinding": "blinded",
    "outcome": {"name": "responded", "type": "binary", "better": "higher", "follow_up_days": 0},
    "sample_size": 2 * _BATCH,
    "schedule": {"at": [_BATCH]},
}
_RESPOND_IN_FIVE = {"placebo": 2, "drug": 3}


def _trial() -> Iterator[Answer]:
    """The environment is never consulted, so this cannot land among real trials."""
    now = datetime(2030, 1, 1, tzinfo=UTC)
    with (
        scratch_folder("selftest") as folder,
        closing(Service.open(Home(folder), lambda: now, SECRET)) as own,
    ):
        lifecycle.register(own, _BLIND, load_protocol(_PROTOCOL))
        lifecycle.activate(own, _BLIND, _ID)
        batches = [_batch(own, first) for first in (1, _BATCH + 1)]
        (again,) = enrol_cohort(own, _BLIND, _ID, [Participant("p1")]).assignments
        trial = lifecycle.get(own, _BLIND, _ID)
        yield Answer("Enrolled, after one was sent twice", 2 * _BATCH, trial.enrolled)
        yield Answer("Looks", 1, trial.looks)
        yield Answer("A blind role is given the arm", "no", _said(again.arm is not ABSENT))
        lock(own, _BLIND, _ID, "Self-test.")
        correction = [Report("p1", status="missing")]
        changing = _refusal(lambda: record_outcomes(own, _BLIND, _ID, correction, "Self-test."))
        yield Answer("Correcting locked data", "Conflict", changing)
        yield Answer("A blind role's analysis", "Forbidden", _refusal(lambda: get_analysis(own, _BLIND, _ID)))
        lifecycle.close(own, _BLIND, _ID, "Self-test.")
        (drug,) = get_analysis(own, _BLIND, _ID).arms
        yield Answer("Difference in rates", _cochran(batches), drug.raw_estimate, 1e-9)
        yield Answer("The tables agree with the ledger", "yes", _said(check_trial(own, _UNBLINDED, _ID).ok))
        bundle = b"".join(export_bundle(own, _UNBLINDED, _ID))
    yield Answer("The bundle verifies", "yes", _said(verify(io.BytesIO(bundle)).ok))
    altered = bundle.replace(b"Self-test.", b"Self-test!", 1)
    yield Answer("It verifies with one byte changed", "no", _said(verify(io.BytesIO(altered)).ok))


def _batch(service: Service, first: int) -> Counter[tuple[str, int]]:
    """Returns how many on each arm had each value."""
    cohort = [Participant(f"p{number}") for number in range(first, first + _BATCH)]
    counts, reports = Counter[tuple[str, int]](), []
    for who, given in zip(cohort, enrol_cohort(service, _UNBLINDED, _ID, cohort).assignments, strict=True):
        arm = present(given.arm)
        value = int((counts[arm, 0] + counts[arm, 1]) % 5 < _RESPOND_IN_FIVE[arm])
        counts[arm, value] += 1
        reports.append(Report(who.id, value))
    record_outcomes(service, _BLIND, _ID, reports)
    advance(service, _ID)
    return counts


def _cochran(batches: list[Counter[tuple[str, int]]]) -> float:
    score = weight = 0.0
    for counts in batches:
        n, m = (counts[arm, 0] + counts[arm, 1] for arm in ("drug", "placebo"))
        score += (counts["drug", 1] * m - counts["placebo", 1] * n) / (n + m)
        weight += n * m / (n + m)
    return score / weight


def _said(holds: bool) -> str:
    return "yes" if holds else "no"


def _refusal(attempt: Callable[[], object]) -> str:
    try:
        attempt()
    except Refusal as refusal:
        return type(refusal).__name__
    return "allowed"


CHECK = Check(
    "A small trial, from registration to a verified bundle",
    "The trial's own protocol, and Cochran's weighted difference of the outcomes that the check entered.",
    _trial,
)
