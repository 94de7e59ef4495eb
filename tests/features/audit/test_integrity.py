import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from armwise.features.accounts import sign_in
from armwise.features.audit.integrity import check_installation
from armwise.runtime.access import system_actor
from armwise.storage import outbox
from tests.support.histories import run_eventful_trial

PROTECTED = ["ledger", "plans", "looks", "assignments", "outcomes", "incidents", "designs"]
ADMINS_PASSWORD = "(SELECT password_hash FROM users WHERE name = 'admin')"


def execute(clinic, statement, **values):
    with clinic.service.database.write() as connection:
        connection.execute(text(statement), values)


def test_the_database_refuses_to_change_or_delete_history(either_clinic):
    run_eventful_trial(either_clinic)
    for table in PROTECTED:
        for statement in (f"UPDATE {table} SET trial_id = trial_id", f"DELETE FROM {table}"):
            with pytest.raises(DBAPIError, match=f"{table} cannot be changed"):
                execute(either_clinic, statement)
    assert [verdict.ok for verdict in check_installation(either_clinic.service)] == [True, True]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statement", "problem"),
    [
        (
            "UPDATE assignments SET arm = (arm + 1) % 3 WHERE sequence = 7",
            "assignments disagrees with it, at sequence 7",
        ),
        ("UPDATE assignments SET retyped = 'x' WHERE sequence = 7", "`retyped` id, at sequence 7"),
        ("UPDATE trials SET last_entry_at = 0", "`last_entry_at`"),
        ("UPDATE installation SET last_entry_at = 0", "does not end where it should"),
        ("UPDATE installation SET ledger_length = 99", "does not end where it should"),
        ("UPDATE outcomes SET value = 1 - value WHERE sequence = 9", "outcomes disagrees"),
        ("DELETE FROM looks WHERE number = 2", "looks disagrees"),
        ("UPDATE plans SET published_at = 0", "plans disagrees"),
        (
            "INSERT INTO outcomes VALUES ('t', 1, 999, 1, 1, 0, 'x', NULL, NULL, NULL, 0)",
            "rows that the ledger lacks",
        ),
        ("UPDATE urns SET counts = '[9, 0, 0]'", "balancing counts"),
        ("UPDATE urns SET counts = 'nonsense'", "cannot be read"),
        ("UPDATE trials SET enrolled = 3", "`enrolled`"),
        ("UPDATE trials SET plan = replace(plan, 'dropped', 'open')", "`plan`"),
        ("UPDATE designs SET protocol = replace(protocol, 'higher', 'lower')", "stored protocol"),
        ("UPDATE designs SET sealed_secret = zeroblob(60)", "secret"),
        ("UPDATE ledger SET actor = 'x' WHERE trial_id = 't' AND sequence = 4", "Entry 4 fails"),
        (
            "UPDATE ledger SET results = replace(results, 'alder', 'birch') WHERE sequence = 5",
            "Entry 5 fails",
        ),
        (
            "DELETE FROM ledger WHERE trial_id = 't' AND sequence = (SELECT ledger_length FROM trials)",
            "row says",
        ),
        (
            "UPDATE users SET grants = replace(grants, 'manager', 'statistician')",
            "not as the ledger says: manager",
        ),
    ],
)
def test_a_table_changed_behind_the_services_back_is_found(clinic, statement, problem):
    run_eventful_trial(clinic)
    for table in PROTECTED:
        for change in ("update", "delete"):
            execute(clinic, f"DROP TRIGGER {table}_refuse_{change}")
    execute(clinic, statement)
    (found,) = [verdict.problem for verdict in check_installation(clinic.service) if not verdict.ok]
    assert problem in found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statement", "problem"),
    [
        (
            "UPDATE tokens SET hash = 'another' WHERE user_name = 'manager'",
            "manager (tokens)",
        ),
        (f"UPDATE users SET password_hash = {ADMINS_PASSWORD} WHERE name = 'manager'", "manager (password)"),
        (f"UPDATE users SET password_hash = {ADMINS_PASSWORD} WHERE name = 'auditor'", "auditor (password)"),
        ("UPDATE users SET password_hash = NULL WHERE name = 'manager'", "manager (password)"),
        ("UPDATE users SET grants = 'nonsense'", "cannot be read"),
        ("UPDATE destinations SET sealed_credentials = :garbled", "secret of destination desk"),
        ("UPDATE destinations SET sealed_credentials = :earlier", "address of destination desk"),
        ("UPDATE destinations SET sealed_credentials = :empty", "cannot be read"),
        ("UPDATE redcap_links SET sealed_token = :garbled", "REDCap connection of trial t"),
    ],
)
def test_a_credential_changed_behind_the_services_back_is_found(either_clinic, statement, problem):
    clinic, service, operator = either_clinic, either_clinic.service, system_actor("tests", "admin")
    clinic.start()
    clinic.auditor.get("/me")
    clinic.admin.put("/destinations/desk", {"webhook": {"url": "http://127.0.0.1:9/earlier"}})
    with service.database.read() as connection:
        earlier = outbox.destination(connection, "desk").sealed_credentials
    clinic.admin.put("/destinations/desk", {"webhook": {"url": "http://127.0.0.1:9/now?key=1"}})
    clinic.admin.put("/trials/t/redcap", {"url": "http://127.0.0.1:9/", "token": "A" * 32, "field": "x"})
    for name in ("admin", "manager"):
        sign_in.set_password_by_link(
            service, sign_in.issue_link(service, operator, name), "four unrelated words"
        )
    assert all(verdict.ok for verdict in check_installation(service))
    execute(clinic, statement, earlier=earlier, garbled=earlier[::-1], empty=b"")
    (found,) = [verdict.problem for verdict in check_installation(service) if not verdict.ok]
    assert problem in found


def test_an_id_that_would_no_longer_be_found_as_a_lookalike_is_reported(clinic, monkeypatch):
    monkeypatch.setattr("armwise.storage.ids._ROWS_IN_A_PAGE", 2)
    clinic.start()
    cohort = [{"id": id} for id in ("a", "B", "012", "c", "AB-007")]
    clinic.coordinator.post("/trials/t/cohorts", {"participants": cohort})
    assert check_installation(clinic.service)[0].ok
    execute(clinic, "DROP TRIGGER assignments_refuse_update")
    execute(clinic, "UPDATE assignments SET retyped = NULL WHERE id = 'AB-007'")
    assert "`retyped` id, at sequence 5" in check_installation(clinic.service)[0].problem
