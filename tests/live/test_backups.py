"""Backups that are taken under load, and restored."""

import json
import shutil

from armwise.storage.home import Home, postgresql_url
from tests.support.client import Client, add_operator
from tests.support.load import Load
from tests.support.processes import command, eventually, serving


def keep_checkpoint(client, path):
    path.write_bytes(client.send("GET", "/trials/t1/audit/bundle").data.splitlines()[-1])
    return path


def back_up_under_load(home, token, folder, back_up):
    """Returns who was enrolled before the backup, and a checkpoint from each side of it."""
    with serving(home, warm=True) as server, Load([server], token) as load:
        client = Client(server, token)
        eventually(lambda: load.enrolled > 25)
        earlier = keep_checkpoint(client, folder / "earlier.json")
        enrolled = dict(load.trials["t1"].assignments)
        back_up()
        later = keep_checkpoint(client, folder / "later.json")
    assert not any(each.unavailable or each.cut_off for each in load.clients)
    return enrolled, earlier, later


def assert_restored(home, token, enrolled, earlier, later):
    command(home, "check", "--checkpoint", earlier)
    assert "restored from an older copy" in command(home, "check", "--checkpoint", later, expect=1)
    with serving(home, warm=True) as server:
        Client(server, token).get("/me", expect=401)
        client = Client(server, command(home, "user", "token", "operator").strip())
        newcomer = {"id": "newcomer", "strata": {"sex": "f"}}
        client.post("/trials/t1/participants", newcomer, expect=409)
        found = {each["id"]: each for each in client.items("/trials/t1/participants?limit=1000")}
        assert all(assignment.items() <= found[id].items() for id, assignment in enrolled.items())
        client.post("/trials/t1/resume", {"reason": "Reviewed."})
        client.post("/trials/t1/participants", newcomer, expect=201)
        client.start(id="next")
        client.post("/trials/next/participants", {"id": "p1"}, expect=201)
    assert json.loads(command(home, "check", "--json"))["ok"]


def test_a_backup_taken_while_serving_restores_whole(home, token, tmp_path):
    backup, restored = tmp_path / "backup.zip", Home(tmp_path / "restored")
    enrolled, earlier, later = back_up_under_load(
        home, token, tmp_path, lambda: command(home, "backup", backup)
    )
    assert "Nothing was restored" in command(restored, "restore", backup, "--checkpoint", later, expect=1)
    command(restored, "restore", backup, "--checkpoint", earlier)
    assert_restored(restored, token, enrolled, earlier, later)


def test_a_postgresql_dump_taken_while_serving_restores_whole_with_the_key(postgres_home, postgres, tmp_path):
    home, token, dump = postgres_home, add_operator(postgres_home), tmp_path / "armwise.dump"
    source, target = postgres.url(home.postgresql_url.database), postgres.new_database()
    enrolled, earlier, later = back_up_under_load(
        home, token, tmp_path, lambda: postgres.tool("pg_dump", "-Fc", "--file", dump, source)
    )
    postgres.tool("pg_restore", "--single-transaction", "--no-owner", "--dbname", target, dump)
    restored = Home(tmp_path / "restored", postgresql_url(target))
    for arguments in (["check"], ["db", "upgrade"], ["restored"]):
        assert "armwise.key is missing" in command(restored, *arguments, expect=2)
    restored.folder.mkdir()
    shutil.copy(home.key_file, restored.key_file)
    assert "The restore is recorded" in command(restored, "restored", "--checkpoint", earlier)
    assert_restored(restored, token, enrolled, earlier, later)
