"""A blinded trial with kits, from draft to final report in practice, in Chromium and without the API."""

from playwright.sync_api import expect

from tests.app.test_sites_in_a_browser import clinic, new_user, pytestmark, shows  # noqa: F401
from tests.support.browser import confirm, press

DRAFT = {
    "id": "drill",
    "arms[0].id": "placebo",
    "arms[1].id": "drug",
    "outcome.name": "recovered",
    "outcome.follow_up_days": "90",
    "sample_size": "120",
    "sites": "north",
}
CHOSEN = {"outcome.type": "binary", "outcome.better": "higher", "blinding": "blinded", "supply": "kits"}


def unfold(page, title):
    page.get_by_text(title, exact=True).click()
    return page.locator("details[open]")


def test_a_trial_of_90_days_is_rehearsed_from_draft_to_report(new_user):  # noqa: F811
    manager, nurse = new_user("mona", "manager"), new_user("nils", "coordinator", "north")
    pharmacist = new_user("pia", "pharmacist", "all")
    manager.goto("/new-trial")
    for name, text in (DRAFT | {"control": "placebo"}).items():
        manager.locator(f"[name='{name}']").fill(text)
    for name, choice in CHOSEN.items():
        manager.locator(f"[name='{name}']").select_option(choice)
    manager.get_by_label("This is a practice trial").check()
    press(manager, "Save the draft")
    manager.get_by_label("The protocol is final").check()
    press(manager, "Activate the trial")
    confirm(manager)
    shows(manager, "Practice trial.")

    pharmacist.goto("/trials/drill/kits")
    unfold(pharmacist, "Generate kits").get_by_label("How many of each arm").fill("130")
    press(pharmacist, "Generate them")
    form = unfold(pharmacist, "Send kits to a site")
    form.get_by_label("Site").select_option("north")
    form.get_by_label("How many of each arm").fill("130")
    press(pharmacist, "Record the shipment")
    nurse.goto("/trials/drill/kits")
    press(nurse, "Confirm receipt of shipment 1")
    shows(nurse, "north260")

    nurse.goto("/trials/drill/enrol")
    nurse.get_by_label("Participant id").fill("N-1")
    press(nurse, "Check the details")
    press(nurse, "Randomise")
    shows(nurse, "PRACTICE ONLY")
    expect(nurse.locator(".big.code")).to_contain_text("TEST-")

    manager.goto("/trials/drill/practice")
    manager.get_by_label("Days to move on").fill("90")
    press(manager, "Move the clock")
    nurse.goto("/trials/drill/participant?id=N-1")
    nurse.locator("select[name=outcome]").first.select_option("1")
    press(nurse, "Record the outcome")
    manager.get_by_label("How many", exact=True).fill("119")
    manager.get_by_label("Over how many days").fill("60")
    manager.locator("[name=truth]").fill("0.2, 0.8")
    press(manager, "Add them")
    manager.get_by_label("Days to move on").fill("91")
    press(manager, "Move the clock")

    manager.goto("/trials/drill/manage")
    form = unfold(manager, "Close the trial")
    form.get_by_label("Reason", exact=True).fill("The drill is over.")
    form.get_by_label("I understand").check()
    press(manager, "Close and unblind")
    confirm(manager)
    manager.goto("/trials/drill/analysis/report")
    expect(manager.locator("body")).to_contain_text("practice", ignore_case=True)
    expect(manager.locator("body")).to_contain_text("better than")
