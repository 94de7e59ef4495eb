"""Going through the console in Chromium, and checking every page on the way."""

import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

from jinja2 import Environment
from werkzeug.serving import make_server

from armwise.features.accounts.sign_in import issue_demo_link
from armwise.runtime.access import system_actor

_FILL = """(button, fields) => {
  for (const [name, value] of Object.entries(fields)) {
    const box = button.form.elements.namedItem(name);
    if (box.type === "checkbox") box.checked = value;
    else box.value = value;
  }
  button.form.noValidate = true; // so that the server's own messages are seen
}"""


@contextmanager
def served(clinic):
    """In this process, where the clock can be moved and the templates watched."""
    server = make_server("127.0.0.1", 0, clinic.app, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        server.server_close()


def sign_in(page, site, clinic, role):
    name = getattr(clinic, role).get("/me")["name"]
    secret = issue_demo_link(clinic.service, system_actor("tests", "admin"), name)
    assert page.request.get(f"{site}/set-up/{secret}", max_redirects=0).status == 303


class Tour(ExitStack):
    """`faults` has what the checks found. `endpoints` and `templates` have what they covered."""

    def __init__(self, checker, folder):
        super().__init__()
        self.checker, self.page, self.folder = checker, checker.page, folder
        self.faults, self.endpoints, self.templates = [], set(), set()
        self._drawn, self._menus = set(), set()

    def __enter__(self):
        get_template = Environment.get_template

        def noting(*arguments, **options):
            template = get_template(*arguments, **options)
            self._drawn.add(Path(template.filename))
            return template

        self.enter_context(patch.object(Environment, "get_template", noting))
        self.page.context.clear_cookies()
        return self

    def serve(self, clinic):
        self.clinic, self.site = clinic, self.enter_context(served(clinic))

    def become(self, role):
        sign_in(self.page, self.site, self.clinic, role)

    def visit(self, *paths, expect=200):
        for path in paths:
            self._drawn.clear()
            assert self.page.goto(self.site + path).status == expect, self.page.inner_text("body")
            self.check()

    def go(self, path):
        """To a page that is only on the way. It is not counted unless `check` follows."""
        self._drawn.clear()
        assert self.page.goto(self.site + path).ok

    def send(self, button, fields=None, expect=200):
        self.submit(button, fields, expect)
        self.check()

    def submit(self, button, fields=None, expect=200):
        """Fill in the form that has this button, by the boxes' names. Unlike `send`, it checks nothing."""
        self._drawn.clear()
        button = self.page.locator(f'button:text-is("{button}")').first
        button.evaluate(_FILL, fields or {})
        with self.page.expect_navigation() as navigation:
            button.dispatch_event("click")
        assert navigation.value.status == expect, self.page.inner_text("body")

    def attach(self, name, content):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        self.page.set_input_files("input[type=file]", file)

    def download(self, *paths):
        """A file is not a page, so there is nothing to check but that."""
        for path in paths:
            answer = self.page.request.get(self.site + path)
            assert answer.ok and "html" not in answer.headers["content-type"], path
            self.endpoints.add(self._endpoint(path))

    def read(self, write_report):
        """A report that is kept as a file, or that the server would write in another process."""
        self._drawn.clear()
        (file := self.folder / "report.html").write_text(write_report(), "utf-8")
        self.page.goto(file.as_uri())
        self.check()

    def check(self):
        where = f"{urlsplit(self.page.url).path} ({self.page.title()})"
        self.faults += [f"{where}: {fault}" for fault in self.checker.faults(self._menus)]
        self.templates |= self._drawn
        if self.page.url.startswith("http") and all(path.name != "error.html" for path in self._drawn):
            self.endpoints.add(self._endpoint(self.page.url))

    def _endpoint(self, address):
        return self.clinic.app.url_map.bind("").match(urlsplit(address).path)[0]
