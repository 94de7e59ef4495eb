"""The service's log: JSON lines on standard error, with nothing about any participant, arm or result."""

import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import structlog

from armwise.errors import Misconfigured, Unavailable


class _StandardError:
    """A log on a full disk must not stop the scheduler, or turn a 503 into a 500."""

    def info(self, line: str) -> None:
        with suppress(OSError):
            sys.stderr.write(f"{line}\n")
            sys.stderr.flush()

    warning = error = info


log = structlog.wrap_logger(
    _StandardError(),
    processors=[
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", key="at"),
        lambda logger, level, event: msgspec.json.encode(event).decode(),
    ],
).bind()  # or a logger would be put together for every line


def describe(error: BaseException) -> dict[str, Any]:
    """An exception's message can quote the data that it choked on, so only its type and path are kept."""
    if isinstance(error, Unavailable | Misconfigured):
        return {"error": type(error).__name__, "cause": getattr(error, "cause", None) or str(error)}
    frames = traceback.extract_tb(error.__traceback__)
    path = [f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} {frame.name}" for frame in frames]
    return {"error": type(error).__name__, "path": path}
