"""Amending a platform and enrolling in it, in Chromium at a phone's width."""

from playwright.sync_api import expect

from tests.app.test_sites_in_a_browser import clinic, new_user, pytestmark, shows  # noqa: F401
from tests.support.browser import press


def test_an_arm_is_added_by_keyboard_while_a_nurse_is_about_to_randomise(clinic, new_user):  # noqa: F811
    manager, nurse = new_user("mona", "manager"), new_user("nils", "coordinator", "north")
    nurse.goto("/trials/t/enrol")
    nurse.get_by_label("Participant id").fill("N-1")
    nurse.get_by_label("birch").check()
    press(nurse, "Check the details")
    shows(nurse, "Must not be givenbirch")

    manager.goto("/trials/t/manage")
    manager.get_by_text("Add an arm", exact=True).press("Enter")
    for typed in ("damson", "Damson", "2", "20", "A1", "A new drug."):
        manager.keyboard.press("Tab")
        manager.keyboard.type(typed)
    for key in ("Tab", "Tab", "Enter"):
        manager.keyboard.press(key)
    shows(manager, "It closes once it has 20 participants")
    press(manager, "Change the details")
    expect(manager.get_by_label("Its ratio")).to_have_value("2")
    press(manager, "See what adding it would do")
    manager.get_by_role("button", name="Make the amendment").press("Enter")
    shows(manager, "The arm Damson was added, with a ratio of 2 and a size of 20")

    press(nurse, "Randomise")
    expect(nurse.get_by_role("alert")).to_be_focused()
    shows(nurse, "the trial has added Damson since this form was opened")
    expect(nurse.get_by_label("birch")).to_be_checked()
    nurse.get_by_label("Damson New").press("Space")
    press(nurse, "Check the details")
    press(nurse, "Randomise")
    shows(nurse, "Give this code to the pharmacy")
    shows(nurse, "Must not be givenbirch; Damson")
    assert clinic.arms()["N-1"] in ("alder", "cedar")

    manager.get_by_text("Close an arm", exact=True).click()
    form = manager.locator("details[open]")
    form.get_by_label("Arm to close").select_option("cedar")
    form.get_by_label("Approval reference").fill("A2")
    form.get_by_label("Reason", exact=True).fill("No supply.")
    press(manager, "See what closing it would do")
    manager.get_by_label("I understand that this arm can never open again").check()
    press(manager, "Make the amendment")
    shows(manager, "Closed with 1 enrolled")
    committee = new_user("chair", "committee")
    committee.goto("/trials/t/plans")
    shows(committee, "Open for 1 to 1")
