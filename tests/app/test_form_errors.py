"""An error names its box by the label that the user sees."""

import io
import re

import pytest
from bs4 import BeautifulSoup

from armwise.features.trials.protocol_form import values_of
from armwise.protocol import load_protocol
from armwise.runtime.access import ROLES, SITE_ROLES, Grant
from tests.support.protocols import BINARY, protocol
from tests.support.routes.pages import PAGE_RULES
from tests.support.visitor import Visitor, problems, visitor

pytestmark = pytest.mark.slow

CALENDAR = {"type": "calendar", "at": ["2030-02-01"], "timezone": "Europe/London"}
MOVE = {"reason": "A holiday.", "approval_reference": "A1", "boundary": "1", "zone": "Europe/London"}
MANAGE = "/trials/t/manage"


@pytest.mark.parametrize(
    ("to", "fate"), [("2030-03-31T01:30", "never comes"), ("2030-10-27T01:30", "comes twice")]
)
def test_a_look_is_not_moved_to_a_time_that_the_clocks_skip_or_repeat(clinic, to, fate):
    before = clinic.start(schedule=CALENDAR)["boundaries"]
    manager = visitor(clinic, "manager")
    (problem,) = problems(manager.post(MANAGE, "move_look", MOVE | {"to": to}))
    assert problem.startswith("New date: The clocks change") and fate in problem and "“Time zone”" in problem
    assert clinic.manager.get("/trials/t")["boundaries"] == before
    manager.submit(MANAGE, "move_look", MOVE | {"to": to, "zone": "UTC"})
    assert clinic.manager.get("/trials/t")["boundaries"] == [f"{to}:00Z"]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"id": ""}, "Id: Fill this in."),
        ({"sample_size": "1.9"}, "Sample size: Must be a whole number."),
        ({"arms[1].id": "\x07"}, "Arm 2: Id: Remove the control"),
        ({"stratify_by_site": "yes"}, "Balance inside each site: List the trial's “Sites”"),
        ({"schedule.batches": "3"}, "Batches: A counts schedule takes its batches from “Boundaries”."),
        ({"approval_days": "-1"}, "Days to wait for approval: Must be"),
    ],
)
def test_the_protocol_form_names_the_box(clinic, changes, expected):
    form = values_of(load_protocol(protocol())) | {"schedule.type": "counts"} | changes
    assert problems(visitor(clinic, "manager").post("/new-trial", "save", form))[0].startswith(expected)


def test_a_nested_path_an_empty_box_and_a_named_option_come_under_their_labels(clinic):
    clinic.start(schedule=CALENDAR, sites=["north"])
    manager = visitor(clinic, "manager")
    (past,) = problems(manager.post(MANAGE, "move_look", MOVE | {"to": "2020-01-01T09:00"}))
    assert past.startswith("New date: Must be after")
    empty = manager.post(MANAGE, "add_site", MOVE | {"add_site": " ", "boundary": ""})
    assert problems(empty) == ["The new site's id: Fill this in."]
    file = {"kind": "outcomes", "file": (io.BytesIO(b"id,cured\na,1\n"), "x.csv")}
    (unread,) = problems(visitor(clinic, "coordinator").post("/trials/t/upload", "preview", file))
    assert unread.endswith("with “Column of outcomes”.")


def test_the_start_that_a_calendars_simulation_asks_for_has_a_box(clinic):
    clinic.start(schedule=CALENDAR)
    manager, asked = visitor(clinic, "manager"), {"truth": "0.3, 0.3, 0.5", "accrual": "2"}
    assert problems(manager.post("/trials/t/protocol", "simulate", asked))[0].startswith(
        "Start of enrolment: "
    )
    assert "Regret" in manager.submit("/trials/t/protocol", "simulate", asked | {"start": "2030-01-01"})


def forms_of(html):
    """Each way of sending a form that has boxes: its action, its hidden values and its boxes' names."""
    for form in BeautifulSoup(html, "html.parser").select("main form[method=post]"):
        for pattern in form("template"):
            pattern.extract()
        hidden = {
            each["name"]: each["value"] for each in form.select("[type=hidden]") if each["name"] != "csrf"
        }
        names = [
            each["name"]
            for each in form.select(".field [name]:not([type=file], [type=checkbox], select, button)")
        ]
        if chosen := form.select("select"):
            hidden |= {each["name"]: each.select("option")[-1]["value"] for each in chosen}
        for action in {each["value"] for each in form.select("[name=action]")} if names or chosen else ():
            yield action, hidden, names


@pytest.mark.parametrize("text", ["", "\x07", "-1"])
def test_every_error_on_every_form_links_to_a_box_by_its_label(clinic, text):
    clinic.user("everyone", *(Grant(role, sites=["all"] * (role in SITE_ROLES)) for role in ROLES))
    fields = {"site": "north", "strata": {"age_group": "old"}, "eligibility": {"gave_consent": True}}
    design = {"sites": ["north"], "strata": {"age_group": ["old"]}, "eligibility": ["gave_consent"]}
    clinic.start(**design, schedule=CALENDAR, approval="committee", outcome=BINARY | {"type": "continuous"})
    clinic.manager.post("/trials", protocol(id="draft"))
    clinic.record(clinic.enrol(30, **fields))
    clinic.wait(days=32)
    assert clinic.tick()
    someone, checked = Visitor(clinic, "everyone"), 0
    paths = [
        path.replace("T", "/trials/t").format(number=1) for path, rule in PAGE_RULES.items() if rule.body
    ]
    for path in [*paths, "/trials/draft/protocol"]:
        address = f"{path}?id=p1&name=manager&trial=t"
        for action, hidden, names in forms_of(someone.get(address).text):
            refused = someone.post(address, action, hidden | dict.fromkeys(names, text))
            page = BeautifulSoup(refused.text, "html.parser")
            assert refused.status_code < 500
            assert not re.search(r"`|[a-z]_[a-z]", " ".join(problems(refused))), (path, problems(refused))
            for line in page.select(".refusal li"):
                assert line.a, (path, action, line.text)
                box = page.find(id=line.a["href"].removeprefix("#"))
                field = box if box.name == "fieldset" else box.find_parent(class_="field")
                assert field.select_one("label, legend").text.strip() == line.a.text
                assert line.text.removeprefix(f"{line.a.text}: ") in field.select_one(".error").text
                checked += 1
    assert checked > 20
