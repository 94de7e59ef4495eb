"""Creating a file so that nobody ever sees it half written."""

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform != "win32":
    import resource

_SCRATCH = ".armwise-"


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
def created_whole(path: Path) -> Iterator[Path]:
    """Yields a private scratch file that then becomes `path`. Raises FileExistsError if that exists."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=_SCRATCH) as folder:
        scratch = Path(folder, path.name)
        scratch.touch(mode=0o600)
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        os.link(scratch, path)
    if os.name == "posix":
        folder_handle = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder_handle)
        finally:
            os.close(folder_handle)
