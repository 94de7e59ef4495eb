"""The protocol form in Chromium, 360 pixels wide."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from armwise.protocol import load_protocol
from armwise.protocol.authoring import templates
from tests.support.browser import confirm, press
from tests.support.form_designs import DESIGNS, assumed_for
from tests.support.protocol_form import example, save, seen_in, type_in, typed, visible
from tests.support.protocols import protocol
from tests.support.visitor import boxes, visitor

pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.usefixtures("kept_processes")]
expect.set_options(timeout=30_000)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("name", ["stampede", "ist-factorial", "warfarin"])
def test_an_example_is_typed_simulated_and_saved_unchanged(clinic, new_trial_page, name):
    page, document = new_trial_page(), example(name)
    type_in(page, typed(document | assumed_for(document)))
    press(page, "Simulate")
    expect(page.get_by_role("heading", name="Results")).to_be_in_viewport()
    assert fits(page)
    for _ in range(2):  # the second time, as the saved draft fills the form in
        save(page)
        saved = clinic.manager.get(f"/trials/{document['id']}")
        assert saved["protocol_sha256"] == templates.protocol(name).digest()


def test_the_script_shows_the_boxes_and_defaults_that_the_server_would(clinic, new_trial_page):
    page, manager = new_trial_page(), visitor(clinic, "manager")
    for name, document in DESIGNS.items():
        clinic.manager.post("/trials", document | {"id": (trial := name.replace(" ", "-"))})
        page.goto(path := f"/trials/{trial}/protocol")
        served = manager.get(path)
        assert seen_in(page) == visible(served)
        page.get_by_label("Policy", exact=True).select_option("ucb")
        changed = manager.post(path, "update", boxes(served) | {"policy.type": "ucb"})
        assert seen_in(page) == visible(changed) != visible(served)
        expect(page.locator("[name='policy.rule'] option").first).to_have_text("Default (Textbook)")


def test_a_box_that_stops_applying_stays_until_it_is_emptied(new_trial_page):
    page = new_trial_page()
    type_in(page, {"outcome.type": "continuous", "outcome.better": "lower", "outcome.range": "0 to 52"})
    box, note = page.get_by_label("Range of a measurement"), page.get_by_text("This does not apply")
    page.get_by_label("Type of outcome").select_option("time_to_event")
    expect(page.get_by_label("Scale of comparison")).to_be_hidden()
    expect(page.get_by_label("Which is better").locator("option:enabled")).to_have_text(
        ["Choose…", "Lower", "Later", "Sooner"]
    )
    assert "-inapplicable" in box.get_attribute("aria-describedby")
    note.get_by_role("button", name="Empty it").click()
    expect(box).to_have_value("")
    page.get_by_label("Days of follow-up").fill("9")
    expect(box).to_be_hidden()


@pytest.mark.parametrize("scripts", [True, False])
def test_rows_are_added_and_removed_by_keyboard(clinic, new_trial_page, scripts):
    clinic.manager.post("/trials", protocol())
    page = new_trial_page(java_script_enabled=scripts)
    page.goto("/trials/t/protocol")
    page.get_by_role("button", name="Remove arm 2").press("Enter")
    expect(page.get_by_label("Arm 2: Id")).to_have_value("cedar")
    expect(page.get_by_role("button", name="Add an arm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Arm 3: Id")).to_be_focused()
    page.keyboard.type("elder")
    page.keyboard.press("Tab")
    page.keyboard.type("Elder")
    save(page)
    assert [arm["name"] for arm in clinic.manager.get("/trials/t")["arms"]] == ["alder", "cedar", "Elder"]


@pytest.mark.parametrize("scripts", [True, False])
def test_enter_simulates_without_saving_and_what_activate_then_says_is_seen(clinic, new_trial_page, scripts):
    before = clinic.manager.post("/trials", protocol())["protocol"]
    page = new_trial_page(java_script_enabled=scripts)
    page.goto("/trials/t/protocol")
    type_in(page, {"sample_size": "200", "truth": "0.3, 0.3, 0.5", "runs": "20"})
    page.get_by_label("Runs").press("Enter")
    expect(page.get_by_role("heading", name="Results")).to_be_in_viewport()
    assert clinic.manager.get("/trials/t")["protocol"] == before
    page.get_by_label("The protocol is final").check()
    press(page, "Activate the trial")
    expect(page.get_by_role("alert")).to_contain_text("Save it first")
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_enter_saves_from_a_protocols_box_and_never_activates(clinic, new_trial_page):
    document = DESIGNS["sites"]
    page = new_trial_page()
    type_in(page, typed(document))
    page.get_by_label("Arm 2: Id").press("Enter")
    expect(page.get_by_role("status")).to_contain_text("saved")
    page.get_by_label("The protocol is final").check()
    page.keyboard.press("Enter")
    press(page, "Activate the trial")
    confirm(page)
    assert clinic.manager.get("/trials/t")["protocol_sha256"] == load_protocol(document).digest()
    page.get_by_role("link", name="Protocol", exact=True).click()
    # The script follows a frozen protocol too, whose choices have no boxes.
    type_in(page, {"accrual": "2", "start": "2030-01-01", "ramp_days": "9"})
    expect(page.get_by_label("Standard deviation")).to_be_hidden()
    assert fits(page)


def test_going_back_never_puts_old_choices_beside_a_colleagues_text(clinic, new_trial_page):
    document = protocol()
    clinic.manager.post("/trials", document)
    page = new_trial_page()
    page.goto("/trials/t/protocol")
    for better in ("lower", "higher"):
        page.get_by_label("Which is better").select_option(better)
    page.get_by_label("The protocol is final").check()
    page.goto("/")
    died = document["outcome"] | {"name": "died", "better": "lower"}
    clinic.statistician.put("/trials/t", protocol(outcome=died))
    page.go_back()
    expect(page.get_by_label("Outcome's name")).to_have_value("died")
    assert page.get_by_label("Which is better").input_value() == "lower"
    assert not page.get_by_label("The protocol is final").is_checked()

    clinic.manager.post("/trials/t/activate", None)
    page.goto("/trials/t/manage")
    assert set(page.locator("main form").evaluate_all("all => all.map(form => form.autocomplete)")) == {"off"}


def test_unsaved_work_is_guarded_and_stale_results_are_marked(clinic, new_trial_page):
    clinic.manager.post("/trials", protocol())
    page, asked = new_trial_page(), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))

    def try_to_leave():
        with page.expect_event("dialog"):
            page.get_by_role("link", name="Overview").click(no_wait_after=True)

    page.clock.install()
    page.goto("/trials/t/protocol")
    clinic.now += timedelta(minutes=20)
    page.clock.fast_forward("20:00")
    with page.expect_response(lambda response: response.request.method == "HEAD"):
        type_in(page, {"sample_size": "200"})
    clinic.now += timedelta(minutes=20)
    with page.expect_download():
        press(page, "Download as Markdown")
    try_to_leave()

    type_in(page, {"truth": "0.3, 0.3, 0.5", "runs": "20", "control": "alder"})
    page.set_viewport_size({"width": 320, "height": 700})
    press(page, "Simulate")
    comparison = page.get_by_role("region", name="This design against")
    assert comparison.evaluate("table => table.scrollWidth <= table.clientWidth")
    try_to_leave()
    stale = page.get_by_text("The form has changed since")
    expect(stale).to_be_hidden()
    type_in(page, {"sample_size": "300"})
    expect(stale).to_be_visible()
    save(page)
    with page.expect_navigation():
        page.get_by_role("link", name="Overview").click()
    assert asked == ["beforeunload"] * 2
