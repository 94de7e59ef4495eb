"""What a blinded `linucb` trial with 50 covariates stores, on SQLite. Takes the arms and the participants."""

import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from armwise.features.participants import enrolment, outcomes
from armwise.features.participants.review import Report
from armwise.features.scheduling import due_looks
from armwise.features.trials import lifecycle
from armwise.protocol.participant import Participant
from armwise.protocol.trial import load_protocol
from armwise.runtime.access import Actor, Grant
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.storage.home import Home
from tests.support.linear import with_numbers

NUMBERS = 50
ACTOR = Actor("benchmark", (Grant("manager"), Grant("coordinator", sites=("all",))))


def measure(arms, size):
    chance, protocol = Random(0), with_numbers("linucb", arms, NUMBERS, size + 10)
    protocol |= {"blinding": "blinded", "schedule": {"every": 10}}
    with TemporaryDirectory() as folder:
        with closing(service := Service.open(home := Home(Path(folder)))):
            lifecycle.register(service, ACTOR, load_protocol(protocol))
            lifecycle.activate(service, ACTOR, "t")
            for first in range(0, size, 10):
                ids = [f"p{number}" for number in range(first, first + 10)]
                cohort = [
                    Participant(
                        id, covariates={f"x{n}": round(chance.uniform(-1, 1), 3) for n in range(NUMBERS)}
                    )
                    for id in ids
                ]
                enrolment.enrol_cohort(service, ACTOR, "t", cohort)
                outcomes.record_outcomes(service, ACTOR, "t", [Report(id, chance.gauss(0, 1)) for id in ids])
                due_looks.advance(service, "t")
            with service.database.read() as connection:
                looks = facts.looks.page(connection, "t", 0, None)
        switches = sum(look.report["model"]["layers"][0]["refreshed"] for look in looks)
        megabytes = home.sqlite_file.stat().st_size / 1e6
    print(
        f"{arms} arms, {size:,} participants: {megabytes:.1f} MB. {switches} of {len(looks)} looks switched."
    )


if __name__ == "__main__":
    measure(*map(int, sys.argv[1:] or (8, 1000)))
