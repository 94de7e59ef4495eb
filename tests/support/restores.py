"""A trial that is backed up, goes on, and is then restored."""

import csv
import io
from contextlib import ExitStack, closing
from datetime import timedelta

from armwise.features.audit import backups
from armwise.storage.home import Home, postgresql_url
from tests.support.clinic import Clinic
from tests.support.protocols import BINARY

DESIGN = {
    "blinding": "blinded",
    "sites": ["north", "south"],
    "strata": {"sex": ["f", "m"]},
    "eligibility": ["consented"],
    "outcome": BINARY | {"follow_up_days": 1},
    "sample_size": 200,
    "schedule": {"type": "counts", "at": [60, 120]},
}
WHY = {"reason": "It was needed."}
LOST = "/trials/t/lost-assignments"


class RestoredClinic(Clinic):
    """Its users have new names, since those in the backup have lost their tokens."""

    def user(self, name, *grants):
        return super().user(f"{name} of {self.home.folder.name}", *grants)


class Restorer(ExitStack):
    """Backs up and restores on either database, as its operator would."""

    def __init__(self, folder, postgres=None):
        super().__init__()
        self.folder, self.postgres, self.count, self.review = folder, postgres, 0, None

    def _path(self, name):
        self.count += 1
        return self.folder / f"{name}{self.count}"

    def back_up(self, clinic):
        path = self._path("backup")
        if url := clinic.home.postgresql_url:
            self.postgres.tool("pg_dump", "-Fc", "--file", path, self.postgres.url(url.database))
        else:
            backups.back_up(clinic.home, path)
        return path

    def restore(self, backup, lost):
        """`lost` is the clinic whose database is gone. The new one's clock is an hour later."""
        home, later = Home(self._path("home")), lost.now + timedelta(hours=1)
        if lost.home.postgresql_url:
            target = self.postgres.new_database()
            self.postgres.tool("pg_restore", "--no-owner", "--dbname", target, backup)
            home = Home(home.folder, postgresql_url(target))
            home.folder.mkdir()
            home.key_file.write_bytes(lost.home.key_file.read_bytes())
            verdicts, self.review = backups.restored(home, clock=lambda: later)
        else:
            verdicts, self.review = backups.restore(home, backup, clock=lambda: later)
        assert all(each.ok for each in verdicts) and not self.review.not_recorded
        clinic = RestoredClinic(home, bytes([self.count]) * 32)
        self.enter_context(closing(clinic.service))
        clinic.now = later
        return clinic


def person(number, prefix="p"):
    return {
        "id": f"{prefix}{number}",
        "site": ["north", "south"][number % 3 == 0],
        "strata": {"sex": "fm"[number % 2]},
        "eligibility": {"consented": True},
    }


def enrol(clinic, first, last, prefix="p"):
    for number in range(first, last + 1):
        clinic.wait(minutes=10)
        clinic.coordinator.post("/trials/t/participants", person(number, prefix))


def lose_35_across_a_look(clinic, restorer, **design):
    """The backup has 40. The look at 60 drops cedar, and 15 more follow."""
    clinic.start(**DESIGN | design)
    enrol(clinic, 1, 40)
    backup = restorer.back_up(clinic)
    enrol(clinic, 41, 60)
    clinic.wait(days=1)
    clinic.record([f"p{number}" for number in range(1, 61)], succeed=("alder", "birch"))
    assert clinic.tick()
    enrol(clinic, 61, 75)
    return backup


def everyone(clinic):
    return {each["id"]: each for each in clinic.statistician.items("/trials/t/participants")}


def records_of(participants):
    """The pharmacy's, as CSV."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["Participant", "Site", "Sex", "Arm", "Code", "Assigned at"])
    for each in participants:
        said = each["id"], each["site"], each["strata"]["sex"], each["arm"]
        table.writerow([*said, each.get("code", ""), each["assigned_at"]])
    return text.getvalue().encode()


def preview(caller, content, query="", **options):
    path = f"{LOST}/bundle" if content.startswith(b"{") else LOST
    return caller.post(f"{path}?{query}", data=content, **options)


def enter(caller, content, query=""):
    confirm = preview(caller, content, query, expect=200)["confirm"]
    return preview(caller, content, f"confirm={confirm}&{query}", expect=201)


def resume(clinic):
    return clinic.manager.post("/trials/t/resume", WHY)


def close(clinic):
    pending = [id for id, each in everyone(clinic).items() if each["outcome"] is None]
    clinic.wait(days=2)
    if pending:
        clinic.record(pending, succeed=("alder", "birch"))
    clinic.manager.post("/trials/t/close", WHY)
