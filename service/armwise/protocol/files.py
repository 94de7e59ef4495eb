"""Reading JSON and protocol files that people wrote."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from armwise.errors import Unreadable
from armwise.protocol.trial import Protocol, load_protocol

GivenProtocol = Protocol | Mapping[str, Any] | str | os.PathLike[str]
LARGEST_DOCUMENT_BYTES = 2 * 2**20
_FROM_A_WORD_PROCESSOR = {
    "curly quotation marks. Use straight ones": re.compile("[“”„‘’]"),
    "a no-break space. Use an ordinary one": re.compile("[\u00a0\u202f]"),
}


def parse_json(content: bytes) -> Any:
    """NaN and infinity get through, so that the field that holds them can be named in the refusal."""
    try:
        return json.loads(content, object_pairs_hook=_without_repeated_names)
    except RecursionError:
        raise Unreadable("The JSON is nested too deeply.") from None
    except ValueError as error:
        raise Unreadable(f"Not valid JSON: {_cause(error, content)}.") from None


def _text(content: bytes, errors: str = "strict") -> str:
    """UTF-8, 16 or 32, as JSON is read. No other encoding is guessed, since a protocol's text is frozen."""
    return content.decode(json.detect_encoding(content), errors)


def _cause(error: ValueError, content: bytes) -> str:
    if isinstance(error, UnicodeDecodeError):
        line = error.object.count(b"\n", 0, error.start) + 1
        return f"line {line} has a character in another encoding. Save the file as UTF-8"
    if place := re.search(r"line (\d+),? column (\d+)", str(error)):
        lines = _text(content, "replace").split("\n")
        met = "".join(lines[int(place[1]) - 1 : int(place[1])])[int(place[2]) - 1 :][:1]
        for cause, characters in _FROM_A_WORD_PROCESSOR.items():
            if characters.match(met):
                return f"line {place[1]} has {cause}, in a plain text editor"
    return str(error)


def _without_repeated_names(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"the field {name[:64]!r} is given twice")
        fields[name] = value
    return fields


def _parse_toml(content: bytes) -> Any:
    try:
        return tomllib.loads(_text(content))
    except RecursionError:
        raise Unreadable("The TOML is nested too deeply.") from None
    except ValueError as error:
        raise Unreadable(f"Not valid TOML: {_cause(error, content)}.") from None


def _read_small_file(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(LARGEST_DOCUMENT_BYTES + 1)
    if len(content) > LARGEST_DOCUMENT_BYTES:
        raise Unreadable(f"{path.name} is over the limit of {LARGEST_DOCUMENT_BYTES // 2**20} MiB.")
    if not content.strip():
        raise Unreadable(f"{path.name} is empty.")
    return content


def read_json(path: Path) -> Any:
    return parse_json(_read_small_file(path))


def read_document(path: Path) -> Any:
    """JSON or TOML. Where the name says neither, JSON is what opens with a brace."""
    content, suffix = _read_small_file(path), path.suffix.lower()
    is_json = suffix == ".json" or (suffix != ".toml" and _text(content, "replace").lstrip().startswith("{"))
    return parse_json(content) if is_json else _parse_toml(content)


def read_protocol(path: Path) -> Protocol:
    return load_protocol(read_document(path))


def as_protocol(given: GivenProtocol) -> Protocol:
    """A checked `Protocol`, from a dictionary of its fields or from the name of a JSON or TOML file.

    Raises `Invalid`, which names each field that is wrong and says what to change.
    """
    if isinstance(given, str | os.PathLike):
        return read_protocol(Path(given))
    return given if isinstance(given, Protocol) else load_protocol(given)
