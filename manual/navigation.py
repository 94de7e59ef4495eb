"""A Sphinx extension that takes the site's menu from the manual's own tables of pages.

A row that starts with a link to a page, in a table headed "Page", puts that page in the menu under this one.
So there is one list to keep, and it can also be read in a repository browser.
"""

import re

_TABLE = re.compile(r"^\| Page \|.*\n((?:\|.*\n)+)", re.MULTILINE)
_ROW = re.compile(r"^\| \[(.+?)\]\(([^)#]+)\.md\) \|", re.MULTILINE)


def listed_pages(text: str) -> list[tuple[str, str]]:
    """The title of each, and its path without the suffix."""
    return [row for table in _TABLE.findall(text) for row in _ROW.findall(table)]


def add_menu(app, name: str, source: list[str]) -> None:
    # The README has a table of pages too, which is not part of the menu.
    if name.startswith("docs/") and (pages := listed_pages(source[0])):
        entries = "".join(f"{title} <{path}>\n" for title, path in pages)
        source[0] += f"\n```{{toctree}}\n:hidden:\n\n{entries}```\n"


def setup(app) -> None:
    app.connect("source-read", add_menu)
