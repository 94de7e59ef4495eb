"""A temporary folder that outlives the workers which a server forks."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp


@contextmanager
def scratch_folder(purpose: str) -> Iterator[Path]:
    folder, maker = Path(mkdtemp(prefix=f"armwise-{purpose}-")), os.getpid()
    try:
        yield folder
    finally:
        if os.getpid() == maker:  # a worker that exits leaves by this way too
            shutil.rmtree(folder, ignore_errors=True)
