"""The trial that `armwise demo --serve` leaves half run, with something waiting for each role."""

from collections import deque
from contextlib import closing
from datetime import datetime, timedelta
from random import Random

from armwise.features.accounts import sign_in, users
from armwise.features.oversight import decisions
from armwise.features.participants import enrolment, outcomes
from armwise.features.participants.review import Report
from armwise.features.results import looks
from armwise.features.scheduling import due_looks
from armwise.features.supply.dispensing import list_codes
from armwise.features.trials import lifecycle
from armwise.protocol import Protocol, load_protocol
from armwise.protocol.participant import Participant
from armwise.protocol.trial import ALL_SITES
from armwise.rehearsal.demo import EVENT_FREE_BY_ARM, PROTOCOL
from armwise.rehearsal.population import Rates
from armwise.rehearsal.trial import secret_from
from armwise.runtime.access import ROLES, SITE_ROLES, Actor, Grant, system_actor
from armwise.runtime.service import Service, wall_clock
from armwise.storage.home import Home

_FOLLOW_UP_WEEKS, _WEEKS, _A_WEEK = 2, 35, 13
_LOST_FORMS = 0.02
_RATES = Rates([curve[-1] for curve in EVENT_FREE_BY_ARM])
_SITES = ("north", "south", "west")
_STAFF = {
    role: Actor(role, (Grant(role, sites=(ALL_SITES,) if role in SITE_ROLES else ()),))
    for role in ROLES
    if role != "metrics"
}


def _protocol(**changes: object) -> Protocol:
    """The demo's arms and rates, with the trappings of a real trial and a follow-up short enough to watch."""
    outcome = {"name": "disease_free", "type": "binary", "better": "higher"}
    return load_protocol(
        {name: PROTOCOL[name] for name in ("arms", "sample_size")}
        | {
            "id": "colon-3",
            "title": "Adjuvant therapy after colon cancer surgery",
            "outcome": outcome | {"follow_up_days": 7 * _FOLLOW_UP_WEEKS},
            "sites": list(_SITES),
            "strata": {"sex": ["female", "male"]},
            "eligibility": ["written_consent"],
            "blinding": "blinded",
            "approval": "committee",
        }
        | changes
    )


def stage(home: Home, seed: int) -> dict[str, str]:
    """Runs the trial up to today. Returns, for each role, the secret of a link that signs in."""
    showcase = _Showcase(home, seed)
    with closing(showcase.service):
        return showcase.run()


class _Showcase:
    def __init__(self, home: Home, seed: int) -> None:
        self.today = wall_clock()
        self.now: datetime = self.today - timedelta(weeks=_WEEKS)
        self.service = Service.open(home, lambda: self.now, secret_from(seed))
        self.protocol, self.chance = _protocol(), Random(seed)

    def run(self) -> dict[str, str]:
        service, operator = self.service, system_actor("demo", "admin")
        for actor in _STAFF.values():
            users.add_user(service, operator, actor.name, actor.grants, with_token=False)
        lifecycle.register(service, _STAFF["manager"], self.protocol)
        lifecycle.activate(service, _STAFF["manager"], self.protocol.id)
        in_follow_up: deque[list[Report]] = deque()
        for week in range(_WEEKS):
            self._meet()
            in_follow_up.append(self._enrol(first=week * _A_WEEK + 1))
            if len(in_follow_up) > _FOLLOW_UP_WEEKS:
                outcomes.record_outcomes(
                    service, _STAFF["coordinator"], self.protocol.id, in_follow_up.popleft()
                )
            due_looks.advance(service, self.protocol.id)
            self.now += timedelta(weeks=1)
        self.now = self.today
        draft = _protocol(id="colon-4", title="A draft to simulate and activate")
        lifecycle.register(service, _STAFF["statistician"], draft)
        return {role: sign_in.issue_demo_link(service, operator, role) for role in _STAFF}

    def _meet(self) -> None:
        """The committee keeps every arm, so that whatever the seed the trial is still running today."""
        trial = lifecycle.get(self.service, _STAFF["committee"], self.protocol.id)
        if trial.awaiting_committee:
            look = looks.get_look(self.service, _STAFF["committee"], trial.id, trial.looks)
            keep = self.protocol.arm_ids if any(arm["dropped"] for arm in look.arms) else None
            reason = "Too early to drop an arm." if keep else "No concerns."
            decisions.decide(
                self.service, _STAFF["committee"], trial.id, look.number, reason, self.now.date(), keep
            )

    def _enrol(self, first: int) -> list[Report]:
        chance, protocol = self.chance, self.protocol
        cohort = [
            Participant(
                f"P{number:04}",
                chance.choice(_SITES),
                {"sex": chance.choice(protocol.strata["sex"])},
                dict.fromkeys(protocol.eligibility, True),
            )
            for number in range(first, first + _A_WEEK)
        ]
        enrolment.enrol_cohort(self.service, _STAFF["coordinator"], protocol.id, cohort)
        return [
            Report(each.participant, _RATES.outcome(protocol.arm_ids.index(each.arm), chance))
            for each in list_codes(self.service, _STAFF["pharmacist"], protocol.id, after=first - 1).items
            if chance.random() > _LOST_FORMS
        ]
