"""The trials beside an installation's main one, for the calls that need another design or state.

Each has a tenth as many participants as the main trial, and as many arms. All but `short` have had a look.
"""

from collections import Counter

from armwise import scheduler
from armwise.features.participants import enrolment, outcomes
from armwise.features.participants.review import Report
from armwise.features.supply.kit_lists import generate_kits
from armwise.features.trials import lifecycle
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Grant
from armwise.storage import facts
from tests.support.linear import COVARIATES, covariates_of
from tests.support.protocols import protocol

_SITE_ROLES = (Grant(role, sites=("all",)) for role in ("coordinator", "pharmacist"))
_BUILDER = Actor("builder", (Grant("statistician"), *_SITE_ROLES))
_COHORT = 100
_DESIGNS = {
    "kits": {"blinding": "blinded", "supply": "kits", "sites": ["north"], "policy": {"type": "fixed"}},
    "external": {"blinding": "blinded", "policy": {"type": "external"}},
    "linear": {"policy": {"type": "linucb"}, "covariates": COVARIATES},
    "ended": {"blinding": "blinded"},  # by its look, at which one arm won
    "short": {},  # of outcomes, so that its look becomes overdue
}


class EvenOutcomes:
    """Each arm's are 0 and 1 in turn, so that no look can drop an arm by chance."""

    def __init__(self, service, trial_id):
        self._service, self._trial_id, self._given = service, trial_id, Counter()

    def of(self, ids):
        reports = []
        for id, arm in arms_of(self._service, self._trial_id, ids).items():
            reports.append(Report(id, self._given[arm] % 2))
            self._given[arm] += 1
        return reports


def arms_of(service, trial_id, ids):
    with service.database.read() as connection:
        return {
            each.id: each.arm for each in sorted(facts.assignments.having(connection, trial_id, "id", ids))
        }


def build_companions(service, size):
    participants, arms = max(size.participants // 10, 30 * size.arms), size.protocol()["arms"]
    schedule = {"type": "counts", "at": [participants, participants + 5000]}
    for id, design in _DESIGNS.items():
        stated = protocol(id=id, arms=arms, sample_size=participants + 10_000, schedule=schedule, **design)
        lifecycle.register(service, _BUILDER, load_protocol(stated))
        lifecycle.activate(service, _BUILDER, id)
        _fill(service, id, participants, [arm["id"] for arm in arms])
    scheduler.tick(service)


def _fill(service, trial_id, participants, arms):
    even, used = EvenOutcomes(service, trial_id), Counter(dict.fromkeys(range(len(arms)), 3 * _COHORT))
    for first in range(1, participants + 1, _COHORT):
        numbers = range(first, min(first + _COHORT, participants + 1))
        if trial_id == "kits":  # so that the shelf is as full at any size
            for arm, count in used.items():
                generate_kits(service, _BUILDER, trial_id, count, arms[arm], site="north")
        site = "north" if trial_id == "kits" else None
        cohort = [
            Participant(f"p{number}", site, covariates=covariates_of(number) if trial_id == "linear" else {})
            for number in numbers
        ]
        enrolment.enrol_cohort(service, _BUILDER, trial_id, cohort)
        given = arms_of(service, trial_id, [each.id for each in cohort])
        used = Counter(given.values())
        if trial_id == "ended":
            reports = [Report(id, int(arm == 0)) for id, arm in given.items()]
        else:
            reports = [] if trial_id == "short" else even.of(given)
        outcomes.record_outcomes(service, _BUILDER, trial_id, reports)
