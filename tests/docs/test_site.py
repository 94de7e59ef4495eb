"""The manual as a site: built by Sphinx, and read from its files with no network."""

import re
import shutil
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect, sync_playwright

from manual import DOCS, ROOT, references
from tests.support.browser import launch

pytestmark = pytest.mark.slow


def build(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "manual", *arguments], cwd=ROOT, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    built = build(folder)
    assert built.returncode == 0, built.stderr
    return folder


def test_the_references_are_what_the_code_gives():
    for name, text in references.pages().items():
        assert (DOCS / name).read_text("utf-8") == text, "Run python -m manual.references."


def test_the_site_loads_nothing_from_another_host(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) > len(list(DOCS.rglob("*.md")))
    loading = r"""<(?!a\b)\w+[^>]*\s(?:src|href)="(?:\w+:)?//|(?:url\(|@import )["']?(?:https?:)?//"""
    assert [
        path.name for path in [*pages, *site.rglob("*.css")] if re.search(loading, path.read_text("utf-8"))
    ] == []


def test_the_menu_has_every_page(site):
    menu = BeautifulSoup((site / "docs/index.html").read_text("utf-8"), "html.parser").select(
        ".sidebar-tree a"
    )
    pages = {path.relative_to(DOCS).with_suffix(".html").as_posix() for path in DOCS.rglob("*.md")}
    assert pages - {link["href"] for link in menu} == {"index.html"}


def test_search_and_formulas_work_from_the_files_with_no_network(site, lacking):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    with sync_playwright() as playwright:
        page = launch(playwright, chromium).new_context(offline=True).new_page()
        page.goto((site / "index.html").as_uri())
        page.get_by_label("Search").fill("conditional power")
        page.keyboard.press("Enter")
        page.locator("#search-results").get_by_role("link", name="Reports > Conditional power").click()
        fraction = page.locator("math[display=block] mfrac").first
        expect(fraction).to_be_visible()
        # Both at one moment, since the page may still be scrolling.
        above, below = fraction.evaluate("f => [...f.children].map(part => part.getBoundingClientRect())")
        assert above["y"] + above["height"] <= below["y"]


def test_a_broken_link_or_formula_fails_the_build(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("# Page\n\n[One](no-page.md) [Two](index.md#no-part) $\\nosign$")
    built = build(tmp_path / "site", "--source", tmp_path)
    assert built.returncode == 1
    assert [word for word in ("no-page", "no-part", "nosign") if word not in built.stderr] == []
