"""Telling a site's own staff of its randomisations and its stock."""

import pytest

from armwise.storage import tables
from tests.features.notifications.test_destinations import HOOK
from tests.support.kits import AT_SITES, WHY, enrol, stock
from tests.support.results import T

NORTH = HOOK | {"trials": ["t"], "sites": ["north"]}


def queued(clinic, event):
    with clinic.service.database.read() as connection:
        rows = connection.execute(tables.outbox.select()).all()
    return [(row.destination, row.body["data"]) for row in rows if row.body["type"] == event]


@pytest.mark.parametrize("design", [AT_SITES, {"sites": ["north", "south"]}], ids=["kits", "open"])
def test_a_randomisation_is_told_once_to_its_own_site_and_without_the_arm(clinic, design):
    clinic.start(**design)
    clinic.admin.put("/destinations/everything", HOOK)
    clinic.admin.put("/destinations/north", NORTH | {"events": ["participant.randomised"]})
    for site in ("north", "south") if "supply" in design else ():
        stock(clinic, 2, site, site=site)
    answer = enrol(clinic, "N-1", site="north")
    enrol(clinic, "N-1", 200, site="north"), enrol(clinic, "S-1", site="south")
    told = {"trial": "t", "site": "north", "participant": "N-1", "sequence": 1}
    told |= {"kit": answer["kit"]} if "supply" in design else {}
    assert queued(clinic, "participant.randomised") == [("north", told)]
    assert "N-1" not in str(clinic.admin.get("/destinations/north/messages"))


def test_a_recall_is_told_once_to_each_site_that_was_sent_the_lot_and_without_the_lot(clinic):
    clinic.start(**AT_SITES)
    for site in ("north", "south"):
        clinic.admin.put(f"/destinations/{site}", NORTH | {"events": ["kits.recalled"], "sites": [site]})
    stock(clinic, 1, site="north", lot="L1"), stock(clinic, 1, "D", lot="L1")
    clinic.pharmacist.post(f"{T}/recalls?dry_run=true", WHY | {"lot": "L1"})
    assert queued(clinic, "kits.recalled") == []
    for _ in range(2):
        clinic.pharmacist.post(f"{T}/recalls", WHY | {"lot": "L1"})
    assert queued(clinic, "kits.recalled") == [("north", {"trial": "t", "site": "north"})]


def test_low_stock_is_told_once_a_day_without_the_arm(clinic):
    clinic.start(**AT_SITES, kits={"low_stock": 4})
    clinic.admin.put("/destinations/north", NORTH | {"events": ["stock.low"]})
    stock(clinic, 5, site="north")
    enrol(clinic, "p1", site="north"), enrol(clinic, "p2", site="north")
    assert queued(clinic, "stock.low") == [("north", {"trial": "t", "site": "north"})]
    clinic.wait(days=1)
    enrol(clinic, "p3", site="north")
    assert len(queued(clinic, "stock.low")) == 2


@pytest.mark.parametrize(
    ("settings", "said"),
    [({}, "Name the trials"), ({"trials": ["t"]}, "Name the sites"), (NORTH | {"sites": ["nort"]}, "north")],
)
def test_they_must_be_asked_for_by_trial_and_site(clinic, settings, said):
    clinic.start(**AT_SITES)
    asked = HOOK | settings | {"events": ["participant.randomised"]}
    assert said in str(clinic.admin.put("/destinations/x", asked, expect=422))
