"""Reading JSON and protocol files that people wrote."""

import json
import tomllib
from pathlib import Path
from typing import Any

from armwise.errors import Unreadable
from armwise.protocol.trial import Protocol, load_protocol

LARGEST_PROTOCOL_BYTES = 2 * 2**20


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


def read_protocol(path: Path) -> Protocol:
    """Load a protocol from a `.toml` file or, under any other name, from JSON."""
    with path.open("rb") as file:
        content = file.read(LARGEST_PROTOCOL_BYTES + 1)
    if len(content) > LARGEST_PROTOCOL_BYTES:
        raise Unreadable(
            f"{path.name} is over {LARGEST_PROTOCOL_BYTES // 2**20} MiB, too large for a protocol."
        )
    return load_protocol(_parse_toml(content) if path.suffix.lower() == ".toml" else parse_json(content))
