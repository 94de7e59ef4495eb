"""Backing up and restoring a SQLite home, and what follows a restore of either kind of database."""

import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from armwise.errors import Conflict, Misconfigured, Unreadable
from armwise.features.audit.integrity import check_installation
from armwise.features.audit.key_replacement import replace_key
from armwise.features.audit.stored_chain import Verdict
from armwise.features.recovery.recording import RESTORE, record_restore
from armwise.features.recovery.review import Review
from armwise.ledger.checkpoint import Checkpoint
from armwise.runtime.clock_watch import Clock
from armwise.runtime.service import Service, wall_clock
from armwise.storage.files import created_whole
from armwise.storage.home import Home
from armwise.storage.keys import Keyring


class Restoration(NamedTuple):
    verdicts: list[Verdict]
    review: Review | None  # None if nothing was restored


def back_up(home: Home, destination: Path) -> None:
    """One zip file with the key and a consistent copy of the database. Writers are not held up."""
    _require_sqlite(home)
    if not home.sqlite_file.exists():
        raise Misconfigured(f"There is no database in {home.folder} to back up. Is ARMWISE_HOME right?")
    taken = Conflict(f"{destination} exists already. A backup never replaces a file.")
    if destination.exists():
        raise taken
    home.check_key()
    try:
        with created_whole(destination) as archive:
            _pack(home, archive)
    except FileExistsError:
        raise taken from None


def _pack(home: Home, archive: Path) -> None:
    copy = archive.with_name(f"{archive.name}.db")
    with closing(sqlite3.connect(home.sqlite_file)) as live, closing(sqlite3.connect(copy)) as target:
        live.backup(target)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        zipped.write(copy, home.sqlite_file.name)
        zipped.write(home.key_file, home.key_file.name)


def restore(
    home: Home,
    backup: Path,
    kept: Collection[Checkpoint] = (),
    despite_faults: bool = False,
    clock: Clock = wall_clock,
) -> Restoration:
    """Unpack a backup into a home that has no database, once it has passed every check.

    The restore is recorded before the database is put in place, so that nothing can use it unrecorded.
    """
    _require_sqlite(home)
    if in_the_way := sorted(home.folder.glob(f"{home.sqlite_file.name}*")):
        raise Conflict(f"{in_the_way[0]} exists. Restore into a new ARMWISE_HOME, or move the old one aside.")
    home.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.folder, prefix=".armwise-") as folder:
        staged = Home(Path(folder))
        _unpack(backup, staged)
        staged.upgrade()
        with closing(Service.open(staged, clock)) as service:
            verdicts = check_installation(service, kept)
            if not despite_faults and not all(verdict.ok for verdict in verdicts):
                return Restoration(verdicts, None)
            review = record_restore(service)
        _move_in(staged, home)
    with closing(Service.open(home, clock)) as service:
        _leave_any_retired_key(service)
    return Restoration(verdicts, review)


def restored(home: Home, kept: Collection[Checkpoint] = (), clock: Clock = wall_clock) -> Restoration:
    """For a database that other means have put in place. It may be in use, so no check comes first."""
    home.require_database()
    home.check_key()  # which an empty database fails, where an upgrade would set it up
    home.upgrade()
    with closing(Service.open(home, clock)) as service:
        _leave_any_retired_key(service)
        review = record_restore(service)
        return Restoration(check_installation(service, kept), review)


def _leave_any_retired_key(service: Service) -> None:
    """The key file can be later than the copy of the database."""
    if service.keys is not service.keyring.newest:
        replace_key(service, RESTORE)


def _unpack(backup: Path, staged: Home) -> None:
    try:
        with zipfile.ZipFile(backup) as zipped:
            members = [zipped.getinfo(path.name) for path in (staged.sqlite_file, staged.key_file)]
            if sum(member.file_size for member in members) > shutil.disk_usage(staged.folder).free:
                raise Misconfigured(
                    f"There is not enough free space in {staged.folder.parent} for this backup."
                )
            zipped.extractall(staged.folder, members)
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError):
        raise Unreadable(f"{backup.name} is not a whole Armwise backup.") from None


def _move_in(staged: Home, home: Home) -> None:
    if (
        home.key_file.exists()
        and Keyring(staged.key_file).newest.public_key not in Keyring(home.key_file).keys
    ):
        raise Conflict(f"{home.key_file} is another installation's key. Restore into a new ARMWISE_HOME.")
    # The database goes last, so that an interrupted restore can simply be run again.
    for source, target in ((staged.key_file, home.key_file), (staged.sqlite_file, home.sqlite_file)):
        if not target.exists():
            with created_whole(target) as scratch:
                source.chmod(0o600)
                source.replace(scratch)


def _require_sqlite(home: Home) -> None:
    if home.postgresql_url:
        raise Misconfigured(
            "This is for SQLite. For PostgreSQL use pg_dump and copy the key file: see docs/restoring.md."
        )
