"""A blinded trial with kits."""

from tests.support.protocols import ARMS
from tests.support.results import T

KITS = {"blinding": "blinded", "supply": "kits"}
AT_SITES = KITS | {"sites": ["north", "south"]}
WHY = {"reason": "It was needed."}


def stock(clinic, count, prefix="K", arms=ARMS, **labelled):
    """So many of each arm, numbered K0, K1 and so on in turn."""
    kits = [
        {"number": f"{prefix}{place}", "arm": arm, **labelled} for place, arm in enumerate([*arms] * count)
    ]
    return clinic.pharmacist.post(f"{T}/kits", {"kits": kits})


def listed(clinic):
    return {kit["number"]: kit for kit in clinic.pharmacist.items(f"{T}/kits")}


def enrol(clinic, id, expect=201, **fields):
    return clinic.coordinator.post(f"{T}/participants", {"id": id, **fields}, expect=expect)


def levels(caller):
    return {each["site"]: each for each in caller.get(f"{T}/stock")["sites"]}
