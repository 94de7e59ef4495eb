"""Every page passes axe-core's WCAG 2.1 AA rules, fits a phone, and can be gone through with Tab."""

from functools import cache
from pathlib import Path

import pytest

import armwise
from armwise.app.pages import PAGES
from tests.app.accessibility.tour import Tour
from tests.app.accessibility.tours import TOURS

pytestmark = pytest.mark.xdist_group("accessibility")
SOUND_PAGE = """<!doctype html><html lang="en"><title>Sound</title>
<meta name="viewport" content="width=device-width">
<style>a { display: block; padding: 1rem }</style>
<a href="#content">Skip</a><nav><a href="#home">Home</a></nav>
<main id="content"><h1>Sound</h1><details><summary>More</summary><p>Text</p></details></main></html>"""


@pytest.fixture(scope="module")
def taken(checker, tmp_path_factory):
    @cache
    def take(steps):
        with Tour(checker, tmp_path_factory.mktemp("tour")) as tour:
            steps(tour)
        return tour

    return take


@pytest.mark.parametrize("steps", TOURS)
def test_no_page_has_a_fault(taken, steps):
    assert (faults := taken(steps).faults) == [], "\n".join(faults)


def test_the_tours_leave_out_no_page_and_no_template(taken):
    tours = [taken(steps) for steps in TOURS]
    endpoints = {f"console.{page.name}" for page in PAGES} | {"description.page"}
    assert endpoints == set().union(*(tour.endpoints for tour in tours))
    templates = set(Path(armwise.__file__).parent.glob("**/templates/**/*.html"))
    assert templates == set().union(*(tour.templates for tour in tours))


@pytest.mark.parametrize(
    ("sound", "spoilt", "fault"),
    [
        ("<p>Text", "<input><p>", "label"),
        ("<p>", '<p style="color: #aaa">', "color-contrast"),
        ("<p>", "<style>@media (width > 60rem) { p { color: #aaa } }</style><table></table><p>", "contrast"),
        ("padding: 1rem", "height: 12px; font-size: 10px", "target-size"),
        ("<p>", '<p style="width: 330px">', "the page scrolls sideways"),
        ("<p>", '<p style="overflow: auto"><b style="padding: 0 20rem"></b>', "not a labelled region"),
        ("<p>", '<p style="overflow: hidden"><b style="padding: 0 20rem"></b>', "is cut off"),
        ("<p>", '<p style="margin-left: -5rem">', "is cut off"),
        ("width=device-width", "width=980", "shrink"),
        ('href="#home"', 'href="#home" tabindex="-1"', "Tab does not reach"),
        ('href="#home"', 'href="#home" onkeydown="return false"', "Tab does not reach"),
        ("<p>", '<p onclick="void 0">', "Tab does not reach"),
        ("<style>", "<style>summary:focus { outline: none }", "its focus cannot be seen"),
        (
            'href="#content"',
            'href="#content" style="position: fixed; top: -99%"',
            "its focus cannot be seen",
        ),
        ('href="#content"', 'href="#elsewhere"', "not a skip link"),
    ],
)
def test_each_kind_of_fault_is_found(checker, sound, spoilt, fault):
    def found(html):
        checker.page.goto("about:blank")
        checker.page.set_content(html)
        return any(fault in each for each in checker.faults(set()))

    assert found(SOUND_PAGE.replace(sound, spoilt))


def test_the_page_that_those_faults_are_put_in_has_none(checker):
    checker.page.goto("about:blank")
    checker.page.set_content(SOUND_PAGE)
    assert checker.faults(set()) == []
