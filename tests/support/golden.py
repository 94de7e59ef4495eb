"""Opens the golden trials and carries them on. Only this module of their test knows Armwise's insides."""

import json
import lzma
import os
import shutil
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from armwise.app.factory import create_app
from armwise.runtime.service import Service
from armwise.scheduler import tick
from armwise.storage.home import Home

ROOT = Path(__file__).parents[2]
GOLDEN = ROOT / "tests" / "formats" / "golden"

# Shares are rounded down to whole weights, so another machine's last bit can move one by 1 in 100,000.
_ROUNDED = ("share", "probabilities")


def unpacked(name):
    content = (GOLDEN / name).read_bytes()
    return lzma.decompress(content) if name.endswith(".xz") else content


def saved(name):
    return json.loads(unpacked(name))


def differences(expected, found, path=""):
    """Where `found` departs from `expected`. It may have more fields, since later releases add them."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return [
            difference
            for name, value in expected.items()
            for difference in differences(value, found.get(name), f"{path}/{name}")
        ]
    if isinstance(expected, list) and isinstance(found, list):
        if len(expected) != len(found):
            return [f"{path}: had {len(expected)} items, has {len(found)}"]
        return [
            difference
            for index, pair in enumerate(zip(expected, found, strict=True))
            for difference in differences(*pair, f"{path}/{index}")
        ]
    if isinstance(expected, float) and isinstance(found, int | float):
        slack = 1e-4 if any(f"/{name}" in path for name in _ROUNDED) else 1e-9 + 1e-5 * abs(expected)
        agrees = abs(found - expected) <= slack
    else:
        agrees = found == expected
    return [] if agrees else [f"{path}: was {expected!r}, is {found!r}"]


class Place:
    """An installation's folder and, unless it is on SQLite, its database's address."""

    def __init__(self, folder, postgresql_url=""):
        self.folder, self.postgresql_url = folder, postgresql_url
        self.environment = {"ARMWISE_HOME": str(folder), "ARMWISE_DATABASE_URL": postgresql_url}

    def run(self, *arguments):
        """Run an `armwise` command, which must succeed, and return what it prints."""
        done = subprocess.run(
            [sys.executable, "-m", "armwise", *map(str, arguments)],
            env=os.environ | self.environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def load(self):
        """Put back the saved rows under the schema of their day, then upgrade as an operator would."""
        self.folder.mkdir(exist_ok=True)
        shutil.copyfile(GOLDEN / "test-only.key", self.folder / "armwise.key")
        url = self.postgresql_url.replace("postgresql:", "postgresql+psycopg:")
        engine = sa.create_engine(url or f"sqlite:///{self.folder / 'armwise.db'}", poolclass=sa.NullPool)
        database = saved("database.json.xz")
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(ROOT / "migrations").replace("%", "%%"))
            command.upgrade(config, database["revision"])
            for each in database["tables"]:
                table = sa.table(each["name"], *map(sa.column, each["columns"]))
                rows = [dict(zip(each["columns"], map(_cell, row), strict=True)) for row in each["rows"]]
                if rows:
                    connection.execute(table.insert(), rows)
        self.run("db", "upgrade")


def _cell(value):
    return bytes.fromhex(value["hex"]) if isinstance(value, dict) else value


class Installation:
    """The application in this process, called with the saved users' tokens, on a clock that steps move."""

    def __init__(self, place, tokens, now):
        self.tokens, self.now = tokens, datetime.fromisoformat(now)
        with patch.dict(os.environ, place.environment):
            self.service = Service.open(Home.from_environment(), lambda: self.now)
        # The commands ran by the real clock, and the trials go on from the day when they were saved.
        self.service.watch.gap = timedelta.max
        self.client = create_app(self.service).test_client()

    def close(self):
        self.service.close()

    def send(self, user, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.tokens[user]}"}
        path = "/api/v1" + path.removeprefix("/api/v1")
        response = self.client.open(path, method=method, json=body, headers=headers)
        assert response.status_code < 300, f"{method} {path}: {response.text}"
        return response

    def get(self, path, user="statistician"):
        return self.send(user, "GET", path).json

    def items(self, path, user="statistician"):
        found = []
        while path:
            page = self.get(path, user)
            found, path = found + page["items"], page["next"]
        return found

    def bundle(self, trial, user="statistician"):
        return self.send(user, "GET", f"/trials/{trial}/audit/bundle").data

    def read(self, trial, parts):
        """The statistician's answers about a trial, of which the saved figures are a subset."""
        path = f"/trials/{trial}"
        readers = {
            "trial": lambda: self.get(path),
            "draws": lambda: self.items(f"{path}/participants"),
            "looks": lambda: self.items(f"{path}/looks"),
            "plans": lambda: self.items(f"{path}/plans"),
            "analysis": lambda: self.get(f"{path}/analysis"),
        }
        return {part: readers[part]() for part in parts}

    def take(self, step, redcap, webhook):
        """One step of a continuation. Addresses are filled in here, since ports differ from run to run."""
        match step:
            case {"do": "move_clock", "to": time}:
                self.now = datetime.fromisoformat(time)
            case {"do": "tick"}:
                failures = [each for each in tick(self.service) if each.failure]
                assert not failures, failures
            case {"do": "call", "as": user, "method": method, "path": path, "body": body}:
                self.send(user, method, path, body)
            case {"do": "set_webhook", "path": path, "body": body}:
                self.send("admin", "PUT", path, body | {"webhook": {"url": f"{webhook.url}/hook"}})
            case {"do": "connect_redcap", "trial": trial, "body": body}:
                path = f"/trials/{trial}/redcap"
                version = self.send("admin", "PUT", path, redcap.settings(**body)).json["version"]
                self.send("manager", "POST", f"{path}/approve", {"version": version})
            case {"do": "enter_in_redcap", "records": records}:
                for record, cells in records.items():
                    redcap.enter(record, **cells)
            case _:
                raise ValueError(f"Unknown step: {step}")
