import re
from pathlib import Path

from armwise.ledger.checks import CHECKS
from armwise.protocol.trial import ProtocolSchema

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text("utf-8")
    for path in [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *(ROOT / "docs").rglob("*.md")]
}


def test_the_manual_names_only_tests_and_pages_that_exist():
    tests = set(
        re.findall(r"def (test_\w+)", "".join(path.read_text("utf-8") for path in ROOT.glob("tests/**/*.py")))
    )
    for page, text in PAGES.items():
        assert set(re.findall(r"`(test_\w+)`", text)) <= tests, page.name
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            linked = (page.parent / target).resolve() if target else page
            assert linked.exists(), (page.name, target)
            headings = re.findall(r"^#+ (.+)", PAGES.get(linked, ""), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert not anchor or anchor in anchors, (page.name, target, anchor)


def test_every_picture_is_shown_and_has_a_text_alternative():
    shown = re.findall(r"!\[(.*?)\]\((?:docs/)?images/(.+?)\)", "".join(PAGES.values()))
    assert {name for text, name in shown if text} == {path.name for path in (ROOT / "docs/images").iterdir()}


def test_every_action_is_documented():
    assert [action for action in CHECKS if f"`{action}`" not in PAGES[ROOT / "docs/ledger.md"]] == []


def test_every_protocol_field_is_documented():
    def names(schema):
        for name, field in schema.fields.items():
            yield name
            if nested := getattr(getattr(field, "inner", field), "schema", None):
                yield from names(nested)

    reference = PAGES[ROOT / "docs/protocol.md"]
    assert [name for name in names(ProtocolSchema()) if f"`{name}`" not in reference] == []


def test_the_python_reference_gives_each_function_its_public_name():
    page = PAGES[ROOT / "docs" / "python-reference.md"]
    assert "```python\nload_protocol(" in page and "```python\ntemplate(" in page
