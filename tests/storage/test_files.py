"""A backup appears whole and replaces nothing, whichever calls its disk lacks."""

import errno
import os
import sys
import threading
import zipfile
from contextlib import closing

import pytest

from armwise.errors import Conflict
from armwise.features.audit import backups
from armwise.storage.files import created_whole
from armwise.storage.home import Home
from tests.support.client import at_once

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows uses neither call.")


def refusing(number):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    return refuse


@pytest.fixture(params=["hard links", "no hard links", "plain renames only"])
def disk(request, monkeypatch, tmp_path):
    """The errors are Linux's for exFAT, and for a FUSE file system that takes no flags on a rename."""
    if request.param != "hard links":
        monkeypatch.setattr(os, "link", refusing(errno.EPERM))
    if request.param == "plain renames only":
        monkeypatch.setattr("armwise.storage.files._rename_without_replacing", refusing(errno.EINVAL))
    (folder := tmp_path / "disk").mkdir()
    return folder


def test_a_backup_is_made_and_restores(disk, clinic, tmp_path):
    clinic.start()
    clinic.enrol(3)
    backups.back_up(clinic.home, disk / "backup.zip")
    assert list(disk.iterdir()) == [disk / "backup.zip"]
    restored = Home(tmp_path / "restored")
    assert all(verdict.ok for verdict in backups.restore(restored, disk / "backup.zip").verdicts)
    with closing(restored.database()) as database, database.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM assignments").scalar() == 3


def test_a_file_that_appears_while_the_backup_is_written_is_kept(disk, clinic, monkeypatch):
    write, destination = zipfile.ZipFile.write, disk / "backup.zip"

    def write_while_another_appears(*arguments):
        destination.write_text("someone else's")
        write(*arguments)

    monkeypatch.setattr(zipfile.ZipFile, "write", write_while_another_appears)
    with pytest.raises(Conflict, match="never replaces"):
        backups.back_up(clinic.home, destination)
    assert {path.name: path.read_text() for path in disk.iterdir()} == {"backup.zip": "someone else's"}


def test_a_backup_that_fails_leaves_nothing(disk, clinic, monkeypatch):
    monkeypatch.setattr(os, "fsync", refusing(errno.ENOSPC))
    with pytest.raises(OSError, match="No space"):
        backups.back_up(clinic.home, disk / "backup.zip")
    assert list(disk.iterdir()) == []


def test_of_many_who_create_one_file_at_once_exactly_one_does(disk):
    together = threading.Barrier(8)

    def create(number):
        try:
            with created_whole(disk / "file") as scratch:
                scratch.write_text(str(number))
                assert not (disk / "file").exists()
                together.wait(30)
        except FileExistsError:
            return None
        return str(number)

    (winner,) = filter(None, at_once(create, 8))
    assert {path.name: path.read_text() for path in disk.iterdir()} == {"file": winner}
