"""Saves a database and a bundle in the current format: `python -m tests.formats.save`.

Run it when the format changes. A folder that a release has shipped is never saved again.
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from armwise.storage.home import Home
from armwise.storage.schema import REVISION
from tests.support.clinic import Clinic
from tests.support.histories import run_eventful_trial

if __name__ == "__main__":
    folder = Path(__file__).with_name(REVISION)
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        home = Home(Path(scratch))
        with closing((clinic := Clinic(home)).service):
            run_eventful_trial(clinic)
            (folder / "bundle.jsonl").write_bytes(clinic.bundle())
            clinic.start(id="running", policy={"allocation": "weighted"})
            clinic.record(clinic.enrol(32, "running"), succeed=("alder", "birch"), trial="running")
            clinic.tick()
        with closing(sqlite3.connect(home.sqlite_file)) as connection:
            (folder / "database.sql").write_text("\n".join(connection.iterdump()) + "\n")
        shutil.copyfile(home.key_file, folder / "test-only.key")
