"""Commands that manage users."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from armwise.cli.common import console, json_option, opened_service, operator, print_json

if TYPE_CHECKING:
    from armwise.features.accounts.users import UserView
    from armwise.runtime.service import Service


def _grant_options(command: Callable[..., None]) -> Callable[..., None]:
    roles = "admin, manager, statistician, analyst, committee, coordinator, pharmacist, unblinder, "
    roles += "auditor or metrics"
    for option in (
        click.option(
            "--site", "sites", multiple=True, metavar="ID", help="A site, or `all`. May be repeated."
        ),
        click.option(
            "--trial", "trials", multiple=True, metavar="ID", help="Only this trial. May be repeated."
        ),
        click.option(
            "--role", "roles", multiple=True, required=True, metavar="ROLE", help=f"One of {roles}."
        ),
    ):
        command = option(command)
    return command


def _grants(roles: tuple[str, ...], **limits: tuple[str, ...]) -> list[Any]:
    from armwise.features.accounts.schemas import GrantSchema

    return [GrantSchema().read({"role": role, **limits}) for role in roles]


def _warn_about(service: "Service", grants: list[Any]) -> None:
    """On standard error, since a script may read the token from standard output."""
    from armwise.features.accounts.grant_checks import grant_warnings

    for warning in grant_warnings(service, operator(), grants):
        click.echo(f"Warning: {warning}", err=True)


def _name(context: click.Context, parameter: click.Parameter, typed: str) -> str:
    from armwise.features.accounts.schemas import NewUserSchema

    return str(NewUserSchema(only=["name"]).read({"name": typed})["name"])


name_argument = click.argument("name", callback=_name)


@click.group()
def user() -> None:
    """Add users, and manage their grants and tokens."""


@user.command()
@name_argument
@_grant_options
def add(name: str, **grant: tuple[str, ...]) -> None:
    """Add a user, and print their token. It is shown only once."""
    from armwise.features.accounts.users import add_user

    grants = _grants(**grant)
    with opened_service() as service:
        click.echo(add_user(service, operator(), name, grants).token)
        _warn_about(service, grants)


@user.command()
@name_argument
@_grant_options
@click.option("--only", is_flag=True, help="Take away the user's other grants.")
def grant(name: str, only: bool, **grant: tuple[str, ...]) -> None:
    """Give a user another role, trial or site."""
    from armwise.features.accounts.users import set_grants

    grants = _grants(**grant)
    with opened_service() as service:
        click.echo(f"{name}: {_in_words(set_grants(service, operator(), name, grants, keep=not only))}")
        _warn_about(service, grants)


@user.command()
@name_argument
def token(name: str) -> None:
    """Print another token for a user."""
    from armwise.features.accounts.users import issue_token

    with opened_service() as service:
        click.echo(issue_token(service, operator(), name).token)


@user.command()
@name_argument
@click.option(
    "--url", default="http://127.0.0.1:8000", show_default=True, help="Where the user reaches Armwise."
)
def link(name: str, url: str) -> None:
    """Print a one-time link with which a user chooses a password. Their old password stops working."""
    from armwise.features.accounts.sign_in import issue_link

    with opened_service() as service:
        click.echo(f"{url.rstrip('/')}/set-up/{issue_link(service, operator(), name)}")


@user.command()
@name_argument
@click.option("--token", "token_id", metavar="ID", help="Only the token with this id, from `user list`.")
def revoke(name: str, token_id: str | None) -> None:
    """Revoke a user's tokens, from the next request on."""
    from armwise.features.accounts.users import revoke_tokens

    with opened_service() as service:
        left = _live_tokens(revoke_tokens(service, operator(), name, token_id))
    click.echo(f"{name} has these tokens left: {left or 'none'}.")


@user.command()
@name_argument
@click.option("--undo", is_flag=True, help="Let the user in again.")
def disable(name: str, undo: bool) -> None:
    """Shut a user out. Their name stays in the ledgers."""
    from armwise.features.accounts.users import set_disabled

    with opened_service() as service:
        set_disabled(service, operator(), name, disabled=not undo)
    click.echo(f"{name} is {'enabled' if undo else 'disabled'}.")


@user.command("remove-second-factor")
@name_argument
def remove_second_factor(name: str) -> None:
    """Remove a second factor that its user has lost."""
    from armwise.features.accounts.second_factors import reset

    with opened_service() as service:
        removed = reset(service, operator(), name).changed
    click.echo(f"The second factor of {name} is removed." if removed else f"{name} has no second factor.")


@user.command("list")
@json_option
def list_them(as_json: bool) -> None:
    """List users, with their grants and the ids of their tokens."""
    from rich.table import Table

    from armwise.features.accounts.users import list_users

    with opened_service() as service:
        found = list_users(service, operator(), limit=1_000_000).items
    if as_json:
        print_json({"users": found})
        return
    table = Table("Name", "Grants", "Tokens", box=None)
    for each in found:
        table.add_row(
            each.name,
            _in_words(each).replace("; ", "\n"),
            "disabled" if each.disabled else _live_tokens(each),
        )
    console().print(table)


def _in_words(found: "UserView") -> str:
    return "; ".join(map(str, found.grants))


def _live_tokens(found: "UserView") -> str:
    return ", ".join(token.id for token in found.tokens if not token.revoked_at)


COMMANDS = [user]
