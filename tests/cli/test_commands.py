import json
import subprocess
import sys
from contextlib import closing

import pytest

from armwise.runtime.access import Grant
from armwise.storage.home import Home, postgresql_url
from tests.support.clinic import Caller, Clinic
from tests.support.histories import run_eventful_trial
from tests.support.processes import command, run

pytestmark = pytest.mark.slow


def test_user_add_prints_a_working_token_and_nothing_else(clinic):
    done = run(
        clinic.home, "user", "add", "night desk", "--role", "coordinator", "--trial", "t", "--site", "north"
    )
    caller = Caller(clinic.client, done.stdout.removesuffix("\n"))
    assert caller.get("/me")["grants"] == [{"role": "coordinator", "trials": ["t"], "sites": ["north"]}]
    run(clinic.home, "user", "grant", "night desk", "--role", "unblinder", "--site", "north")
    assert "unblinder in every trial at north" in run(clinic.home, "user", "list").stdout
    run(clinic.home, "user", "revoke", "night desk")
    caller.get("/me", expect=401)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["user", "add", "x", "--role", "owner"], "role: Must be one of"),
        (["user", "token", "nobody"], "no user 'nobody'"),
        (["verify", "absent.jsonl"], "does not exist"),
        (["backup", "copy.zip"], "no database"),
        (["check"], "no database"),
        (["serve", "--prot", "1"], "--port"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(home, arguments, cause):
    done = run(home, *arguments, expect=2)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert cause in done.stderr


def test_check_and_backup_make_nothing_in_a_mistyped_home(home, tmp_path):
    for arguments in (["check"], ["check", "--json"], ["backup", tmp_path / "copy.zip"]):
        assert "ARMWISE_HOME" in command(home, *arguments, expect=2)
    assert list(tmp_path.iterdir()) == []


def test_no_command_starts_afresh_when_postgresqls_address_is_left_out(home, postgres, tmp_path):
    real = Home(home.folder, postgresql_url(postgres.new_database()))
    assert "PostgreSQL database trial_" in command(real, "db", "upgrade")
    for arguments in (["db", "upgrade"], ["check"], ["backup", tmp_path / "copy.zip"], ["tick"]):
        assert "ARMWISE_" in command(home, *arguments, expect=2)
    assert list(home.folder.iterdir()) == [home.key_file]


def test_a_command_that_vouches_for_a_database_says_which_it_was(clinic, tmp_path):
    clinic.start()
    for arguments in (["db", "upgrade"], ["check"]):
        assert f"{clinic.home.sqlite_file}, with 1 trial and 1 user." in command(clinic.home, *arguments)
    assert f"from {clinic.home.sqlite_file}" in command(clinic.home, "backup", tmp_path / "copy.zip")


def test_verify_needs_no_database_and_exits_1_at_the_first_failing_entry(clinic, tmp_path):
    run_eventful_trial(clinic)
    path, nowhere = tmp_path / "t.jsonl", Home(tmp_path / "nowhere")
    path.write_bytes(clinic.bundle())
    assert (
        "drawn again" in run(nowhere, "verify", path, "--public-key", clinic.service.keys.public_key).stdout
    )
    path.write_bytes(path.read_bytes().replace(b'"id":"p7"', b'"id":"p0"'))
    assert json.loads(run(nowhere, "verify", path, "--json", expect=1).stdout)["failure"]["entry"] == 5
    assert not nowhere.folder.exists()


def test_a_backup_restores_whole_unless_it_is_behind_a_kept_checkpoint(clinic, tmp_path):
    backup, kept, new = tmp_path / "backup.zip", tmp_path / "kept.json", Home(tmp_path / "new")
    clinic.start()
    clinic.enrol(10)
    run(clinic.home, "backup", backup)
    clinic.enrol(1)
    kept.write_bytes(clinic.bundle().splitlines()[-1])
    assert "exists" in run(clinic.home, "restore", backup, expect=2).stderr
    assert "older copy" in run(new, "restore", backup, "--checkpoint", kept, expect=1).stdout
    assert list(new.folder.iterdir()) == []
    assert "t: 4 entries, all in order" in run(new, "restore", backup).stdout
    assert new.key_file.read_bytes() == clinic.home.key_file.read_bytes()
    assert "checkpoint that you kept" in run(new, "check", "--checkpoint", kept, expect=1).stdout
    with closing((restored := Clinic(new)).service):
        manager = restored.user("another", Grant("manager"))
        assert manager.get("/trials/t")["status"] == "paused"
    backup.write_bytes(backup.read_bytes()[:-100])
    assert "not a whole" in run(Home(tmp_path / "third"), "restore", backup, expect=2).stderr


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from armwise import *", {"flask"}),
        # The analysis of a bundle is the service's own, which reads a scratch database.
        (
            "import armwise as a; [getattr(a, name) for name in {*a.__all__} - {'analyse', 'TrialAnalysis'}]",
            {"flask", "sqlalchemy"},
        ),
        ("import armwise.cli", {"flask", "sqlalchemy", "numpy", "marshmallow"}),
    ],
)
def test_the_library_and_the_help_import_only_what_they_need(code, unwanted):
    listing = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True
    )
    assert not unwanted & set(listing.split())


def test_a_role_that_needs_sites_and_names_none_gets_a_warning(clinic):
    clinic.start(sites=["north"])
    done = run(clinic.home, "user", "add", "x", "--role", "pharmacist")
    assert "names no site" in done.stderr and len(done.stdout.split()) == 1
    assert "names no site" in run(clinic.home, "user", "grant", "x", "--role", "unblinder").stderr
