"""Reading JSON and protocol files that people wrote."""

import json
import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from armwise.errors import Unreadable
from armwise.protocol.trial import Protocol, load_protocol

LARGEST_DOCUMENT_BYTES = 2 * 2**20


def parse_json(content: bytes) -> Any:
    """NaN and infinity get through, so that the field that holds them can be named in the refusal."""
    try:
        return json.loads(content, object_pairs_hook=_without_repeated_names)
    except RecursionError:
        raise Unreadable("The JSON is nested too deeply.") from None
    except ValueError as error:
        raise Unreadable(f"Not valid JSON: {error}.") from None


def _without_repeated_names(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"the field {name[:64]!r} is given twice")
        fields[name] = value
    return fields


def _parse_toml(content: bytes) -> Any:
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except RecursionError:
        raise Unreadable("The TOML is nested too deeply.") from None
    except ValueError as error:
        raise Unreadable(f"Not valid TOML in UTF-8: {error}.") from None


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


def read_protocol(path: Path) -> Protocol:
    """Load a protocol from a `.toml` file or, under any other name, from JSON."""
    is_toml = path.suffix.lower() == ".toml"
    return load_protocol(_parse_toml(_read_small_file(path)) if is_toml else read_json(path))


def as_protocol(given: Protocol | Mapping[str, Any] | str | os.PathLike[str]) -> Protocol:
    """What a Python caller passes: a protocol, its fields, or the name of its file."""
    if isinstance(given, str | os.PathLike):
        return read_protocol(Path(given))
    return given if isinstance(given, Protocol) else load_protocol(given)
