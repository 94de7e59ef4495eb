"""The compose file's own commands and health checks, as plain processes on loopback."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from armwise.storage.home import Home, postgresql_url
from tests.support.client import Client, add_operator
from tests.support.postgres import free_port
from tests.support.processes import Process, address_of_a_failed_sign_in, command, environment, eventually
from tests.support.receivers import WebServer, certificate

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
COMPOSE = (ROOT / "docker-compose.yml").read_text()
SERVICES = yaml.safe_load(COMPOSE)["services"]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


class Composed:
    """The file as Compose would read it with this `.env`, with its paths and ports moved to this machine."""

    def __init__(self, postgres, folder, **dot_env):
        self.postgres, self.folder, self.port, self.database = (
            postgres,
            folder,
            free_port(),
            postgres.new_database(),
        )
        self.url = f"http://127.0.0.1:{self.port}"
        self._on_this_machine = {
            SERVICES["api"]["environment"]["ARMWISE_DATABASE_URL"]: self.database,
            "0.0.0.0": "127.0.0.1",
            "8000": str(self.port),
            "5432": str(postgres.port),
            "/tmp/": f"{folder}/",
            "/safe/": f"{folder}/safe/",
            "/var/lib/armwise": f"{folder}/key",
        }
        dot_env["POSTGRES_PASSWORD"] = "unused"
        text = re.sub(
            r"\$\{(\w+):[-?]([^}]*)\}", lambda found: dot_env.get(found[1], found[2]), self.moved(COMPOSE)
        )
        self.services = yaml.safe_load(text)["services"]
        self.home = Home(folder / "key", postgresql_url(self.database))

    def moved(self, text):
        places = self._on_this_machine
        return re.sub("|".join(map(re.escape, places)), lambda found: places[found[0]], text)

    def start(self, name):
        service = self.services[name]
        program, *arguments = service["command"]
        assert program == "armwise"
        mounted = {each["target"]: each["source"] for each in service["volumes"] if isinstance(each, dict)}
        variables = {name: mounted.get(value, value or "") for name, value in service["environment"].items()}
        return Process(self.home, *arguments, warm=True, variables=variables)

    def is_healthy(self, name):
        _, program, *rest = self.services[name]["healthcheck"]["test"]
        programs = {"python": sys.executable, "pg_isready": self.postgres.programs / "pg_isready"}
        return subprocess.run([programs[program], *rest], capture_output=True).returncode == 0

    @contextmanager
    def up(self):
        self.start("migration").finish()
        with self.start("api"), self.start("scheduler"):
            eventually(lambda: self.is_healthy("api") and self.is_healthy("scheduler"))
            yield

    def shell(self, line):
        """One of the manual's commands, without the part that enters a container."""
        line = re.sub(r"docker compose (exec|run --rm --no-deps) (-T )?\w+ ", "", self.moved(line))
        line = re.sub(r"(?<=--dbname=)armwise\b", self.database, line)
        path = os.pathsep.join([str(self.postgres.programs), str(Path(sys.executable).parent), os.defpath])
        variables = environment(self.home) | {"PATH": path}
        subprocess.run(["sh", "-c", line], env=variables, cwd=self.folder, check=True)


def test_the_composed_services_become_healthy_and_publish_a_plan(postgres, tmp_path):
    composed = Composed(postgres, tmp_path)
    assert [composed.is_healthy(name) for name in ("database", "api", "scheduler")] == [True, False, False]
    with composed.up():
        token = command(composed.home, "user", "add", "both", "--role", "manager", "--role", "coordinator")
        client = Client(composed, re.search(r"^\S+$", token, re.MULTILINE)[0])
        client.start()
        client.enrol_with_outcomes([f"p{number}" for number in range(30)])
        eventually(lambda: client.plan_number() == 2)


