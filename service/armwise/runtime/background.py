"""Doing a computation in a process of its own, at low priority. This module is also that process."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar

from armwise.errors import Refusal

Result = TypeVar("Result")

# About a tenth of a core when others want it. Any lower, and a busy service would never see an answer.
NICENESS = 10
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def compute(job: Callable[[], Result], seconds: float) -> Result:
    """`job` must pickle. Its refusals are raised here. After `seconds` it is ended, with TimeoutError."""
    # The job has no business with the database, so it is not told where that is.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("ARMWISE_")}
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__, str(seconds)],
            input=pickle.dumps(job),
            stdout=subprocess.PIPE,
            env=environment | _ONE_THREAD,
            timeout=seconds,
            check=True,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError from None
    result: Result | Refusal = pickle.loads(done.stdout)
    if isinstance(result, Refusal):
        raise result
    return result


def _work(seconds: float) -> None:
    """Priority is lowered before the job is read, since reading it imports NumPy."""
    if sys.platform != "win32":
        os.nice(NICENESS)
        signal.alarm(int(seconds) + 5)  # in case the service is killed while it waits
    job = pickle.load(sys.stdin.buffer)
    try:
        result = job()
    except Refusal as refusal:
        result = refusal
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _work(float(sys.argv[1]))
