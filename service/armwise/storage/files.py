"""Creating a file so that nobody ever sees it half written."""

import ctypes
import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl
    import resource

_SCRATCH = ".armwise-"
# How systems say that a file system lacks a call. Linux refuses a hard link on exFAT with EPERM.
_UNSUPPORTED = {errno.EPERM, errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP}
_AT_FDCWD, _RENAME_NOREPLACE = -100, 1  # Linux's


def being_created(path: Path) -> bool:
    return any(path.parent.glob(f"{_SCRATCH}*/{path.name}"))


def obstacle_to_growth(files: Iterable[Path], more_bytes: int) -> str | None:
    """Why this process could not add to one of these files. None of them is opened."""
    for path in files:
        try:
            with tempfile.TemporaryFile(dir=path.parent, prefix=_SCRATCH, buffering=0) as trial:
                trial.write(b"0")
            size = path.stat().st_size if path.exists() else 0
        except OSError as error:
            return f"nothing can be written in {path.parent}: {error.strerror}"
        if sys.platform != "win32":
            limit, _ = resource.getrlimit(resource.RLIMIT_FSIZE)
            if limit != resource.RLIM_INFINITY and size + more_bytes > limit:
                return f"{path.name} is at this process's limit on the size of a file, {limit:,} bytes"
    return None


@contextmanager
def created_whole(path: Path, replacing: bool = False) -> Iterator[Path]:
    """Yields a private scratch file that then becomes `path`.

    Unless `replacing`, it raises FileExistsError if that exists.
    """
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=_SCRATCH) as folder:
        scratch = Path(folder, path.name)
        scratch.touch(mode=0o600)
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        if replacing:
            _replace(scratch, path)
        else:
            _put_in_place(scratch, path)
    if os.name == "posix":
        folder_handle = os.open(path.parent, os.O_RDONLY)
        try:
            with _if_supported():
                os.fsync(folder_handle)
        finally:
            os.close(folder_handle)


@contextmanager
def _if_supported() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


def _replace(scratch: Path, path: Path) -> None:
    """Its owner and permissions stay, or the service might be unable to read what root had written."""
    shutil.copymode(path, scratch)
    if sys.platform != "win32":
        shutil.chown(scratch, path.stat().st_uid, path.stat().st_gid)
    scratch.replace(path)


def _put_in_place(scratch: Path, path: Path) -> None:
    """In one step, and never over a file. Not every file system has hard links: exFAT does not."""
    if sys.platform == "win32":
        scratch.rename(path)  # which on Windows replaces nothing
        return
    for place in (os.link, _rename_without_replacing):
        with _if_supported():
            place(scratch, path)
            return
    _rename_in_turn(scratch, path)


def _rename_without_replacing(scratch: Path, path: Path) -> None:
    rename = (
        getattr(ctypes.CDLL(None, use_errno=True), "renameat2", None) if sys.platform == "linux" else None
    )
    if rename is None or rename(_AT_FDCWD, bytes(scratch), _AT_FDCWD, bytes(path), _RENAME_NOREPLACE):
        number = ctypes.get_errno() if rename else errno.ENOSYS
        raise OSError(number, os.strerror(number), str(path))


def _rename_in_turn(scratch: Path, path: Path) -> None:
    """A plain rename would replace a file, so Armwise's processes take turns to look and then rename."""
    turn = path.with_name(f"{_SCRATCH}{path.name}.lock")
    try:
        with turn.open("a") as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
            scratch.rename(path)
    finally:
        # Once the file is there, whoever comes next is refused with or without the lock.
        if os.path.lexists(path):
            with suppress(OSError):
                turn.unlink()