@pytest.mark.parametrize(("dot_env", "address"), [({}, "192.0.2.2"), ({"ARMWISE_PROXIES": "2"}, "192.0.2.1")])
def test_callers_behind_the_proxy_do_not_share_one_sign_in_throttle(postgres, tmp_path, dot_env, address):
    with (composed := Composed(postgres, tmp_path, **dot_env)).up():
        assert address_of_a_failed_sign_in(composed.home, composed.url, "192.0.2.1, 192.0.2.2") == address


def test_a_private_authority_on_the_host_is_trusted_for_a_webhook(postgres, tmp_path):
    context, trusted = certificate(tmp_path)
    composed = Composed(postgres, tmp_path, SSL_CERT_FILE=str(trusted), ARMWISE_ALLOWED_NETWORKS="127.0.0.1")
    with WebServer(context) as web, composed.up():
        token = command(composed.home, "user", "add", "root", "--role", "admin")
        admin = Client(composed, re.search(r"^\S+$", token, re.MULTILINE)[0])
        admin.put("/destinations/hook", {"webhook": {"url": web.url}})
        admin.post("/destinations/hook/test", expect=202)
        ((_, _, body),) = eventually(lambda: web.requests, 20)
    assert b"test" in body


def test_every_variable_that_a_server_reads_is_passed_on():
    read = set(re.findall(r'"(ARMWISE_[A-Z_]+)"', "".join(map(Path.read_text, ROOT.glob("service/**/*.py")))))
    # The image sets the first, and the second is for a person's own commands.
    assert read - {"ARMWISE_HOME", "ARMWISE_TOKEN"} <= set(SERVICES["api"]["environment"])


def test_the_backup_advice_is_the_manuals_and_its_backup_restores(postgres, tmp_path):
    manual = (ROOT / "docs/operating.md").read_text()
    backing_up, restoring = (
        block.splitlines() for block in re.findall(r"```sh\n([^`]*docker compose[^`]*)```", manual)
    )
    assert backing_up == re.findall(r"^#   (.*/safe/.*)", COMPOSE, re.MULTILINE)
    for folder in ("new", "safe/dumps", "safe/keys"):
        (tmp_path / folder).mkdir(parents=True)
    lost, new = Composed(postgres, tmp_path), Composed(postgres, tmp_path / "new")
    with lost.up():
        client = Client(lost, add_operator(lost.home))
        client.start()
        assignment = client.post("/trials/t/participants", {"id": "p1"})
        for line in backing_up:
            lost.shell(line)
    (dump,), (key,) = (list((tmp_path / "safe" / place).iterdir()) for place in ("dumps", "keys"))
    assert [each.stat().st_mode & 0o077 for each in (dump, key)] == [0, 0]
    ignored = (ROOT / ".gitignore").read_text().split()
    assert all(any(map(each.match, ignored)) for each in (dump, key))
    with pytest.raises(subprocess.CalledProcessError):
        lost.shell(backing_up[0].replace("--format=custom", "--format=none"))
    assert list(dump.parent.glob("*.dump")) == [dump]
    (new.folder / "safe").symlink_to(tmp_path / "safe")
    for each in (dump, key):
        each.rename(each.with_stem("armwise-DATE"))
    new.home.folder.mkdir()
    assert (restoring[0], restoring[-1]) == ("docker compose up --wait database", "docker compose up --wait")
    for line in restoring[1:-1]:
        new.shell(line)
    with new.up():
        client = Client(new, command(new.home, "user", "token", "operator").strip())
        assert client.get("/trials/t")["shut_by_restore"]
        assert assignment.items() <= client.get("/trials/t/participants/p1").items()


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
        assert SERVICES[name]["volumes"][0] == f"key:{folder}"


def test_the_image_is_not_run_as_root_and_can_copy_what_it_needs():
    assert re.findall(r"^USER (\S+)", DOCKERFILE, re.MULTILINE)[-1] not in ("0", "root")
    admitted = re.findall(r"^!(\S+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    copied = " ".join(re.findall(r"^COPY ([^-].*) \S+$", DOCKERFILE, re.MULTILINE)).split()
    assert sorted(copied) == sorted(admitted)
    assert all((ROOT / name).exists() for name in copied)
