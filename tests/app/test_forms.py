import io
import re

import pytest

from armwise.features.trials.protocol_form import protocol_from, values_of
from armwise.protocol import load_protocol
from armwise.runtime.access import ROLES, SITE_ROLES, Grant
from tests.support.protocols import BINARY, protocol
from tests.support.routes.pages import PAGE_RULES
from tests.support.visitor import Visitor, boxes, visitor, words

MARKUP = '<img src=x onerror="alert(1)">'
WHY = {"reason": "It was needed."}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {
            "title": "Two\nlines",
            "eligibility": ["a, b", "c"],
            "arms": [{"id": "a:b"}, {"id": "c", "name": "D: e"}],
        },
        {"strata": {"sex": ["f", "m"]}, "eligibility": ["consent"], "sites": ["a"], "stratify_by_site": True},
        {"policy": {"allocation": "weighted", "exponents": [1, 2.5], "risk": 0.1}, "control": "alder"},
        {"outcome": BINARY | {"type": "continuous", "range": [0, 0.1 + 0.2], "follow_up_days": 1 / 3}},
        {"schedule": {"type": "calendar", "at": ["2030-02-01"], "timezone": "UTC", "every_months": 3}},
    ],
)
def test_the_protocol_form_loses_nothing(changes):
    original = load_protocol(protocol(**changes))
    assert protocol_from(values_of(original)) == original


@pytest.mark.parametrize(("typed", "warned"), [("p-007", True), ("P-7", True), ("P-70", False)])
def test_a_retyped_id_is_questioned_before_it_is_randomised(clinic, typed, warned):
    clinic.start()
    clinic.coordinator.post("/trials/t/participants", {"id": "P-007"})
    page = visitor(clinic, "coordinator").submit("/trials/t/enrol", "check", {"id": typed})
    assert ("P-007 is enrolled already" in page) == warned


def test_a_draft_is_activated_only_as_it_was_saved(clinic):
    manager, form = visitor(clinic, "manager"), values_of(load_protocol(protocol()))
    refused = manager.post("/new-trial", "save", form | {"sample_size": "1.9"})
    assert refused.status_code == 422 and 'value="1.9"' in refused.text and "whole number" in refused.text
    manager.submit("/new-trial", "save", form)
    page = "/trials/t/protocol"
    form = boxes(manager.get(page))
    assert "Save it first" in manager.submit(
        page, "activate", form | {"sure": "yes", "sample_size": "200"}, 409
    )
    manager.submit(page, "activate", form, 422)
    assert "The trial is active" in manager.submit(page, "activate", form | {"sure": "yes"})


def test_a_typed_comma_reaches_the_server_and_is_refused(clinic):
    clinic.start(outcome=BINARY | {"type": "continuous"})
    clinic.coordinator.post("/trials/t/participants", {"id": "a"})
    coordinator, page = visitor(clinic, "coordinator"), "/trials/t/participant?id=a"
    assert re.search(r'<input type="(\w+)"[^>]* name="value"', coordinator.get(page).text)[1] == "text"
    assert "no comma" in coordinator.submit(page, "outcome", {"outcome": "measured", "value": "72,5"}, 422)


def test_sending_an_enrolment_again_never_randomises_twice(clinic):
    clinic.start()
    coordinator = visitor(clinic, "coordinator")
    assert "Confirm before" in coordinator.submit("/trials/t/enrol", "check", {"id": " ../a "})
    assert clinic.arms() == {}
    first, again, checked = (
        coordinator.submit("/trials/t/enrol", action, {"id": "../a"})
        for action in ("randomise", "randomise", "check")
    )
    assert ("enrolled before" in first, "enrolled before" in again, "enrolled before" in checked) == (
        False,
        False,
        True,
    )
    assert f"Assigned to {clinic.arms()['../a']}" in again and len(clinic.arms()) == 1


