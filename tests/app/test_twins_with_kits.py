"""Twin trials with kits, which differ only in which arm is which."""

import re
from contextlib import closing

from armwise.storage import tables
from armwise.storage.home import Home
from tests.app.test_twins_over_time import everything_readable
from tests.app.test_who_sees_what import masked, told_apart
from tests.features.notifications.test_destinations import HOOK
from tests.support.clinic import Clinic
from tests.support.kits import AT_SITES, WHY, enrol, stock
from tests.support.protocols import ARMS
from tests.support.results import T

EVENTS = ["participant.randomised", "stock.low", "kits.recalled"]


def answers_when(folder, secret, failing, short):
    """`failing` is dropped at the look, and the south has no kit of `short`."""
    with closing((clinic := Clinic(Home(folder), secret)).service):
        clinic.start(**AT_SITES, sample_size=400, schedule={"at": [150]})
        stock(clinic, 200, site="north")
        stock(clinic, 2, "S", [arm for arm in ARMS if arm != short], site="south")
        said = [clinic.coordinator.send("POST", f"{T}/participants", {"id": "s1", "site": "south"})]
        clinic.record(clinic.enrol(150, site="north"), set(ARMS) - {failing})
        clinic.tick()
        clinic.admin.put("/destinations/sites", HOOK | {"events": EVENTS, "trials": ["t"], "sites": ["all"]})
        assert clinic.statistician.get(f"{T}/looks/1")["effect"]["dropped"] == [failing]
        own, first = f"{T}/participants/p151/kits", enrol(clinic, "p151", site="north")["kit"]
        said += [
            clinic.coordinator.send("POST", own, asked)
            for asked in ({"visit": "week 4"}, WHY | {"replaces": first})
        ]
        stock(clinic, 2, "R", [clinic.arms()["p151"]], site="north", lot="L1")
        clinic.pharmacist.post(own, WHY | {"visit": "week 8", "number": "R0"})
        clinic.pharmacist.post(f"{T}/recalls", WHY | {"lot": "L1"})
        answers = {("staff", step): masked(response) for step, response in enumerate(said)}
        with clinic.service.database.read() as connection:
            sent = connection.execute(tables.outbox.select()).all()
        answers["staff", "notices"] = str([(row.body["summary"], row.body["data"]) for row in sent])
        clinic.committee.post(f"{T}/reviews", {"reason": f"We doubt {failing}."})
        answers |= everything_readable(clinic, "p151")
        return {key: re.sub(r"\bK\d+\b", "?", text) for key, text in answers.items()}


def test_only_a_pharmacist_can_tell_them_apart(tmp_path):
    one = answers_when(tmp_path / "one", b"\x01" * 32, "birch", "alder")
    other = answers_when(tmp_path / "other", b"\x02" * 32, "cedar", "birch")
    assert "too few kits" in one["staff", 0] and "p151" in one["staff", "notices"]
    assert "recalled" in one["staff", "notices"]
    assert {role for role, _ in told_apart(one, other)} == {"pharmacist"}
