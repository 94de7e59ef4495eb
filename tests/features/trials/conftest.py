import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from tests.support.browser import launch, set_password
from tests.support.processes import serving


@pytest.fixture
def new_trial_page(clinic, lacking):
    """The empty protocol form, in a manager's browser."""
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    clinic.now = datetime.now(UTC)
    assert clinic.manager  # asking for a role makes its user
    secret = sign_in.issue_link(clinic.service, system_actor("tests", "admin"), "manager")
    with serving(clinic.home, "--no-scheduler") as server, sync_playwright() as playwright:
        page = launch(playwright, chromium).new_context(base_url=server.url).new_page()
        set_password(page, secret)
        page.goto("/new-trial")
        yield page
