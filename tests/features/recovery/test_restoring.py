"""What a restore does by itself, to trials, to users and to what can be verified."""

import io
import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DatabaseError

import armwise
from armwise.features.accounts import sign_in, users
from armwise.features.audit import backups
from armwise.features.audit.integrity import check_installation
from armwise.ledger import records
from armwise.methods.randomisers.draws import code_number, commitment, draw_code
from armwise.protocol import load_protocol
from armwise.runtime.access import Grant, system_actor
from armwise.runtime.service import wall_clock
from armwise.storage.home import Home
from armwise.trial.codes import code_for, origin_of
from tests.support.clinic import Caller
from tests.support.golden import GOLDEN, saved
from tests.support.histories import Forgery
from tests.support.processes import command
from tests.support.protocols import BINARY, protocol
from tests.support.restores import (
    DESIGN,
    WHY,
    RestoredClinic,
    close,
    enrol,
    everyone,
    lose_35_across_a_look,
    person,
    resume,
)
from tests.support.visitor import Visitor

OPERATOR = system_actor("tests", "admin")


def codes_after(number, clinic):
    return {each["code"] for each in everyone(clinic).values() if each["sequence"] > number}


@pytest.mark.slow
def test_no_lost_code_or_draw_is_given_again_even_if_the_same_backup_is_restored_twice(
    either_clinic, restorer
):
    backup = lose_35_across_a_look(either_clinic, restorer)
    histories = [either_clinic]
    for _ in range(2):
        histories.append(clinic := restorer.restore(backup, histories[-1]))
        resume(clinic)
        enrol(clinic, 41, 75)
    codes = [codes_after(40, each) for each in histories]
    assert len(set.union(*codes)) == 3 * 35
    assert len({tuple(list(each.arms().values())[40:60]) for each in histories}) == 3
    for code in codes[0] | codes[1]:
        assert "was lost" in clinic.pharmacist.get(f"/trials/t/codes/{code}", expect=404)["detail"]
    clinic.assert_history_holds()


@pytest.mark.slow
def test_a_later_secret_passes_over_every_code_that_an_earlier_one_could_give():
    design = load_protocol(protocol(blinding="blinded", sample_size=20_000))
    secrets = [bytes([index]) * 32 for index in range(3)]
    passed_over = 0
    for sequence in range(1, 20_001):
        code = code_for(design, secrets, sequence)
        assert all(code_number(earlier, code) >= 2**28 for earlier in secrets[:2])
        if code != draw_code(secrets[2], sequence) or sequence < 50:
            passed_over += sequence >= 50
            assert origin_of(design, secrets, code) == (2, sequence)
    assert passed_over > 0
    assert code_for(design, secrets[:1], 7) == draw_code(secrets[0], 7)


def test_each_restore_commits_to_a_secret_that_closure_reveals(either_clinic, restorer):
    clinic = either_clinic
    clinic.start(**DESIGN)
    for first in (1, 11):
        enrol(clinic, first, first + 9)
        clinic = restorer.restore(restorer.back_up(clinic), clinic)
        resume(clinic)
    enrol(clinic, 21, 30)
    by_hand = {"participant": person(31), "arm": "alder", "allocated_at": clinic.now.isoformat()}
    clinic.pharmacist.post("/trials/t/emergency-allocations", by_hand | WHY)
    assert b"later_secrets" not in clinic.bundle()
    clinic.assert_history_holds()
    close(clinic)
    clinic.assert_history_holds()
    bundle = Forgery(content := clinic.bundle("auditor"))
    later = bundle.find(records.CLOSED)["details"]["later_secrets"]
    committed = [bundle.find(records.RESTORED, index)["details"]["secret_commitment"] for index in (0, 1)]
    assert [commitment(bytes.fromhex(each)) for each in later] == committed
    verification = armwise.verify(io.BytesIO(content))
    assert sum("was restored from a backup" in line for line in verification.remarks) == 2
    assert any("at activation or at a restore" in line for line in verification.proved)
    for secrets in (later[:1], later[::-1], [*later, later[0]]):
        forgery = Forgery(content)
        forgery.header["later_secrets"] = forgery.find(records.CLOSED)["details"]["later_secrets"] = secrets
        assert not armwise.verify(forgery.signed_with(clinic.service.keys))
    with (
        pytest.raises(DatabaseError, match="cannot be changed"),
        clinic.service.database.write() as connection,
    ):
        connection.execute(text("DELETE FROM later_secrets"))


