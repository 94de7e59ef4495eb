"""What import-linter cannot see: code outside a kind's own folder never asks which kind it has."""

import ast
import re
from pathlib import Path

import pytest

import armwise
from armwise.protocol.outcome import OUTCOMES
from armwise.protocol.policy import POLICIES

PACKAGE = Path(armwise.__file__).parent
# For each section of a protocol: its kinds, their folder, and the fields that tell them apart.
SECTIONS = {
    "outcome": (OUTCOMES, "methods/outcomes", ("type", "scale", "range")),
    "policy": (POLICIES, "methods/policies", ("type", "rule", "own")),
}
_JINJA = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)


def is_a_fields_path(key):
    """A refusal names the field that is at fault."""
    return isinstance(key, ast.Constant) and "." in str(key.value)


def conditions_in(path):
    """The source of everything that chooses: comparisons, tests, look-ups and the keys of tables."""
    text = path.read_text("utf-8")
    if path.suffix == ".html":
        yield from (tag for tag in _JINJA.findall(text) if re.search(r"\b(if|elif)\b|==|\[", tag))
        return
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.Compare() | ast.MatchValue():
                yield ast.unparse(node)
            case (
                ast.If(test=part) | ast.IfExp(test=part) | ast.Subscript(slice=part) | ast.Match(subject=part)
            ):
                yield ast.unparse(part)
            case ast.Dict(keys=keys):
                yield from (ast.unparse(key) for key in keys if key and not is_a_fields_path(key))


def questions(section, paths):
    kinds, _, telling = SECTIONS[section]
    asks = re.compile(rf"""['"]({"|".join(kinds)})['"]|\b{section}\.({"|".join(telling)})\b""")
    return [(path.name, each) for path in paths for each in conditions_in(path) if asks.search(each)]


@pytest.mark.slow
@pytest.mark.parametrize("section", SECTIONS)
def test_nothing_outside_a_kinds_folder_asks_which_kind_it_is(section):
    home = PACKAGE / SECTIONS[section][1]
    paths = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".html")]
    assert len(paths) > 100
    found = questions(section, [path for path in paths if not path.is_relative_to(home)])
    assert [each for each in found if each != ("filters.py", "'count'")] == []  # a template filter's name


@pytest.mark.parametrize(
    ("section", "name", "text"),
    [
        ("outcome", "a.py", "x = 1 if kind == 'binary' else 2"),
        ("outcome", "a.py", "if protocol.outcome.range: pass"),
        ("outcome", "a.html", '{% if outcome.scale == "log" %}{% endif %}'),
        ("policy", "a.py", "gap = GAPS[protocol.policy.type]"),
        ("policy", "a.py", "STEPS = {'ucb': 1}"),
    ],
)
def test_such_a_question_would_be_found(tmp_path, section, name, text):
    (tmp_path / name).write_text(text)
    assert questions(section, [tmp_path / name])
