from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier, Event

import pytest

import armwise
from armwise.features.trials import simulations
from armwise.runtime.access import Grant
from armwise.tuning import with_warnings
from tests.support.protocols import BINARY, protocol

SETTINGS = {"truth": [0.3, 0.3, 0.6], "runs": 300, "seed": 5, "drift": 0.1}
CONTINUOUS = protocol(outcome=BINARY | {"type": "continuous"}, sample_size=10**6)


def test_a_running_trial_simulates_as_its_bare_protocol_does_so_no_outcome_shows(clinic):
    clinic.start()
    clinic.record(clinic.enrol(45), succeed=["alder"])
    assert clinic.tick()
    answer = clinic.manager.post("/trials/t/simulations", SETTINGS)
    expected = with_warnings(armwise.simulate(protocol(), **SETTINGS))
    assert answer | {"seconds": 0} == expected | {"seconds": 0}
    assert answer["protocol_hash"] == clinic.manager.get("/trials/t")["protocol_sha256"]


@pytest.mark.slow
def test_a_posted_protocol_gets_its_report_and_registers_nothing(clinic):
    data = {"alder": [0, 1], "birch": [0, 0, 1], "cedar": [1, 1, 0]}
    body = {"protocol": protocol(), "data": data, "runs": 50}
    response = clinic.statistician.send("POST", "/simulations/report", body)
    assert (response.status_code, response.mimetype) == (200, "text/html")
    assert "resampled from 8 real participants" in response.text
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert clinic.statistician.items("/trials") == []


def test_a_grant_for_another_trial_does_not_reach_this_ones_protocol(clinic):
    clinic.start()
    clinic.user("other", Grant("manager", trials=("u",))).post("/trials/t/simulations", SETTINGS, expect=403)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"truth": [0.3, 0.3]}, "one mean for each of the 3 arms"),
        ({"drfit": 0.1}, "Did you mean 'drift'?"),
        ({"workers": 64}, "Unknown field"),
        ({"runs": 10**7}, "runs: Must be"),
        ({"protocol": CONTINUOUS, "distribution": "lognormal", "sd": 1, "runs": 1000}, "at most 499 runs"),
        (
            {
                "protocol": CONTINUOUS
                | {"schedule": {"type": "even", "batches": 5000}, "policy": {"type": "ucb", "constant": 1}}
            },
            "at most 2,000 batches",
        ),
    ],
)
def test_what_is_wrong_or_too_large_is_refused_before_any_process_starts(clinic, monkeypatch, body, cause):
    monkeypatch.delattr(simulations, "compute")
    problem = clinic.manager.post("/simulations", {"protocol": protocol(), **SETTINGS, **body}, expect=422)
    assert cause in problem["detail"]


def test_one_simulation_too_many_is_told_when_to_return_and_enrolment_goes_on(clinic, monkeypatch):
    clinic.start()
    running, finish = Barrier(simulations.MOST_AT_ONCE + 1), Event()

    def held(job, seconds):
        running.wait(30)
        finish.wait(30)
        return job()

    monkeypatch.setattr(simulations, "compute", held)
    ask = partial(clinic.manager.send, "POST", "/trials/t/simulations", SETTINGS)
    with ThreadPoolExecutor() as pool:
        admitted = [pool.submit(ask) for _ in range(simulations.MOST_AT_ONCE)]
        running.wait(30)
        refused = ask()
        clinic.coordinator.post("/trials/t/participants", {"id": "p1"}, expect=201)
        finish.set()
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "5")
    assert refused.mimetype == "application/problem+json"
    assert [each.result().status_code for each in admitted] == [200] * simulations.MOST_AT_ONCE


def test_a_simulation_past_its_time_is_stopped_and_gives_its_place_back(clinic, monkeypatch):
    monkeypatch.setattr(simulations, "MOST_SECONDS", 0.01)
    for _ in range(simulations.MOST_AT_ONCE + 1):
        problem = clinic.manager.post("/simulations", {"protocol": protocol(), **SETTINGS}, expect=503)
        assert "fewer runs" in problem["detail"]
