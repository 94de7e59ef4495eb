"""The example protocols, as starting points for new ones."""

from pathlib import Path

from armwise.errors import Invalid
from armwise.protocol.fields import suggestion
from armwise.protocol.files import read_protocol
from armwise.protocol.trial import Protocol
from armwise.shipped import shipped_folder

USUAL = "multi-arm"


def _files() -> dict[str, Path]:
    found = (path for path in shipped_folder("examples").iterdir() if path.suffix in (".json", ".toml"))
    return {path.stem: path for path in sorted(found, key=lambda path: (path.stem != USUAL, path.stem))}


def names() -> list[str]:
    """With the usual starting point first."""
    return list(_files())


def file(name: str) -> Path:
    if name not in (files := _files()):
        raise Invalid({"template": [f"There is no template {name[:64]!r}. {suggestion(name, files)}"]})
    return files[name]


def text(name: str) -> str:
    return file(name).read_text("utf-8")


def protocol(name: str) -> Protocol:
    """One of the example protocols, by the name that `armwise new --list` shows."""
    return read_protocol(file(name))