def test_the_forms_that_step_into_a_trial_do_what_the_api_does(either_clinic):
    clinic = either_clinic
    calendar = {"type": "calendar", "at": ["2030-02-01"], "timezone": "UTC"}
    clinic.start(
        sites=["north"],
        strata={"sex": ["f", "m"]},
        schedule=calendar,
        outcome=BINARY | {"type": "continuous"},
    )
    clinic.enrol(60, site="north", strata={"sex": "f"})
    coordinator, manager, committee = (
        visitor(clinic, role) for role in ("coordinator", "manager", "committee")
    )
    record = "/trials/t/participant?id=p1"
    assert "Type the value" in coordinator.submit(record, "outcome", {"outcome": "measured"}, 422)
    assert "-2.5" in coordinator.submit(record, "outcome", {"outcome": "measured", "value": "-2.5"})
    assert "corrected m" in coordinator.submit(record, "wrong_stratum", WHY | {"strata.sex": "m"})
    assert "Withdrawal from data use" in coordinator.submit(record, "withdrawal", WHY | {"from": "data_use"})
    by_hand = {
        "id": "e",
        "site": "north",
        "strata.sex": "f",
        "arm": "birch",
        "allocated_at": "2030-01-01T10:00",
    }
    coordinator.submit("/trials/t/emergency-allocation", "enter", WHY | by_hand | {"zone": "Europe/Paris"})
    move = WHY | {"approval_reference": "A1", "boundary": "1", "to": "2030-03-01T09:00", "zone": "Asia/Tokyo"}
    assert "moved to 1 Mar 2030, 00:00 UTC" in manager.submit("/trials/t/manage", "move_look", move)
    assert "birch Suspended" in committee.submit("/trials/t/manage", "suspend", WHY | {"arm": "birch"})
    assert "Outcomes still pending" in manager.submit("/trials/t/manage", "close", WHY | {"sure": "yes"}, 409)
    assert "Enrolment has ended" in committee.submit("/trials/t/manage", "stop", WHY | {"sure": "yes"})
    assert "p12 p11" in " ".join(
        word
        for word in words(coordinator.get("/trials/t/participants?find=P1").text).split()
        if word[0] == "p"
    )
    assert "Nobody" in coordinator.get("/trials/t/participants?find=%25").text
    assert "after=12" in coordinator.get("/trials/t/participants").text
    clinic.assert_history_holds()


def test_names_that_hold_markup_appear_as_text_on_every_page(clinic):
    arms = [{"id": f"{MARKUP}{n}", "name": f"{MARKUP} {n}"} for n in range(3)]
    design = {
        "title": MARKUP,
        "arms": arms,
        "sites": [MARKUP],
        "strata": {MARKUP: [MARKUP]},
        "eligibility": [MARKUP],
        "outcome": BINARY | {"name": MARKUP},
    }
    user = clinic.user(
        MARKUP.replace("(1)", ""), *(Grant(role, sites=[MARKUP] * (role in SITE_ROLES)) for role in ROLES)
    )
    clinic.start(**design | {"blinding": "blinded", "supply": "kits"}, approval="committee")
    user.post("/trials/t/kits/generate", {"per_arm": 40, "lot": MARKUP, "site": MARKUP})
    user.post("/trials", protocol(id="draft", **design))
    fields = {"site": MARKUP, "strata": {MARKUP: MARKUP}, "eligibility": {MARKUP: True}}
    user.post("/trials/t/participants", {"id": MARKUP, **fields})
    clinic.record([MARKUP, *clinic.enrol(29, **fields)])
    clinic.tick()
    user.post("/trials/t/amendments", {"reason": MARKUP, "approval_reference": MARKUP, "add_site": "b"})
    user.post("/trials/t/reviews", {"reason": MARKUP})
    someone = Visitor(clinic, user.get("/me")["name"])
    query = {"id": MARKUP, "name": user.get("/me")["name"], "trial": "t", "find": MARKUP, "done": MARKUP}
    paths = [path.replace("T", "/trials/t").format(number=1) for path in PAGE_RULES if "." not in path]
    paths.remove("/trials/t/analysis/pack")  # a file, like those with a dot
    user.put("/destinations/desk", {"webhook": {"url": "http://127.0.0.1:9/"}})
    for path in [*paths, "/trials/draft/protocol"]:
        response = someone.get(path, query_string={"name": "desk"} if path == "/destination" else query)
        assert (path, response.status_code) == (path, 200)
        assert "<img src=x" not in response.text and (
            "&lt;img src=x" in response.text or "open-report" in path
        ), path


