"""Work that must not grow with the data, counted in statements and in SQLite's own steps, not timed."""

import tracemalloc
from contextlib import contextmanager
from functools import partial

import pytest
from sqlalchemy import event

from armwise.features.trials import lifecycle
from armwise.protocol import load_protocol
from armwise.runtime.access import Grant, system_actor
from armwise.runtime.recent import Recent
from armwise.storage import ids
from tests.support.protocols import ARMS, BINARY, protocol
from tests.support.visitor import Visitor, visitor

pytestmark = pytest.mark.slow


@contextmanager
def watched(clinic, attach):
    """`attach` is given each of the driver's connections, where no statement is missed."""
    database = clinic.service.database
    engines = database.engine, database._sqlite_writer._engine

    def on_checkout(connection, *_):
        attach(connection)

    for engine in engines:
        event.listen(engine, "checkout", on_checkout)
    yield
    for engine in engines:
        event.remove(engine, "checkout", on_checkout)


def cost_of(clinic, work):
    statements, steps = [], []

    def attach(connection):
        connection.set_trace_callback(statements.append)
        connection.set_progress_handler(lambda: steps.append(1), 1)

    with watched(clinic, attach):
        work()
    assert statements
    return len(statements), len(steps)


def most_bytes_held(work):
    """Work on arrays takes no step in the database, but it takes memory in proportion."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_an_idle_pass_costs_the_same_over_one_trial_or_a_thousand(clinic):
    clinic.start()
    clinic.tick()
    statements, steps = cost_of(clinic, clinic.tick)

    manager, design = system_actor("tests", "manager"), load_protocol(protocol()).to_json()
    for number in range(1, 1000):
        lifecycle.register(clinic.service, manager, load_protocol(design | {"id": f"t{number}"}))
        lifecycle.activate(clinic.service, manager, f"t{number}")
    clinic.tick()
    assert cost_of(clinic, clinic.tick) == (statements, pytest.approx(steps, rel=0.2))


def test_a_filtered_page_or_a_cohort_costs_the_same_however_much_came_before(clinic):
    def enrol(trial, crowd):
        clinic.start(id=trial, sites=["big", "small", "tiny"], sample_size=10_000, schedule={})
        clinic.enrol(6, trial, site="big")
        clinic.committee.post(f"/trials/{trial}/arms/cedar/suspend", {"reason": "No supplies."})
        for _ in range(crowd):
            clinic.enrol(10, trial, site="big")
        clinic.wait(days=1)
        clinic.enrol(3, trial, site="small")
        clinic.enrol(3, trial, site="tiny")
        since = clinic.now.strftime("%Y-%m-%dT%H:%M:%SZ")
        requests = [
            (clinic.auditor, f"audit?since={since}"),
            (clinic.auditor, "audit?actor=committee"),
            (clinic.auditor, "audit?action=arm.suspended"),
            (clinic.auditor, "audit?participant=p1"),
            (clinic.auditor, "audit/checkpoints"),
            (clinic.pharmacist, "on-closed-arms"),
            (local, "codes"),
            (local, "participants"),
            (clinic.coordinator, "participants?site=tiny"),
        ]
        cohort = {"participants": [{"id": id, "site": "big"} for id in "xyz"]}
        _, enrolling = cost_of(clinic, lambda: clinic.coordinator.post(f"/trials/{trial}/cohorts", cohort))
        return {"cohort": enrolling} | {
            path.partition("=")[0]: cost_of(clinic, lambda: user.items(f"/trials/{trial}/{path}"))[1]  # noqa: B023
            for user, path in requests
        }

    local = clinic.user(
        "local", *(Grant(role, sites=("small", "tiny")) for role in ("pharmacist", "coordinator"))
    )
    assert enrol("short", 1) == pytest.approx(enrol("long", 60), rel=0.2)


def test_the_overdue_list_and_a_search_cost_the_same_however_many_are_settled(clinic):
    def costs(trial, cohorts):
        clinic.start(id=trial, outcome=death, sites=["big", "small"], sample_size=10_000, schedule={})
        clinic.enrol(10, trial, site="small")
        for _ in range(cohorts):
            clinic.record(clinic.enrol(640, trial, site="big"), ARMS, trial)
        clinic.enrol(30, trial, site="big")
        clinic.wait(days=2)
        clinic.enrol(1, trial, site="big")
        blind = visitor(clinic, "manager")
        overdue, search = f"/trials/{trial}/worklist/overdue-outcomes", f"/trials/{trial}/participants?find="
        reads = {
            "overdue": partial(clinic.coordinator.get, overdue),
            "overdue, by groups": partial(clinic.manager.get, overdue),
            "overdue, at a site": partial(local.get, overdue),
            "nobody's id": partial(blind.get, f"{search}x"),
            "anyone's id, at a site": partial(Visitor(clinic, "local").get, f"{search}p"),
            "statuses by groups": partial(clinic.manager.get, f"/trials/{trial}/participants?limit=20"),
        }
        found = {}
        for name, read in reads.items():
            read()
            clinic.record(clinic.enrol(1, trial, site="big"), ARMS, trial)
            found[name, "steps"] = cost_of(clinic, read)[1]
            clinic.enrol(1, trial, site="big")
            found[name, "bytes"] = most_bytes_held(read)
        return found

    death = BINARY | {"better": "lower", "follow_up_days": 1}
    local = clinic.user("local", Grant("coordinator", sites=("small",)))
    short, long = costs("short", 1), costs("long", 10)
    assert {name: (short[name], cost) for name, cost in long.items() if cost > 1.3 * short[name]} == {}


def test_pages_merged_from_several_sites_miss_nobody_and_keep_their_order(either_clinic):
    clinic = either_clinic
    clinic.start(sites=["a", "b", "c"])
    sites = {id: site for site in "abccbaacb" for id in clinic.enrol(3, site=site)}
    clinic.committee.post("/trials/t/arms/cedar/suspend", {"reason": "No supplies."})
    sites |= dict.fromkeys(clinic.enrol(2, site="a"), "a")
    local, arms = clinic.user("local", Grant("pharmacist", sites=("a", "c"))), clinic.arms()
    theirs = [id for id, site in sites.items() if site != "b"]

    def listed(path):
        return [each["participant"] for each in local.items(f"/trials/t/{path}?limit=4")]

    assert listed("codes") == theirs
    assert listed("on-closed-arms") == [id for id in theirs if arms[id] == "cedar"] != []


def test_a_lookalike_is_found_without_reading_everyone(clinic):
    clinic.start(sample_size=10_000, schedule={})
    clinic.coordinator.post("/trials/t/cohorts", {"participants": [{"id": "AB-007"}, {"id": "12"}]})

    def look_up():
        with clinic.service.database.read() as connection:
            found = ids.lookalikes(connection, "t", ["ab-7", "012.0", "ab-70"], None)
        assert found == {"ab-7": "AB-007", "012.0": "12"}

    few = cost_of(clinic, look_up)
    clinic.coordinator.post("/trials/t/cohorts", {"participants": [{"id": f"Z{n:04}"} for n in range(500)]})
    assert cost_of(clinic, look_up) == pytest.approx(few, rel=0.2)


def test_the_pages_of_a_looks_data_pass_over_any_gap_in_it(clinic):
    clinic.start(sample_size=5000, schedule={"type": "counts", "at": [3000], "min_outcomes": 0.1})
    enrolled = [id for _ in range(3) for id in clinic.enrol(1000)]
    clinic.record(recorded := enrolled[:250] + enrolled[2500:2800])
    clinic.tick()
    clinic.record(enrolled[250:260])
    clinic.statistician.get("/trials/t/worklist")
    assert [each["id"] for each in clinic.statistician.items("/trials/t/looks/1/outcomes")] == recorded


def test_ids_are_found_in_bulk_alike_on_each_database(either_clinic):
    clinic = either_clinic
    clinic.start()
    awkward = ["NULL", 'a"b', "c,d", "{e}", "f\\g", "AB-007"]
    clinic.coordinator.post("/trials/t/cohorts", {"participants": [{"id": id} for id in awkward]})
    with clinic.service.database.read() as connection:
        assert list(ids.among(connection, "t", [*awkward, "nobody"])) == awkward
        assert ids.lookalikes(connection, "t", ["ab-7", "null"], None) == {"ab-7": "AB-007", "null": "NULL"}


def test_only_so_many_designs_are_kept_and_the_rest_are_loaded_again(clinic, monkeypatch):
    monkeypatch.setattr(clinic.service, "_designs", Recent(2))
    sizes = {"a": 100, "b": 200, "c": 300}
    for id, size in sizes.items():
        clinic.start(id=id, sample_size=size)
    assert {id: clinic.manager.get(f"/trials/{id}")["protocol"]["sample_size"] for id in sizes} == sizes
    assert len(clinic.service._designs) == 2
