"""Commands that help to write a protocol."""

import json
from pathlib import Path

import click

from armwise.cli.common import NEW_FILE, require_writable


@click.command()
@click.argument("file", metavar="[FILE.toml]", type=NEW_FILE, required=False)
@click.option("--template", metavar="NAME", help="The example to start from. [default: multi-arm]")
@click.option("--list", "list_them", is_flag=True, help="Show the templates, and write nothing.")
def new(file: Path | None, template: str | None, list_them: bool) -> None:
    """Write a protocol with a comment on every setting, to FILE.toml or else to the terminal.

    The trial's id is the file's name. A file that exists is never overwritten.
    """
    from armwise.protocol.authoring import templates
    from armwise.protocol.authoring.commented import commented
    from armwise.protocol.fields import Slug
    from armwise.protocol.files import read_document

    if list_them:
        for name in templates.names():
            click.echo(f"{name:16}{templates.protocol(name).title}")
        return
    document = read_document(templates.file(template or templates.USUAL))
    if file is None:
        click.echo(commented(document), nl=False)
        return
    if file.suffix.lower() != ".toml":
        raise click.UsageError("The protocol is written as TOML. Give it a name that ends in .toml.")
    if file.exists():
        raise click.UsageError(f"{file} exists already. Give another name.")
    require_writable(file)
    document |= {"id": file.stem} if Slug.PATTERN.fullmatch(file.stem) else {}
    file.write_text(commented(document), "utf-8")
    click.echo(
        f"Wrote {file}, with the id {document['id']}. Edit it, and then try it with `armwise simulate`."
    )


@click.command()
@click.option("--output", type=NEW_FILE, metavar="FILE.json", help="Write it to this file.")
def schema(output: Path | None) -> None:
    """Print the JSON Schema of a protocol, with which an editor can complete and check one."""
    from armwise.protocol.authoring.json_schema import json_schema

    require_writable(output)
    text = json.dumps(json_schema(), indent=2) + "\n"
    if output:
        output.write_text(text, "utf-8")
    else:
        click.echo(text, nl=False)


COMMANDS = [new, schema]