def test_a_refused_file_lists_its_bad_rows_and_need_not_be_chosen_again(clinic):
    clinic.start()
    coordinator, page = visitor(clinic, "coordinator"), "/trials/t/upload"
    cohort = {"kind": "participants", "file": (io.BytesIO(b"id\na\nb\n"), "new.csv")}
    preview = coordinator.post(page, "preview", cohort)
    assert "To randomise 2" in words(preview.text) and clinic.arms() == {}
    assert "Randomised 2" in coordinator.submit(page, "record", boxes(preview))
    refused = coordinator.post(
        page, "preview", {"kind": "outcomes", "file": (io.BytesIO(b"id,responded\na,1\nb,2\n"), "x")}
    )
    assert refused.status_code == 422 and "Row 3" in refused.text
    again = {"kind": "outcomes", "content": re.search('name="content" value="([^"]+)"', refused.text)[1]}
    preview = coordinator.post(page, "preview", again | {"codes": "1=1, 2=0"})
    assert "Recorded 2" in coordinator.submit(page, "record", boxes(preview))


def test_an_admin_sets_integrations_and_a_manager_approves_redcap(clinic):
    clinic.start()
    admin, page = visitor(clinic, "admin"), "/redcap?trial=t"
    assert "signing secret" in admin.submit(
        "/integrations", "webhook", {"name": "desk", "webhook.url": "https://hooks.example/a"}
    )
    mail = {
        "name": "mail",
        "email.to": "a@example.org, b@example.org",
        "email.sender": "c@example.org",
        "email.host": "smtp.example",
        "email.port": "587",
    }
    assert "a@example.org, b@example.org" in admin.submit("/integrations", "email", mail)
    assert "desk" not in admin.submit("/integrations", "remove", {"name": "desk", "confirmed": "yes"})
    settings = {
        "url": "https://redcap.example/api/",
        "token": "A" * 32,
        "field": "responded",
        "every_minutes": "30",
    }
    shown = admin.submit(
        page,
        "connect",
        settings | {"write_back.field": "arm", "write_back.arm_codes": "alder=1, birch=2, cedar=3"},
    )
    assert "Awaiting approval" in shown and "A" * 32 not in shown
    manager = visitor(clinic, "manager")
    version = str(clinic.manager.get("/trials/t/redcap")["version"])
    assert "Connection Approved" in manager.submit(page, "approve", {"version": version})
    assert "A pull will start" in manager.submit("/trials/t/worklist", "pull")


def test_changing_a_connection_to_redcap_starts_from_its_settings(clinic):
    clinic.start()
    settings = {
        "url": "https://redcap.example.org/api/",
        "field": "responded",
        "codes": "1=no,2=yes,9=missing",
    }
    settings |= {"write_back": {"field": "allocation"}}
    before = clinic.admin.put("/trials/t/redcap", settings | {"token": "A" * 32})
    admin, page = visitor(clinic, "admin"), "/redcap?trial=t"
    boxes = re.findall(r'value="([^"]*)"[^>]* id="connect-[^"]*" name="([^"]*)"', admin.get(page).text)
    shown = admin.submit(page, "connect", {name: value for value, name in boxes})
    assert "is sent ids and arms" in shown and clinic.admin.get("/trials/t/redcap") == before


def test_an_admin_is_told_of_a_grant_that_opens_nothing_and_cannot_shut_themselves_out(clinic):
    clinic.start(sites=["leeds"])
    admin = visitor(clinic, "admin")
    assert "Did you mean 'leeds'" in admin.submit(
        "/users", "add", {"name": "x", "role": "unblinder", "sites": "leds"}
    )
    assert "names no site" in admin.submit("/user?name=x", "grant", {"role": "coordinator"})
    admin.submit("/user?name=admin", "disable", {"sure": "yes"}, expect=409)
