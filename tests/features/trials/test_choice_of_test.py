from bs4 import BeautifulSoup

from armwise.features.trials.protocol_form import values_of
from armwise.protocol import load_protocol
from armwise.protocol.trial import load_recorded
from tests.support.golden import saved
from tests.support.protocols import protocol
from tests.support.visitor import boxes, visitor

PAGE = "/trials/t/protocol"


def test_the_form_offers_the_test_and_keeps_it_through_an_edit(clinic):
    manager, form = visitor(clinic, "manager"), values_of(load_protocol(protocol()))
    manager.submit("/new-trial", "save", form | {"analysis.test": "stagewise"})
    box = BeautifulSoup(manager.get(PAGE).text, "html.parser").find("select", {"name": "analysis.test"})
    assert [option["value"] for option in box("option")] == ["", "cumulative", "stagewise"]
    manager.submit(PAGE, "save", boxes(manager.get(PAGE)) | {"title": "New"})
    stored = clinic.manager.get("/trials/t")["protocol"]
    assert (stored["title"], stored["analysis"]["test"]) == ("New", "stagewise")


def test_a_draft_from_before_the_choice_has_the_form_of_a_new_one():
    stored = saved("protocols.json.xz")["draft"]
    assert values_of(load_recorded(stored)) == values_of(load_protocol(stored))
