"""The compose file's own commands and health checks, as plain processes on loopback."""

import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import yaml

from armwise.storage.home import Home, postgresql_url
from tests.support.postgres import free_port
from tests.support.processes import Process, environment, eventually, run, session
from tests.support.protocols import protocol

ROOT = Path(__file__).parents[2]
COMPOSE = (ROOT / "docker-compose.yml").read_text()
SERVICES = yaml.safe_load(COMPOSE)["services"]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def test_the_composed_services_become_healthy_and_publish_a_plan(postgres, tmp_path):
    port, database = free_port(), postgres.new_database()
    on_this_machine = {
        SERVICES["api"]["environment"]["ARMWISE_DATABASE_URL"]: database,
        "0.0.0.0": "127.0.0.1",
        "8000": str(port),
        "5432": str(postgres.port),
        "/tmp/": f"{tmp_path}/",
    }
    text = re.sub("|".join(map(re.escape, on_this_machine)), lambda found: on_this_machine[found[0]], COMPOSE)
    services = yaml.safe_load(text)["services"]
    programs = {"python": sys.executable, "pg_isready": postgres.programs / "pg_isready"}

    def home(name):
        return Home(tmp_path / "key", postgresql_url(services[name]["environment"]["ARMWISE_DATABASE_URL"]))

    def arguments(name):
        program, *rest = services[name]["command"]
        assert program == "armwise"
        return rest

    def healthy(name):
        _, program, *rest = services[name]["healthcheck"]["test"]
        command = [programs[program], *rest]
        return subprocess.run(command, env=environment(home("api")), capture_output=True).returncode == 0

    assert [healthy(name) for name in ("database", "api", "scheduler")] == [True, False, False]
    run(home("migration"), *arguments("migration"))
    with ExitStack() as running:
        for name in ("api", "scheduler"):
            running.callback(Process(home(name), *arguments(name)).kill)
        token = run(home("api"), "user", "add", "both", "--role", "manager", "--role", "coordinator").stdout
        eventually(lambda: healthy("api") and healthy("scheduler"))
        client, trials = session(token.strip()), f"http://127.0.0.1:{port}/api/v1/trials"
        ids = [f"p{number}" for number in range(30)]
        for path, body in {
            "": protocol(),
            "/t/activate": None,
            "/t/cohorts": {"participants": [{"id": id} for id in ids]},
            "/t/outcomes": {"outcomes": [{"participant": id, "value": 1} for id in ids]},
        }.items():
            client.post(trials + path, json=body).raise_for_status()
        eventually(lambda: client.get(f"{trials}/t/plans/current").json()["number"] == 2)


def test_only_the_api_is_published_and_only_on_loopback():
    published = {name: service["ports"] for name, service in SERVICES.items() if "ports" in service}
    assert list(published) == ["api"]
    assert all(port.startswith("127.0.0.1:") for port in published["api"])


def test_there_is_no_default_password():
    for service in SERVICES.values():
        (password,) = [value for name, value in service["environment"].items() if "PASSWORD" in name]
        assert password.startswith("${POSTGRES_PASSWORD:?")


def test_every_armwise_service_keeps_the_same_key_in_a_volume():
    (folder,) = re.findall(r"ARMWISE_HOME=(\S+)", DOCKERFILE)
    for name in ("migration", "api", "scheduler"):
        assert SERVICES[name]["volumes"] == [f"key:{folder}"]


def test_the_image_is_not_run_as_root_and_can_copy_what_it_needs():
    assert re.findall(r"^USER (\S+)", DOCKERFILE, re.MULTILINE)[-1] not in ("0", "root")
    admitted = re.findall(r"^!(\S+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    copied = " ".join(re.findall(r"^COPY ([^-].*) \S+$", DOCKERFILE, re.MULTILINE)).split()
    assert sorted(copied) == sorted(admitted)
    assert all((ROOT / name).exists() for name in copied)
