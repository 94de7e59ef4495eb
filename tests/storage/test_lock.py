from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from armwise.features.participants.enrolment import enrol
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Grant
from armwise.runtime.context import changing
from armwise.storage import facts
from tests.support.processes import eventually

_WAITING = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@pytest.mark.parametrize("either_home", ["postgresql"], indirect=True)
def test_those_who_wait_for_a_trial_are_served_in_turn_and_hold_up_no_other_trial(either_clinic):
    clinic, service = either_clinic, either_clinic.service
    clinic.start()
    clinic.start(id="other")
    actor, ids = Actor("nurse", (Grant("coordinator", sites=("all",)),)), [f"p{n}" for n in range(12)]
    with ThreadPoolExecutor(len(ids)) as pool, service.database.read() as connection:
        waiting = []
        with changing(service, actor, "t", None):
            for id in ids:
                waiting.append(pool.submit(enrol, service, actor, "t", Participant(id, None, {})))
                eventually(lambda: connection.scalar(_WAITING) == len(waiting))
            assert clinic.enrol(1, "other") == ["p1"]
        for each in waiting:
            each.result()
        assert [each.id for each in facts.assignments.page(connection, "t", 0, None)] == ids
    clinic.assert_history_holds()
