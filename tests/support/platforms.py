"""Amending a clinic's trial as a platform."""

from tests.support.results import T

WHY = {"reason": "Agreed by the steering committee.", "approval_reference": "A1"}
CONTROLLED = {"control": "alder", "sample_size": 600, "schedule": {"at": [150, 300, 450]}}


def amend(clinic, expect=200, by="manager", **change):
    return getattr(clinic, by).post(f"{T}/amendments", WHY | change, expect=expect)


def statuses(clinic):
    return {arm["id"]: arm["status"] for arm in clinic.statistician.get(f"{T}/plans/current")["arms"]}


def given(clinic, ids):
    arms = clinic.arms()
    return [arms[id] for id in ids]
