"""The low-priority process itself. It reads jobs from standard input, and answers on standard output."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from armwise.errors import Refusal
from armwise.logs import describe
from armwise.runtime.background import progress
from armwise.runtime.background.process import FAULT, NICENESS, PIECE, PROGRESS, REFUSAL, RESULT
from armwise.runtime.background.reader import close_reopened

_SECONDS_BETWEEN_REPORTS = 0.2


def main() -> None:
    """Priority is lowered before a job is read, since reading it imports NumPy."""
    if sys.platform != "win32":
        os.nice(NICENESS)
    # On Ctrl-C or a stop, the server finishes its requests first.
    for stopping in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stopping, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # or a library that prints would garble an answer
    requests = SimpleQueue[tuple[bytes, bool]]()
    Thread(target=_listen, args=[requests], daemon=True).start()

    def send(kind: int, content: Any) -> None:
        answers.write(pickle.dumps((kind, content), pickle.HIGHEST_PROTOCOL))
        answers.flush()

    while True:
        _work(*requests.get(), send)


def _listen(requests: SimpleQueue[tuple[bytes, bool]]) -> None:
    """The pipe closes however the parent ends, and then even a job that is under way is given up."""
    with suppress(Exception):
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


def _work(pickled: bytes, in_pieces: bool, send: Callable[[int, Any], None]) -> None:
    next_report = 0.0

    def report(done: int, total: int) -> None:
        nonlocal next_report
        if done == total or time.monotonic() >= next_report:
            next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            send(PROGRESS, (done, total))

    try:
        with progress.reported_to(report):
            result = pickle.loads(pickled)()
            for piece in result if in_pieces else ():
                send(PIECE, piece)
        send(RESULT, None if in_pieces else result)
    except Refusal as refusal:
        send(REFUSAL, refusal)
    except Exception as error:
        send(FAULT, describe(error))
    finally:
        close_reopened()


if __name__ == "__main__":
    main()
