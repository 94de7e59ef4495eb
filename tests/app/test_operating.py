import json
import sqlite3
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.receivers import WebServer


def gauges(clinic):
    families = text_string_to_metric_families(clinic.metrics.send("GET", "/metrics").text)
    return {
        family.name.removeprefix("armwise_"): family.samples[0].value
        for family in families
        if family.type == "gauge" and "created" not in family.name
    }


def test_metrics_show_a_stalled_scheduler_and_an_overdue_look(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.enrol(30)
    clinic.wait(days=14)
    assert gauges(clinic)["scheduler_lag_seconds"] == 14 * 86_400
    clinic.tick()
    assert gauges(clinic) == {
        "scheduler_lag_seconds": 0,
        "overdue_looks": 1,
        "looks_awaiting_committee": 0,
        "failing_trials": 0,
        "notifications_waiting": 0,
        "notification_lag_seconds": 0,
        "clock_alarms": 0,
    }
    clinic.manager.post("/trials/t/stop", {"reason": "No outcomes."})
    assert gauges(clinic)["overdue_looks"] == 0


def test_metrics_show_notifications_that_are_stuck(either_clinic, monkeypatch):
    clinic = either_clinic
    monkeypatch.delenv("ARMWISE_ALLOWED_NETWORKS", raising=False)

    def stuck():
        return [gauges(clinic)[name] for name in ("notifications_waiting", "notification_lag_seconds")]

    with WebServer() as web:
        clinic.admin.put("/destinations/hook", {"webhook": {"url": web.url}})
        clinic.start()
        clinic.tick()
        clinic.wait(hours=2)
        clinic.admin.post("/destinations/hook/test", expect=202)
        assert stuck() == [2, 7200]
        monkeypatch.setenv("ARMWISE_ALLOWED_NETWORKS", "127.0.0.1")
        clinic.tick()
    assert stuck() == [0, 0]


@pytest.mark.parametrize("either_home", ["postgresql"], indirect=True)
def test_the_service_is_not_ready_while_postgresql_finds_its_disk_full(either_clinic):
    clinic = either_clinic
    clinic.start()
    with clinic.service.database.read() as connection:
        connection.exec_driver_sql("""
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE INSERT ON assignments EXECUTE FUNCTION no_room()""")
        clinic.coordinator.post("/trials/t/participants", {"id": "p1"}, expect=503)
        assert [clinic.client.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
        connection.exec_driver_sql("DROP TRIGGER no_room ON assignments")
    clinic.enrol(1)
    assert clinic.client.get("/readyz").status_code == 200


def test_a_request_is_logged_by_its_id_and_its_routes_pattern_alone(clinic, capsys):
    clinic.start(id="secret-trial")
    coordinator = clinic.coordinator
    capsys.readouterr()
    response = coordinator.send(
        "GET", "/trials/secret-trial/participants/Ann", headers={"X-Request-ID": "Ann"}
    )
    coordinator.send("ANN", "/Ann?id=Ann", headers={"X-Request-ID": "ab" * 16})
    logged = capsys.readouterr().err
    first, second = map(json.loads, logged.splitlines())
    assert (first["request_id"], first["status"]) == (response.headers["X-Request-ID"], 404)
    assert second["request_id"] == "ab" * 16
    assert not any(
        word in (logged + clinic.metrics.send("GET", "/metrics").text).lower() for word in ("ann", "secret")
    )


def test_the_service_is_ready_on_both_databases(either_clinic):
    assert either_clinic.client.get("/readyz").json == {"status": "ok"}


def test_a_replica_is_alive_but_not_ready_once_the_schema_has_moved_on(clinic):
    with closing(sqlite3.connect(clinic.home.sqlite_file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert [clinic.client.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
