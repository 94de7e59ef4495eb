"""Writes the references for commands, protocols and Python from the code: python -m manual.references"""

import ast
import dataclasses
import inspect
import json
import re
import textwrap
from collections.abc import Callable, Iterator

import click

import armwise
from armwise import cli
from armwise.protocol.authoring.json_schema import json_schema
from manual import DOCS
from manual.protocol_reference import filled

_GENERATED = "<!-- Generated from the code by `python -m manual.references`. Do not edit. -->"
_COMMANDS = """# Command reference

This page lists every `armwise` command and its options. `armwise COMMAND --help` prints the same text.
A mistake in a command gets one line on standard error, and exit status 2."""
_PYTHON = """# Python reference

This page lists everything that `import armwise` offers. `help(armwise.NAME)` prints the same text."""


def _text(prose: str) -> str:
    """Outside code, keeps the characters that Markdown would take for markup."""
    pieces = re.split(r"(`[^`]*`)", prose)
    return "".join(
        piece if piece.startswith("`") else re.sub(r"([<*$\[])", r"\\\1", piece) for piece in pieces
    )


def _paragraphs(docstring: str | None) -> Iterator[str]:
    for paragraph in filter(None, inspect.cleandoc(docstring or "").split("\n\n")):
        if paragraph.lstrip().startswith(">>>"):
            yield f"```pycon\n{paragraph}\n```"
        # Click marks with \b a paragraph whose lines must stay as they are.
        elif paragraph.startswith("\b") or re.search(r"^ ", paragraph, re.MULTILINE):
            yield "```text\n{}\n```".format(paragraph.lstrip("\b\n"))
        else:
            yield _text(paragraph)


def _table(headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = [
        " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) for row in [headings, *rows]
    ]
    return "\n".join(
        [f"| {lines[0]} |", "|---" * len(headings) + "|", *(f"| {line} |" for line in lines[1:])]
    )


def _commands(parent: click.Context) -> Iterator[click.Context]:
    for name, command in sorted(getattr(parent.command, "commands", {}).items()):
        if not command.hidden:
            yield (context := click.Context(command, parent, name))
            yield from _commands(context)


def _command(context: click.Context) -> Iterator[str]:
    command, path = context.command, context.command_path
    yield f"{'#' * len(path.split())} {path}"
    yield "```text\n{}\n```".format(" ".join([path, *command.collect_usage_pieces(context)]))
    yield from _paragraphs(command.help)
    options = [each.get_help_record(context) for each in command.params if isinstance(each, click.Option)]
    if rows := [(f"`{flags}`", _text(meaning)) for flags, meaning in filter(None, options)]:
        yield _table(("Option", "Meaning"), rows)
    yield from _paragraphs(command.epilog)


def command_reference() -> Iterator[str]:
    contexts = list(_commands(click.Context(cli.armwise, info_name="armwise")))
    yield _COMMANDS
    yield from _paragraphs(cli.armwise.help)
    yield _table(
        ("Command", "What it does"),
        [
            (
                f"[{each.command_path}](#{each.command_path.replace(' ', '-')})",
                _text(each.command.get_short_help_str(limit=200)),
            )
            for each in contexts
        ],
    )
    for context in contexts:
        yield from _command(context)


def _type(annotation: object) -> str:
    """Without the modules' names, which are not part of the interface."""
    written = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    return re.sub(r"\b(?:[a-z_]\w*\.)+(?=[A-Za-z])", "", written).replace("'", "")


def _signature(name: str, function: Callable[..., object]) -> str:
    """As the source has it, since an alias such as ArrayLike is unreadable once it has been expanded."""
    source = textwrap.dedent(inspect.getsource(function))
    definition = ast.parse(source).body[0]
    lines = source.splitlines()[definition.lineno - 1 : definition.body[0].lineno - 1]
    written = "\n".join(lines).removeprefix(f"def {function.__name__}").removesuffix(":")
    return f"```python\n{name}{written}\n```"


def _class(name: str, kind: type) -> Iterator[str]:
    # A dataclass without a docstring is given its signature for one.
    if not (kind.__doc__ or "").startswith(f"{kind.__name__}("):
        yield from _paragraphs(kind.__doc__)
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    if rows := [(f"`{each.name}`", f"`{_type(each.type)}`") for each in fields if each.name[0] != "_"]:
        yield _table(("Attribute", "Type"), rows)
    for attribute, member in vars(kind).items():
        if not attribute.startswith("_") and inspect.isfunction(method := getattr(kind, attribute, None)):
            yield f"### {name}.{attribute}"
            yield _signature(attribute, method)
            yield from _paragraphs(method.__doc__)
        elif not attribute.startswith("_") and isinstance(member, property):
            yield f"### {name}.{attribute}"
            yield from _paragraphs(member.__doc__ or "A property.")


def python_reference() -> Iterator[str]:
    yield _PYTHON
    for name in sorted(armwise.__all__, key=lambda name: (name[0].isupper(), name)):
        yield f"## armwise.{name}"
        if inspect.isclass(member := getattr(armwise, name)):
            yield from _class(name, member)
        else:
            yield _signature(name, member)
            yield from _paragraphs(member.__doc__)


def pages() -> dict[str, str]:
    """The text of each reference, by its file's name in docs/."""
    blocks = {"commands.md": command_reference(), "python-reference.md": python_reference()}
    return {name: "\n\n".join([_GENERATED, *each]) + "\n" for name, each in blocks.items()} | {
        "protocol.md": filled((DOCS / "protocol.md").read_text("utf-8")),
        "protocol.schema.json": json.dumps(json_schema(), indent=2) + "\n",
    }


if __name__ == "__main__":
    for name, text in pages().items():
        (DOCS / name).write_text(text, "utf-8")
