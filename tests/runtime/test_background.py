import os
import pickle
import signal
import sys
import time
from functools import partial

import pytest

from armwise.errors import Busy, Conflict, Invalid, Unavailable
from armwise.protocol import load_protocol
from armwise.runtime import background
from armwise.runtime.background import compute, offload, offload_pieces, pool, progress
from armwise.runtime.background.process import NICENESS, JobFailed
from armwise.trial.kits.giving import TooFewKits
from tests.support.processes import eventually, is_running
from tests.support.protocols import protocol

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These use POSIX priorities and signals.")


@pytest.fixture
def server():
    with background.serving([]):
        yield


def test_the_work_is_done_at_low_priority_without_the_services_settings(server, monkeypatch):
    monkeypatch.setenv("ARMWISE_HOME", "somewhere")
    assert compute(partial(os.nice, 0), 60) == min(os.nice(0) + NICENESS, 19)
    assert compute(partial(os.getenv, "ARMWISE_HOME"), 60) is None


def test_outside_a_server_no_process_is_kept_and_none_is_started_needlessly():
    assert not is_running(compute(os.getpid, 60))
    assert offload(os.getpid, small=False) == os.getpid()


def test_a_small_job_never_waits_for_a_process_but_takes_one_that_is_ready():
    with background.serving([]):
        assert offload(os.getpid, small=True) == os.getpid()
        other = offload(os.getpid, small=False)
        assert offload(os.getpid, small=True) == compute(os.getpid, 60) == other != os.getpid()
    assert not is_running(other)


def test_a_small_job_that_proves_slow_has_a_process_started_for_the_next(server):
    def busy():
        until = time.thread_time() + 0.06
        while time.thread_time() < until:
            pass

    offload(busy, small=True)
    eventually(lambda: offload(os.getpid, small=True) != os.getpid())


def test_an_idle_process_is_ended(server, monkeypatch):
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0.01)
    other = compute(os.getpid, 60)
    eventually(lambda: not is_running(other))


def test_a_job_past_its_time_is_ended_with_its_process(server, monkeypatch):
    other = compute(os.getpid, 60)
    with pytest.raises(TimeoutError):
        compute(partial(time.sleep, 60), 0.05)
    assert not is_running(other)
    monkeypatch.setattr(background, "MOST_SECONDS", 0.05)
    with pytest.raises(Unavailable, match="was stopped"):
        offload(partial(time.sleep, 60), small=False)


def test_a_job_that_nobody_waits_for_is_ended_with_its_process(server):
    other = compute(os.getpid, 60)
    with progress.ended_when(lambda: True), pytest.raises(Conflict, match="stopped waiting"):
        compute(partial(time.sleep, 60), 60)
    assert not is_running(other)


def test_a_process_that_is_killed_costs_only_its_own_job(server):
    with pytest.raises(Unavailable, match="interrupted"):
        compute(partial(signal.raise_signal, signal.SIGKILL), 60)
    assert compute(partial(abs, -1), 60) == 1


def test_the_rest_of_an_abandoned_file_never_reaches_the_next_caller(server):
    assert list(offload_pieces(partial(iter, [b"a", b"b"]), small=False)) == [b"a", b"b"]
    pieces = offload_pieces(partial(iter, [b"first", b"secret"]), small=False)
    assert next(pieces) == b"first"
    pieces.close()
    assert compute(partial(abs, -1), 60) == 1


@pytest.mark.slow
def test_refusals_and_progress_reach_the_caller_and_a_fault_is_logged_without_its_data(server, capfd):
    with pytest.raises(Invalid, match="sample_size"):
        compute(partial(load_protocol, protocol(sample_size=1)), 60)
    with pytest.raises(JobFailed):
        compute(partial(int, "birch"), 60)
    heard = []
    with progress.reported_to(lambda *told: heard.append(told)):
        compute(partial(progress.report, 3, 7), 60)
        compute(partial(print, "birch", flush=True), 60)
    printed = "".join(capfd.readouterr())
    assert heard == [(3, 7)] and "ValueError" in printed and "birch" not in printed


@pytest.mark.parametrize(
    "refusal",
    [Busy("Later.", 5), Invalid({"id": ["Required."]}), TooFewKits("north", 2), Unavailable("No.", "a disk")],
)
def test_a_refusal_comes_back_whole_from_another_process(refusal):
    copy = pickle.loads(pickle.dumps(refusal))
    assert (type(copy), str(copy), vars(copy)) == (type(refusal), str(refusal), vars(refusal))
