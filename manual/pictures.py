"""Takes the manual's pictures of the console: python -m manual.pictures

It follows the manual's steps in Chromium, on a practice trial in a scratch folder. So it fails if a label
that the manual quotes has changed.
"""

import io
import shutil
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import Grant, system_actor
from armwise.storage.home import Home
from manual import DOCS
from tests.support.browser import PASSWORD, launch
from tests.support.clinic import Clinic
from tests.support.processes import serving

TRIAL = "/trials/sprain"
PROTOCOL = {
    "id": "sprain",
    "title": "Gels for a sprained ankle",
    "arms": [{"id": "a", "name": "Gel A"}, {"id": "b", "name": "Gel B"}, {"id": "c", "name": "Gel C"}],
    "outcome": {"name": "recovered", "type": "binary", "better": "higher", "follow_up_days": 14},
    "sample_size": 240,
    "schedule": {"type": "counts", "at": [120, 180]},
    "sites": ["north", "south"],
    "strata": {"age_group": ["under 65", "65 or over"]},
    "eligibility": ["consent"],
    "blinding": "blinded",
    "supply": "kits",
    "approval": "committee",
}
PARTICIPANT = "N-014"
MARGIN = 12


def save(page: Page, name: str, *parts: Locator) -> None:
    """The smallest box around `parts`, or else around the page's heading and all that follows it."""
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.mouse.move(0, 0)
    shown = parts or page.locator("main h1, main h1 ~ *:visible").all()
    boxes = [part.bounding_box() for part in shown]
    left, top = (max(0, min(box[axis] for box in boxes) - MARGIN) for axis in "xy")
    right = max(box["x"] + box["width"] for box in boxes) + MARGIN
    bottom = max(box["y"] + box["height"] for box in boxes) + MARGIN
    clip = {"x": left, "y": top, "width": right - left, "height": bottom - top}
    picture = Image.open(io.BytesIO(page.screenshot(clip=clip, full_page=True))).convert("RGB")
    palette = picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    palette.save(DOCS / "images" / f"{name}.png", optimize=True)


def press(page: Page, button: str) -> None:
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).click()


def follow(scope: Page | Locator, link: str) -> None:
    scope.get_by_role("link", name=link, exact=True).first.click()


def box(page: Page, label: str) -> Locator:
    return page.get_by_label(label).and_(page.locator("main :is(input, select, textarea):visible")).first


def unfold(page: Page, title: str) -> Locator:
    page.locator("summary", has_text=title).click()
    return page.locator("details", has=page.locator("summary", has_text=title))


def card(page: Page, heading: str) -> Locator:
    return page.locator("section", has=page.get_by_role("heading", name=heading))


def signed_in(clinic: Clinic, browser: Browser, url: str, name: str) -> Page:
    context = browser.new_context(
        base_url=url, viewport={"width": 800, "height": 600}, locale="en-GB", timezone_id="Europe/London"
    )
    page = context.new_page()
    page.set_default_timeout(15_000)
    page.goto(f"/set-up/{sign_in.issue_link(clinic.service, system_actor('manual', 'admin'), name)}")
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    if name == "nurse":
        save(page, "choose-password")
    press(page, "Set the password")
    follow(page, PROTOCOL["title"])
    return page


def sign_in_again(page: Page) -> None:
    press(page, "Sign out")
    box(page, "Name").fill("nurse")
    box(page, "Password").fill(PASSWORD)
    save(page, "sign-in")
    press(page, "Sign in")
    follow(page, PROTOCOL["title"])
    save(page, "tabs", page.get_by_role("banner"), card(page, "Enrolment"))


def supply(pharmacist: Page, nurse: Page) -> None:
    follow(pharmacist, "Kits")
    form = unfold(pharmacist, "Generate kits")
    box(pharmacist, "How many of each arm").fill("40")
    box(pharmacist, "Lot").fill("L1")
    box(pharmacist, "Last day of use").fill(f"{datetime.now(UTC) + timedelta(days=730):%Y-%m-%d}")
    save(pharmacist, "pharmacy-generate", form)
    press(pharmacist, "Generate them")
    form = unfold(pharmacist, "Send kits to a site")
    box(pharmacist, "Site").select_option("north")
    box(pharmacist, "How many of each arm").fill("6")
    save(pharmacist, "pharmacy-send", form)
    press(pharmacist, "Record the shipment")
    follow(nurse, "Kits")
    save(nurse, "kits-receive", card(nurse, "Shipment 1"))
    press(nurse, "Confirm receipt of shipment 1")
    follow(pharmacist, "Kits")
    save(pharmacist, "pharmacy-stock", card(pharmacist, "Stock"))


