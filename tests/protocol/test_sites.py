"""A new site cannot be mistaken for another, or for two. Stored ones go on working."""

import pytest

from armwise.features.trials import lifecycle
from armwise.protocol import load_protocol
from armwise.protocol.trial import load_recorded
from armwise.runtime.access import Right, system_actor
from armwise.runtime.context import changing
from armwise.trial import events
from tests.support.protocols import protocol
from tests.support.visitor import boxes, visitor

WHY = {"reason": "Slow accrual.", "approval_reference": "A1"}
MISTAKABLE = [
    "york, hull",
    "york\uff0chull",
    "North",
    "\uff4eorth",
    "nor\u200dth",
    "st  mary",
    "ÖREBRO",
    "All",
]
SITES = ["north", "st mary", "örebro"]


@pytest.mark.parametrize("site", MISTAKABLE)
def test_a_site_that_could_be_mistaken_is_refused_in_a_protocol_and_in_an_amendment(clinic, site):
    refused = clinic.manager.post("/trials", protocol(sites=[*SITES, site]), expect=422)
    assert repr(site) in refused["errors"]["sites"][0]
    clinic.start(sites=SITES)
    refused = clinic.manager.post("/trials/t/amendments", WHY | {"add_site": site}, expect=422)
    assert repr(site) in refused["errors"]["add_site"][0]


def test_a_new_site_is_compared_with_those_added_and_closed_too(clinic):
    clinic.start(sites=SITES)
    for change in ("add_site", "close_site"):
        clinic.manager.post("/trials/t/amendments", WHY | {change: "york"})
    clinic.manager.post("/trials/t/amendments", WHY | {"add_site": "York"}, expect=422)
    clinic.manager.post("/trials/t/amendments", WHY | {"add_site": "york"}, expect=409)


def test_stored_sites_that_now_collide_keep_working_and_verifying(either_clinic):
    clinic, earlier = either_clinic, system_actor("an earlier release", "manager")
    document = load_protocol(protocol()).to_json() | {"sites": ["north", "North", "york, hull"]}
    lifecycle.register(clinic.service, earlier, load_recorded(document))
    manager, page = visitor(clinic, "manager"), "/trials/t/protocol"
    manager.submit(page, "activate", boxes(manager.get(page)) | {"sure": "yes"})
    with changing(clinic.service, earlier, "t", Right.MANAGE_TRIAL) as transaction:
        transaction.apply(events.Amended({"add_site": "NORTH"}, "A1", events.Reason("Slow accrual.", False)))
    for site in ("north", "North", "NORTH", "york, hull"):
        clinic.enrol(1, site=site)
    clinic.manager.post("/trials/t/amendments", WHY | {"add_site": "south"})
    clinic.manager.post("/trials/t/amendments", WHY | {"close_site": "North"})
    clinic.assert_history_holds()