def test_enrolment_and_looks_wait_for_a_manager_and_earlier_pauses_stand(clinic, restorer):
    clinic.start(outcome=BINARY)
    clinic.record(clinic.enrol(30))
    clinic.committee.post("/trials/t/pause", WHY)
    clinic = restorer.restore(restorer.back_up(clinic), clinic)
    clinic.committee.post("/trials/t/resume", WHY)
    assert "a manager can resume" in clinic.committee.post("/trials/t/resume", WHY, expect=409)["detail"]
    refusal = clinic.coordinator.post("/trials/t/participants", {"id": "new"}, expect=409)
    assert "restored from a backup" in refusal["detail"]
    assert clinic.tick() == []
    assert clinic.manager.get("/trials/t/worklist")["next_look"]["waiting_for"] == "restore"
    clinic.committee.post("/trials/t/pause", WHY)
    assert resume(clinic)["paused_because"] == "Enrolment is paused."
    assert clinic.tick() == ["look 1 ran and plan 2 was published"]
    assert clinic.committee.post("/trials/t/resume", WHY)["status"] == "enrolling"
    clinic.assert_history_holds()


def test_a_trial_in_any_state_records_the_restore(clinic, restorer):
    clinic.manager.post("/trials", protocol(id="draft"))
    for trial, step in (("ended", "stop"), ("closed", "close")):
        clinic.start(id=trial)
        clinic.manager.post(f"/trials/{trial}/{step}", WHY)
    clinic = restorer.restore(restorer.back_up(clinic), clinic)
    for trial, status in (("draft", "draft"), ("ended", "follow_up"), ("closed", "closed")):
        assert clinic.manager.get(f"/trials/{trial}")["status"] == status
        found = clinic.unblinder.get(f"/trials/{trial}/restores")
        assert (len(found["restores"]), found["shut"]) == (1, False)
        clinic.assert_history_holds(trial)
    assert clinic.manager.post("/trials/draft/activate")["status"] == "enrolling"
    clinic.enrol(3, "draft")
    clinic.manager.post("/trials/ended/close", WHY)
    for trial in ("draft", "ended"):
        clinic.assert_history_holds(trial)


def test_only_the_unblinders_keep_their_sessions_and_tokens(either_clinic, restorer):
    lost = either_clinic
    lost.start(**DESIGN)
    enrol(lost, 1, 2)
    tokens = {role: getattr(lost, role).token for role in ("admin", "manager", "unblinder")}
    tokens["left"] = lost.user("left", Grant("unblinder")).token
    users.set_disabled(lost.service, OPERATOR, "left", True)
    link = sign_in.issue_link(lost.service, OPERATOR, "manager")
    lost.wait(minutes=1)
    cookies = {
        name: Visitor(lost, name).client.get_cookie("armwise").value for name in ("admin", "unblinder")
    }
    clinic = restorer.restore(restorer.back_up(lost), lost)
    clinic.now = lost.now
    users.set_disabled(clinic.service, OPERATOR, "left", False)
    statuses = {
        name: Caller(clinic.client, each).send("GET", "/me").status_code for name, each in tokens.items()
    }
    assert statuses == {"admin": 401, "manager": 401, "unblinder": 200, "left": 401}
    for name, status in (("admin", 303), ("unblinder", 200)):
        someone = Visitor(clinic)
        someone.client.set_cookie("armwise", cookies[name])
        assert someone.get("/account").status_code == status
    assert Visitor(clinic).get(f"/set-up/{link}").status_code == 404
    unblinder = Caller(clinic.client, tokens["unblinder"])
    assert unblinder.post("/trials/t/participants/p1/unblind", WHY)["arm"] == lost.arms()["p1"]
    admin = Caller(clinic.client, users.issue_token(clinic.service, OPERATOR, "admin").token)
    (entry,) = [each for each in admin.items("/audit") if each["action"] == "service.restored"]
    assert (entry["actor"], entry["details"]["access_kept"]) == ("(restore)", ["unblinder"])
    assert all(each.ok for each in check_installation(clinic.service))


