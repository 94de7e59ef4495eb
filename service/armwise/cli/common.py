"""What several commands share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from rich.console import Console

    from armwise.runtime.access import Actor
    from armwise.runtime.service import Service

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


class NewFileOfType(click.Path):
    """Refuses a name whose ending promises another format."""

    def __init__(self, *endings: str) -> None:
        super().__init__(dir_okay=False, writable=True, path_type=Path)
        self._endings = endings

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if Path(value).suffix.lower() not in ("", *self._endings):
            ending = self._endings[0]
            self.fail(
                f"This is written as {ending[1:].upper()}. Give a name that ends in {ending}.", param, ctx
            )
        return super().convert(value, param, ctx)


NEW_HTML, NEW_CSV = NewFileOfType(".html", ".htm"), NewFileOfType(".csv", ".txt")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")


def print_json(value: Any) -> None:
    import msgspec

    from armwise.runtime.results import plain

    click.echo(msgspec.json.encode(plain(value)))


def require_writable(output: Path | None, *inputs: Path | None) -> None:
    """A file that cannot be written is refused before the long computation, not after it."""
    if output and not output.parent.is_dir():
        raise click.UsageError(f"There is no folder {output.parent} to write {output.name} in.")
    if output and output.exists() and any(each and output.samefile(each) for each in inputs):
        raise click.UsageError(f"{output} is an input. Write to another file.")


def console(stderr: bool = False) -> "Console":
    """Names in a protocol are people's own text, so nothing printed is read as markup."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


@contextmanager
def opened_service() -> Iterator["Service"]:
    from armwise.runtime.service import Service
    from armwise.storage.home import Home

    with closing(Service.open(Home.from_environment())) as service:
        yield service


def contents(service: "Service") -> str:
    """Said with a command's success, so that nobody takes another database for the one that they meant."""
    from armwise.storage import trials, users

    with service.database.read() as connection:
        counts = len(trials.page(connection, None, "", None)), len(users.page(connection, "", None))
    named = zip(counts, ("trial", "user"), strict=True)
    return " and ".join(f"{count:,} {kind}{'' if count == 1 else 's'}" for count, kind in named)


def operator() -> "Actor":
    """Whoever can run commands on the database and the key is an admin already."""
    from armwise.runtime.access import system_actor

    return system_actor("command line", "admin")
