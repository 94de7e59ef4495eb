"""Filling in the protocol form as a person would, from a protocol's file and without the form's own code."""

import json
import tomllib

from armwise.protocol.authoring import templates
from tests.support.browser import press
from tests.support.visitor import boxes, soup

# Tables by name, which the form has as rows.
_BY_NAME = ("strata", "covariates", "site_targets", "policy.priors", "effects", "spreads", "exclusions")
_IN_ONE_BOX = ("factors", "value", "min_share", "max_share")
_BOXES = "[...document.querySelectorAll('form.derived .field [name]:not(button)')]"
_NAMES = f"{_BOXES}.map(box => box.name)"
_SEEN = f"Object.fromEntries({_BOXES}.filter(box => box.checkVisibility()).map(box => [box.name, box.type]))"


def example(name):
    text = templates.text(name)
    return json.loads(text) if text.startswith("{") else tomllib.loads(text)


def typed(document, prefix=""):
    """By the name of each box, what to type in it."""
    found = {}
    for key, value in document.items():
        name = prefix + key
        if name in _BY_NAME:
            value = [
                {"key": each, **(item if name == "covariates" else {"value": item})}
                for each, item in value.items()
            ]
        if isinstance(value, list) and value and isinstance(value[0], dict | list):
            for index, row in enumerate(value):
                found |= typed(row if isinstance(row, dict) else {"value": row}, f"{name}[{index}].")
        elif isinstance(value, dict) and key not in _IN_ONE_BOX:
            found |= typed(value, f"{name}.")
        else:
            found[name] = _text(key, value)
    if (at := document.get("schedule", {}).get("at")) and "schedule.type" not in found:
        found["schedule.type"] = "counts" if isinstance(at[0], int) else "calendar"
    return found


def _text(key, value):
    if isinstance(value, dict):
        return ", ".join(f"{name}: {each}" for name, each in value.items())
    if isinstance(value, list):
        text = (" to " if key == "range" else ", ").join(_text(key, each) for each in value)
        return text + "," * (key == "futility" and len(value) == 1) or "none"
    return "none" if value is None else ("no", "yes")[value] if isinstance(value, bool) else str(value)


def visible(response):
    """The names of the boxes that can be seen."""
    form = soup(response).find("form", class_="derived")
    return {
        box["name"]
        for box in form(["input", "select", "textarea"])
        if box.get("type") != "hidden"
        and not any(each.name == "template" or each.has_attr("hidden") for each in box.parents)
    }


def _lacking_rows(wanted, present):
    return sorted({name.partition("[")[0] for name in wanted if "[" in name and name not in present})


def fill_in(visitor, path, page, wanted):
    """Without a script, in boxes that can be seen, with the page's buttons. It gives what would be sent."""
    left = dict(wanted)
    while True:
        form, seen = boxes(page), visible(page)
        now = {name: [left.pop(name)] for name in list(left) if name in seen}
        if not left:
            return form | now
        lists = [name for name in _lacking_rows(left, form) if f'formaction="?add={name}"' in page.text]
        page = visitor.post(f"{path}?add={lists[0]}" if lists else path, "update", form | now)
        assert now or lists or visible(page) != seen, f"No box appears for {list(left)}."


def type_in(page, wanted):
    """In a browser, in boxes that can be seen."""
    left = dict(wanted)
    page.wait_for_load_state()  # a click on a link returns before the next page has its boxes
    while left:
        seen = page.evaluate(_SEEN)
        now = {name: left.pop(name) for name in list(left) if name in seen}
        for name, text in now.items():
            box = page.locator(f"[name='{name}']")
            match seen[name]:
                case "select-one":
                    box.select_option(text)
                case "checkbox":
                    box.set_checked(text == "yes")
                case _:
                    box.fill(text)
        if not now:
            lists = _lacking_rows(left, page.evaluate(_NAMES))
            assert lists, f"No box appears for {list(left)}."
            page.locator(f"[id='-{lists[0]}-add']").press("Enter")


def seen_in(page):
    return set(page.evaluate(_SEEN))


def save(page):
    with page.expect_navigation():
        press(page, "Save the draft")
