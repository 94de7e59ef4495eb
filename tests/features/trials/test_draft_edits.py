"""Two people at one draft."""

import pytest

from tests.support.protocols import protocol
from tests.support.visitor import boxes, problems, visitor, words

PAGE = "/trials/t/protocol"


def saved(clinic):
    trial = clinic.manager.get("/trials/t")
    return trial["status"], trial["protocol"].get("title"), trial["protocol"]["sample_size"]


def older_tab(clinic):
    """A manager's form, opened before a colleague made the sample size 300."""
    clinic.manager.post("/trials", protocol())
    manager = visitor(clinic, "manager")
    form = boxes(manager.get(PAGE))
    clinic.statistician.put("/trials/t", protocol(sample_size=300))
    return manager, form


def test_saving_from_an_older_tab_keeps_both_edits(either_clinic):
    manager, form = older_tab(either_clinic)
    refused = manager.post(PAGE, "save", form | {"title": "Mine", "arms[7].id": " "})
    assert refused.status_code == 409 and saved(either_clinic) == ("draft", None, 300)
    assert "your colleague's changes to: Sample size ." in words(refused.text)
    manager.submit(PAGE, "save", boxes(refused))
    assert saved(either_clinic) == ("draft", "Mine", 300)


def test_a_box_that_both_changed_shows_the_colleagues_text_before_it_can_replace_it(clinic):
    manager, form = older_tab(clinic)
    refused = manager.post(PAGE, "save", form | {"sample_size": "200"})
    assert "would replace theirs: 300" in words(refused.text) and boxes(refused)["sample_size"] == ["200"]


def test_an_error_or_a_simulation_does_not_make_an_older_tab_current(clinic):
    manager, form = older_tab(clinic)
    for action in ("save", "simulate"):
        form = boxes(manager.post(PAGE, action, form | {"policy.risk": "x"}))
    manager.submit(PAGE, "save", form | {"policy.risk": ""}, 409)
    assert saved(clinic) == ("draft", None, 300)


def test_activating_from_an_older_tab_shows_the_colleagues_edit_and_asks_again(clinic):
    manager, form = older_tab(clinic)
    refused = manager.post(PAGE, "activate", form | {"sure": "yes"})
    assert "edited since you opened it" in problems(refused)[0] and saved(clinic)[0] == "draft"
    assert boxes(refused)["sample_size"] == ["300"] and "sure" not in boxes(refused)
    manager.submit(PAGE, "activate", boxes(refused) | {"sure": "yes"})
    assert saved(clinic) == ("enrolling", None, 300)


@pytest.mark.parametrize(
    ("method", "path", "body"), [("PUT", "", protocol(title="Mine")), ("POST", "/activate", None)]
)
def test_a_program_can_name_the_draft_that_it_read(either_clinic, method, path, body):
    clinic = either_clinic
    older = clinic.manager.post("/trials", protocol())["protocol_sha256"]
    newer = clinic.statistician.put("/trials/t", protocol(sample_size=300))["protocol_sha256"]
    clinic.manager.call(method, f"/trials/t{path}?protocol_sha256={older}", body, 409)
    assert saved(clinic) == ("draft", None, 300)
    first, retry = (
        clinic.manager.call(method, f"/trials/t{path}?protocol_sha256={newer}", body) for _ in "12"
    )
    assert first == retry and saved(clinic) != ("draft", None, 300)


def test_rows_that_a_colleague_changed_are_taken_over_or_shown_as_a_whole(clinic):
    clinic.manager.post("/trials", protocol())
    manager = visitor(clinic, "manager")
    form = boxes(manager.get(PAGE))
    clinic.statistician.put("/trials/t", protocol(arms=[{"id": "alder"}, {"id": "elder", "ratio": 2}]))
    assert "arms[2].id" not in boxes(manager.post(PAGE, "save", form))
    refused = manager.post(PAGE, "save", form | {"arms[2].name": "Cedar"})
    assert "would replace theirs: Id: alder Id: elder; Ratio: 2" in words(refused.text)
    assert boxes(refused)["arms[2].name"] == ["Cedar"]
