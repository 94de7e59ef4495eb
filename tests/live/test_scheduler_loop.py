"""The scheduler's loop, running in the background as it does inside the server."""

import threading

from armwise import scheduler
from armwise.trial import looks as trial_looks
from tests.support.processes import eventually


def test_a_slow_trial_and_failing_ones_hold_up_no_other_and_are_caught_up(clinic, monkeypatch):
    failing = [f"failing{number}" for number in range(6)]
    for trial in ("slow", *failing, "sound"):
        clinic.start(id=trial)
        clinic.record(clinic.enrol(30, trial), trial=trial)
    mended, take_look = threading.Event(), trial_looks.take_look

    def troubled(rules, *rest):
        if rules.protocol.id == "slow":
            mended.wait(60)
        if rules.protocol.id in failing and not mended.is_set():
            raise ArithmeticError
        return take_look(rules, *rest)

    def states(*trials):
        views = [clinic.manager.get(f"/trials/{trial}") for trial in trials]
        return {(view["plan"], view["scheduler_failing"]) for view in views}

    monkeypatch.setattr(trial_looks, "take_look", troubled)
    with scheduler.in_background(clinic.service):
        eventually(lambda: states("sound") == {(2, False)} and states(*failing) == {(1, True)})
        assert states("slow") == {(1, False)}
        mended.set()
        clinic.wait(minutes=1)
        eventually(lambda: states("slow", *failing) == {(2, False)})
