"""Giving a clinic's participants outcomes whose mean on each arm is known."""

import numpy as np

from tests.support.visitor import words

T = "/trials/t"
CONTINUOUS = {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 0}


def record(clinic, ids, means):
    """A mean up to 1 is a rate. Around a larger one, values spread evenly over ±1.5. Returns them by arm."""
    arms, rows, values = clinic.arms(), [], {}
    for arm, mean in means.items():
        own = [id for id in ids if arms[id] == arm]
        place = (np.arange(len(own)) + 0.5) / max(len(own), 1)
        values[arm] = ((place < mean).astype(int) if mean <= 1 else mean + 3 * place - 1.5).tolist()
        rows += [{"participant": id, "value": value} for id, value in zip(own, values[arm], strict=True)]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    return values


def run_batches(clinic, means, *sizes):
    """Returns the last batch's values."""
    for size in sizes:
        values = record(clinic, clinic.enrol(size), means)
        clinic.tick()
    return values


def close(clinic):
    clinic.manager.post("/trials/t/close", {"reason": "Done."})


def analysis(clinic):
    return clinic.statistician.get(f"{T}/analysis")


def report_words(clinic):
    response = clinic.statistician.send("GET", f"{T}/analysis/report")
    assert response.status_code == 200, response.text
    return words(response.text)


def by_id(answer):
    return {arm["id"]: arm for arm in answer["arms"]}
