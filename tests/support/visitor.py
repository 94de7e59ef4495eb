"""Someone at the console without a browser: cookies and forms, but no script."""

import re
from functools import lru_cache
from html import unescape

from bs4 import BeautifulSoup

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor


class Visitor:
    def __init__(self, clinic, name=None):
        self.client = clinic.app.test_client()
        if name:
            secret = sign_in.issue_demo_link(clinic.service, system_actor("tests", "admin"), name)
            assert self.client.get(f"/set-up/{secret}").status_code == 303

    def get(self, path, **options):
        return self.client.get(path, **options)

    def post(self, path, action, fields=None, **options):
        token = re.search(r'name="csrf" value="(\w+)"', self.get("/sign-in").text)[1]
        return self.client.post(path, data={"csrf": token, "action": action, **(fields or {})}, **options)

    def submit(self, path, action, fields=None, expect=200):
        """The text of the page that follows."""
        response = self.post(path, action, fields, follow_redirects=True)
        assert response.status_code == expect, words(response.text)
        return words(response.text)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def soup(response):
    """The page, parsed once however often it is asked for. Callers must not change it."""
    return _parsed(response.text)


@lru_cache(4)
def _parsed(html):
    return BeautifulSoup(html, "html.parser")


def boxes(response):
    """What a browser would send of the page's last form, if nothing in it were touched."""
    found = {}
    form = soup(response).main("form")[-1]
    patterns = {id(box) for pattern in form("template") for box in pattern(attrs={"name": True})}
    for box in form(attrs={"name": True}):
        if box.name == "button" or id(box) in patterns:
            continue
        if box.name == "select":
            value = next((each["value"] for each in box(selected=True)), "")
        else:
            value = box.text if box.name == "textarea" else box.get("value", "")
        if box["name"] != "csrf" and (box.get("type") != "checkbox" or box.has_attr("checked")):
            found[box["name"]] = [*found[box["name"]], value] if box["name"] in found else [value]
    return found


def problems(response):
    """The lines of the error at the top of the page."""
    return [each.get_text() for refusal in soup(response)(class_="refusal") for each in refusal(["li", "p"])]


def visitor(clinic, role):
    getattr(clinic, role)
    return Visitor(clinic, role)
