"""Creating a file so that nobody ever sees it half written."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SCRATCH = ".armwise-"


def being_created(folder: Path) -> bool:
    return any(folder.glob(f"{_SCRATCH}*"))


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
