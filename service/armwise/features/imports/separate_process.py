"""Running a large import in a process of its own, as the command line would. This module is that process.

A server's threads share the interpreter's lock, so seconds of parsing in one would all but stop enrolment in
the others. Unlike `runtime.background`, this keeps its priority, since it takes locks that enrolment needs.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any, TypeVar, cast

from armwise.errors import Busy, Refusal, Unavailable
from armwise.logs import describe, log
from armwise.runtime.access import Actor
from armwise.runtime.background import RETRY_SECONDS
from armwise.runtime.background.process import ONE_THREAD, pickled
from armwise.runtime.results import Result
from armwise.runtime.service import Service, wall_clock
from armwise.storage.database import Database
from armwise.storage.keys import Keyring

R = TypeVar("R", bound=Result)
LARGE_BYTES = 2**17  # some thousands of rows. Fewer take less time than starting a process does.
_ONE_AT_A_TIME = threading.Lock()  # so that imports take one core, and one import's memory
MOST_ADMITTED = 4  # those that wait hold a thread each
_PLACES = threading.BoundedSemaphore(MOST_ADMITTED)


def run_import(
    operation: Callable[..., R], service: Service, actor: Actor, trial_id: str, content: bytes, **options: Any
) -> R:
    """What `operation` returns or refuses, here or, if the content is large, in another process."""
    if len(content) < LARGE_BYTES or service.clock is not wall_clock:  # a virtual clock cannot be shared
        return operation(service, actor, trial_id, content, **options)
    if not _PLACES.acquire(blocking=False):
        raise Busy(f"{MOST_ADMITTED} large imports are under way already. Try again shortly.", RETRY_SECONDS)
    try:
        with _ONE_AT_A_TIME:
            where = service.database.url, service.keyring.path, service.rehearsal_secret
            answer = _ask_another_process((where, operation, (actor, trial_id, content), options))
    finally:
        _PLACES.release()
    result, disk_failed_at = pickle.loads(answer)
    if disk_failed_at is not None:
        service.database.disk_failed_at = disk_failed_at
    if isinstance(result, Refusal):
        raise result
    return cast(R, result)


def _ask_another_process(job: object) -> bytes:
    # In a session of its own, so that Ctrl-C lets it finish, as it does any other request.
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | ONE_THREAD,
        start_new_session=True,
    ) as process:
        assert process.stdin is not None
        assert process.stdout is not None
        with suppress(BrokenPipeError):
            pickle.dump(job, process.stdin)
            process.stdin.flush()
        answer = process.stdout.read()
        process.wait()
        with suppress(BrokenPipeError):
            process.stdin.close()
    if process.returncode:
        raise Unavailable(
            "The import was cut short, and has recorded either everything or nothing. Send it again.",
            f"the import's process ended with status {process.returncode}",
        )
    return answer


def _end_with_the_server() -> None:
    """Its end closes the pipe. Nothing may be written after that, since a restore could have begun."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _work() -> None:
    gc.set_threshold(1_000_000)  # or a third of the time, under the lock too, goes on walking the rows
    (url, key_file, secret), operation, arguments, options = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with closing(Service(Database(url), Keyring(key_file), rehearsal_secret=secret)) as service:
        try:
            result = operation(service, *arguments, **options)
        except Refusal as refusal:
            result = refusal
    sys.stdout.buffer.write(pickled((result, service.database.disk_failed_at)))


if __name__ == "__main__":
    try:
        _work()
    except Exception as error:  # a traceback's message could quote the data
        log.error("an import failed", **describe(error))
        sys.exit(1)