def enrol(page: Page) -> None:
    follow(page, "Enrol")
    box(page, "Participant id").fill(PARTICIPANT)
    box(page, "Age group").select_option("under 65")
    box(page, "Consent").check()
    save(page, "enrol-form")
    press(page, "Check the details")
    save(page, "enrol-confirm")
    press(page, "Randomise")
    save(page, "enrol-receipt")


def open_record(page: Page) -> None:
    follow(page, "Participants")
    box(page, "Id or code").fill(PARTICIPANT)
    press(page, "Search")
    follow(page, PARTICIPANT)


def follow_up(page: Page) -> None:
    follow(page, "Worklist")
    save(page, "worklist", card(page, "Overdue outcomes"))
    open_record(page)
    choices = page.get_by_role("combobox", name="Outcome")
    choices.select_option("1")
    save(page, "outcome", page.locator("h1"), card(page, "Assignment"), card(page, "recovered"))
    press(page, "Record the outcome")
    unfold(page, "Correct the outcome")
    choices.select_option("0")
    box(page, "Reason").fill("Copied from the wrong form.")
    save(page, "outcome-correction", card(page, "recovered"))
    press(page, "Record the correction")
    unfold(page, "The participant has withdrawn")
    box(page, "From what").select_option(label="Treatment only")
    box(page, "Reason").fill("Prefers to stop, but will come to the visits.")
    save(page, "withdrawal", card(page, "Mistakes and withdrawal"))
    follow(card(page, "Assignment"), "Kits")
    unfold(page, "Give a kit for another visit")
    box(page, "Visit").fill("week 4")
    press(page, "Allocate a kit")
    save(page, "kits-visit")


def unblind(page: Page) -> None:
    follow(page, "Emergency unblinding")
    box(page, "Participant id or code").fill(PARTICIPANT)
    box(page, "Reason").fill("Severe allergic reaction.")
    save(page, "unblind-form")
    press(page, "Find the participant")
    save(page, "unblind-confirm")
    press(page, "Show this participant's arm")
    save(page, "unblind-result")


def reach_a_look(clinic: Clinic) -> None:
    """One arm is so much worse that the first look drops it."""
    for site in PROTOCOL["sites"]:
        clinic.pharmacist.post(f"{TRIAL}/kits/generate", {"per_arm": 100, "site": site})
    clinic.manager.post(f"{TRIAL}/simulated-participants", {"participants": 120, "truth": [0.7, 0.7, 0.25]})
    clinic.manager.post(f"{TRIAL}/clock", {"days": 15})


def decide(page: Page, today: str) -> None:
    page.goto(f"{TRIAL}/looks/1")
    save(page, "committee-look", page.locator("h1"), card(page, "How far each arm trails"))
    unfold(page, "Approve this look")
    box(page, "Date of the meeting").fill(today)
    box(page, "Reason").fill("The committee agrees with the rule.")
    save(page, "committee-approve", card(page, "The committee's decision"))
    press(page, "Check the approval")
    box(page, "I understand that this drops").check()
    save(page, "committee-confirm")
    press(page, "Approve and publish the plan")
    box(page, "Your password").fill(PASSWORD)
    press(page, "Confirm")


def take_pictures(clinic: Clinic, browser: Browser, url: str) -> None:
    clinic.manager.post("/trials?practice=true", PROTOCOL)
    clinic.manager.post(f"{TRIAL}/activate")
    clinic.user("nurse", Grant("coordinator", sites=("north",)))
    for role in ("pharmacist", "unblinder", "committee"):
        getattr(clinic, role)
    nurse, pharmacist, unblinder, committee = (
        signed_in(clinic, browser, url, name) for name in ("nurse", "pharmacist", "unblinder", "committee")
    )
    sign_in_again(nurse)
    supply(pharmacist, nurse)
    enrol(nurse)
    clinic.now = datetime.now(UTC)
    clinic.manager.post(f"{TRIAL}/clock", {"days": 15})
    follow_up(nurse)
    unblind(unblinder)
    clinic.now = datetime.now(UTC)
    reach_a_look(clinic)
    decide(committee, clinic.manager.get(TRIAL)["now"][:10])


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("The pictures need Chromium, which is not installed.")
    with tempfile.TemporaryDirectory() as folder:
        clinic = Clinic(Home(Path(folder) / "home"))
        clinic.now = datetime.now(UTC)
        with (
            closing(clinic.service),
            serving(clinic.home, "--no-scheduler") as server,
            sync_playwright() as run,
        ):
            take_pictures(clinic, launch(run, chromium), server.url)


if __name__ == "__main__":
    main()
