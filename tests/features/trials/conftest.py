from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from werkzeug.serving import make_server

from armwise.features.accounts import sign_in
from armwise.runtime import background
from armwise.runtime.access import system_actor
from tests.support.browser import set_password


@pytest.fixture(scope="module")
def kept_processes():
    """As in a server, so that a module's simulations start one process between them."""
    with background.serving([]):
        yield


@pytest.fixture
def new_trial_page(browser, clinic):
    """Opens the empty protocol form in a manager's browser, on a phone. A script's error fails the test."""
    assert clinic.manager  # asking for a role makes its user
    server, errors = make_server("127.0.0.1", 0, clinic.app, threaded=True), []
    with ThreadPoolExecutor(1) as thread, ExitStack() as windows:
        thread.submit(server.serve_forever)
        windows.callback(server.shutdown)

        def opened(**options):
            site, size = f"http://127.0.0.1:{server.port}", {"width": 360, "height": 700}
            page = windows.enter_context(
                browser.new_context(base_url=site, viewport=size, **options)
            ).new_page()
            page.on("pageerror", errors.append)
            set_password(page, sign_in.issue_link(clinic.service, system_actor("tests", "admin"), "manager"))
            page.goto("/new-trial")
            return page

        yield opened
    assert errors == []
