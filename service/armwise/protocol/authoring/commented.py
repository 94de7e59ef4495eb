"""Writing a protocol as a TOML file that explains itself."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit

from armwise.protocol.authoring import reference
from armwise.protocol.authoring.reference import Entry
from armwise.protocol.trial import load_protocol

_WIDTH = 100
_HEADER = (
    "A protocol for Armwise. A line such as `# title =` is a setting that is not in use: remove the # and "
    "give it your own value, with any word in double quotes. Try the design with `armwise simulate`."
)
_SECTIONS = ("outcome", "early_outcome", "schedule", "policy", "analysis", "randomisation", "kits")


def commented(document: Mapping[str, Any]) -> str:
    """Each of its fields follows its description. The others that could apply are there as comments."""
    protocol, entries = load_protocol(document), list(reference.entries())
    own = {
        "outcome": protocol.outcome.own_settings,
        "early_outcome": protocol.steering_outcome.own_settings,
        "policy": protocol.policy.kind.uses(protocol.policy),
        "randomisation": protocol.randomising.kind.own_settings,
    }
    lines = [*_comment(_HEADER), ""]
    for entry in entries:
        if not entry.section and entry.name not in _SECTIONS:
            inner = [each for each in entries if each.section == entry.name and entry.name in document]
            lines += _setting(entry, document, inner)
    for section in _SECTIONS:
        lines += _comment(reference.description(section))
        if section not in document and section in ("early_outcome", "kits"):
            lines += [f"# [{section}]", ""]
            continue
        lines += (
            [f"[{section}]", ""]
            if section in document or section != "randomisation"
            else ["# [randomisation]", ""]
        )
        for entry in entries:
            applies = entry.name in own.get(section, ()) or not reference.belongs_to_some_kinds(entry)
            if entry.section == section.removeprefix("early_") and applies:
                lines += _setting(entry, document.get(section, {}), [])
    return "\n".join(lines)


def _setting(entry: Entry, given: Mapping[str, Any], inner: list[Entry]) -> Iterator[str]:
    values, default = reference.single_value_in_words(entry.field), reference.default_in_words(entry.path)
    said = [
        reference.description(entry.path),
        values and f"It is {values}.",
        default and f"Default: {default}.",
    ]
    yield from _comment(" ".join(filter(None, said)))
    for each in inner:
        yield from _comment(f"{each.name}: {reference.description(each.path)}", "  ")
    if entry.name in given:
        yield f"{entry.name} = {_written(given[entry.name])}"
    else:
        yield f"# {entry.name} = {reference.example(entry.path) or ''}".rstrip()
    yield ""


def _comment(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=f"# {indent}", subsequent_indent=f"# {indent * 2}")


def _written(value: Any) -> str:
    """A list of tables has a line for each."""
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return "[\n" + "".join(f"  {_inline(each).as_string()},\n" for each in value) + "]"
    return str(_inline(value).as_string())


def _inline(value: Any) -> Any:
    if not isinstance(value, dict):
        return tomlkit.item(value)
    table = tomlkit.inline_table()
    table.update({name: _inline(each) for name, each in value.items()})
    return table
