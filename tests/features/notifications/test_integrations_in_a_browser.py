"""Two admins at the Integrations pages in Chromium, against a real server and a real receiver."""

import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from armwise.features.accounts.sign_in import issue_demo_link
from armwise.runtime.access import Grant, system_actor
from tests.support.browser import launch, press
from tests.support.receivers import MailServer, TokenServer, WebServer
from tests.support.redcap import connect, later

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture
def admins(clinic, lacking):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    clinic.start(id="sprain")
    clinic.start(id="gout")
    server = make_server("127.0.0.1", 0, clinic.app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = launch(playwright, chromium)

        def signed_in(name):
            clinic.user(name, Grant("admin"))
            page = browser.new_context(base_url=f"http://127.0.0.1:{server.port}").new_page()
            page.goto(f"/set-up/{issue_demo_link(clinic.service, system_actor('tests', 'admin'), name)}")
            return page

        yield signed_in("ada"), signed_in("bo")
    server.shutdown()
    server.server_close()


def unfold(page, title):
    page.locator("summary", has_text=title).click()
    return page.locator("details[open]")


def test_a_webhook_is_added_tested_changed_and_removed_with_nothing_lost_unasked(clinic, admins):
    ada, bo = admins
    with WebServer() as web:
        ada.goto("/integrations")
        form = unfold(ada, "Add a webhook")
        form.get_by_label("Name").fill("desk")
        form.get_by_label("Address").fill(f"{web.url}/in?key=k3y")
        form.get_by_label("Trials").fill("spain")
        form.get_by_label("a new plan").check()
        press(ada, "Save the webhook")
        expect(ada.get_by_role("alert")).to_contain_text("Did you mean 'sprain'?")
        form.get_by_label("Trials").fill("sprain")
        press(ada, "Save the webhook")
        expect(ada.locator("dl")).to_contain_text("None yet")
        (before,) = clinic.admin.items("/destinations")
        assert before["trials"] == ["sprain"] and "plan.published" not in before["events"]

        for page in admins:
            page.goto("/destination?name=desk")
            unfold(page, "Change it")
        press(bo, "Save the change")
        expect(bo.get_by_role("status")).to_contain_text("saved")
        assert clinic.admin.items("/destinations") == [before]
        unfold(bo, "Change it").get_by_label("Trials").fill("sprain, gout")
        press(bo, "Save the change")
        expect(bo.locator("dl")).to_contain_text("sprain, gout")
        press(ada, "Save the change")
        expect(ada.get_by_role("alert")).to_contain_text("changed after you opened it")
        expect(ada.get_by_label("Trials")).to_have_value("sprain, gout")

        press(ada, "Send a test")
        expect(ada.locator(".history")).to_contain_text("Waiting to be sent")
        clinic.tick()
        ada.reload()
        expect(ada.locator(".history")).to_contain_text("Delivered 1 Jan 2030")
        assert [path for path, _, _ in web.requests] == ["/in?key=k3y"]

    press(bo, "Send a test")
    press(bo, "Remove")
    expect(bo.locator("main")).to_contain_text("1 waiting message will never be delivered")
    assert len(clinic.admin.items("/destinations")) == 1
    press(bo, "Remove desk")
    expect(bo.locator("main")).to_contain_text("Nothing is sent anywhere yet")


def test_each_admin_is_asked_about_and_removes_their_own_choice(clinic, admins):
    settings = {"url": "http://127.0.0.1:9/api/", "token": "A" * 32}
    for page, trial in zip(admins, ("sprain", "gout"), strict=True):
        clinic.admin.put(f"/trials/{trial}/redcap", settings | {"field": f"{trial}_healed"})
        page.goto(f"/redcap?trial={trial}")
        press(page, "Remove it")
        expect(page.locator("dl")).to_contain_text(f"{trial}_healed")
    admins[0].get_by_role("link", name="Keep it").click()
    press(admins[1], "Remove the connection")
    expect(admins[1].locator("main")).to_contain_text("There is no connection")
    clinic.admin.get("/trials/sprain/redcap")
    clinic.admin.get("/trials/gout/redcap", expect=404)


def test_a_redcap_failure_is_shown_once_and_without_backticks(clinic, admins, redcap):
    redcap.repeating = {("", "result")}
    clinic.start()
    connect(clinic, redcap)
    later(clinic)
    for page in admins:
        page.goto("/redcap?trial=t")
    press(admins[0], "Try it")
    expect(admins[0].locator("main")).to_contain_text("The latest pull failed for the same reason.")
    for page in admins:
        assert page.locator("main").inner_text().count("repeats. Give instance: its number") == 1


def test_an_email_destination_that_is_saved_again_stays_as_it_was(clinic, admins):
    with MailServer() as mail:
        limits = {"trials": ["gout"], "events": ["participant.unblinded"]}
        before = clinic.admin.put("/destinations/mail", mail.settings() | limits)
    page = admins[0]
    page.goto("/integrations")
    page.get_by_role("link", name="mail", exact=True).click()
    unfold(page, "Change it")
    press(page, "Save the change")
    expect(page.get_by_role("status")).to_contain_text("saved")
    assert clinic.admin.items("/destinations") == [before]


def test_one_admin_sets_up_oauth_and_another_replaces_its_secret(clinic, admins, authority):
    ada, bo = admins
    with MailServer(starttls=authority.server()) as mail, TokenServer(authority.server(), mail) as tokens:
        ada.goto("/integrations")
        form = unfold(ada, "Add an email destination")
        expect(form.get_by_label("OAuth client id")).to_be_hidden()
        unfold(ada, "Sign in with OAuth")
        expect(form.get_by_label("Name to give in EHLO")).to_be_hidden()
        for label, text in {
            "Name": "mail",
            "To": "desk@example.org",
            "From": "trial@example.org",
            "Mail server": "127.0.0.1",
            "Port": str(mail.port),
            "OAuth token address": tokens.oauth()["token_url"],
            "OAuth client id": "app-1",
            "OAuth client secret": "0utdated",
        }.items():
            form.get_by_label(label, exact=True).fill(text)
        press(ada, "Save the destination")
        press(ada, "Send a test")
        expect(ada.locator(".history")).to_contain_text("Waiting to be sent")
        clinic.tick()

        bo.goto("/destination?name=mail")
        expect(bo.locator(".history")).to_contain_text("the secret is wrong")
        assert "0utdated" not in bo.content()
        unfold(bo, "Change it")
        press(bo, "Save the change")
        expect(bo.get_by_label("OAuth client secret")).to_have_attribute("aria-invalid", "true")
        bo.get_by_label("OAuth client secret").fill(tokens.SECRET)
        press(bo, "Save the change")
        expect(bo.get_by_role("status")).to_contain_text("saved")
        clinic.tick()
    ada.reload()
    expect(ada.locator(".history")).to_contain_text("Delivered")
    assert [user for user, _, _ in mail.logins] == ["trial@example.org"]