def test_verify_reports_a_checkpoint_from_the_lost_stretch_as_lost_in_the_restore(clinic, restorer, tmp_path):
    clinic.start(**DESIGN)
    enrol(clinic, 1, 3)
    before = armwise.verify(io.BytesIO(clinic.bundle())).checkpoint
    backup = restorer.back_up(clinic)
    enrol(clinic, 4, 9)
    kept, bundle = tmp_path / "kept.json", tmp_path / "trial.jsonl"
    kept.write_bytes(clinic.bundle().splitlines()[-1])
    restored = restorer.restore(backup, clinic)
    resume(restored)
    for last in (3, 20):  # short of the checkpoint, then past it
        enrol(restored, 4, last)
        bundle.write_bytes(restored.bundle("auditor"))
        failure = armwise.verify(bundle, checkpoint=kept).failure
        assert (failure.restored, failure.entry) == (True, before.sequence + 1)
        assert "was restored from a backup" in armwise.verify(bundle, checkpoint=before).remarks[1]
    printed = command(restored.home, "verify", bundle, "--checkpoint", kept, expect=1)
    assert printed.startswith("The history was restored from a backup") and "does NOT hold" not in printed
    assert "records that it was restored" in command(restored.home, "check", "--checkpoint", kept, expect=1)
    rewritten = Forgery(bundle.read_bytes()).signed_with(clinic.service.keys)
    assert not armwise.verify(rewritten, checkpoint=before).failure.restored


def test_the_released_backup_restores_with_a_review_and_its_trials_go_on(tmp_path):
    home, installation = Home(tmp_path / "home"), saved("installation.json")
    printed = command(home, "restore", GOLDEN / "test-only-backup.zip")
    for topic in ("Users", "Suspended arms", "Holds", "Closed trials", "Destinations", "REDCap"):
        assert f". {topic}. " in printed
    assert "committee: south is paused" in printed and "with write-backs up to" in printed
    token = command(home, "user", "token", "manager").strip()
    with closing((clinic := RestoredClinic(home, secret=None)).service):
        clinic.now = wall_clock()
        old = Caller(clinic.client, installation["test_only_tokens"]["manager"])
        old.get("/me", expect=401)
        manager = Caller(clinic.client, token)
        assert "restored" in manager.get("/trials/ucb")["paused_because"]
        assert manager.post("/trials/ucb/resume", WHY)["status"] == "enrolling"
        clinic.coordinator.post("/trials/ucb/participants", {"id": "P9999"}, expect=201)
        for trial in ("ucb", "efficacy", "calendar"):
            clinic.assert_history_holds(trial)


def test_restored_can_be_repeated_and_refuses_a_database_that_is_not_there(either_clinic, request, tmp_path):
    either_clinic.start()
    for _ in range(2):
        printed = json.loads(command(either_clinic.home, "restored", "--json"))
        assert printed["ok"] and printed["review"]["topics"][1]["topic"] == "Users"
    manager = either_clinic.user("another", Grant("manager"))
    assert len(manager.get("/trials/t/restores")["restores"]) == 2
    assert manager.post("/trials/t/resume", WHY)["status"] == "enrolling"
    empty = Home(tmp_path / "empty")
    if url := either_clinic.home.postgresql_url:
        name = request.getfixturevalue("postgres").new_database().rpartition("/")[2].partition("?")[0]
        empty = Home(either_clinic.home.folder, url.set(database=name))
    assert "database" in command(empty, "restored", expect=2)
    assert not (tmp_path / "empty").exists()


def test_a_damaged_trial_does_not_keep_the_others_from_being_shut(clinic, tmp_path):
    for trial in ("a", "b"):
        clinic.start(id=trial)
    with closing(sqlite3.connect(clinic.home.sqlite_file)) as connection, connection:
        connection.execute("UPDATE trials SET ledger_length = 1 WHERE id = 'a'")
    backups.back_up(clinic.home, backup := tmp_path / "backup.zip")
    home = Home(tmp_path / "new")
    assert "could not be recorded in a" in command(home, "restore", backup, "--despite-faults", expect=1)
    with closing((restored := RestoredClinic(home)).service):
        assert restored.manager.get("/trials/b")["status"] == "paused"
