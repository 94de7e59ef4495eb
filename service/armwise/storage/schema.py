"""The schema's version, and moving a database up to it."""

from sqlalchemy import Connection, inspect, text

from armwise.errors import Misconfigured
from armwise.shipped import shipped_folder

# The newest migration. It is named here so that starting up need not import Alembic.
REVISION = "0002"
_UPGRADE_LOCK = 0x41524D57


def require_current(connection: Connection) -> None:
    found = _supported_revision(connection)
    if found is None:
        raise Misconfigured("The database has not been set up. Run `armwise db upgrade`.")
    if found != REVISION:
        raise Misconfigured(
            f"The database has the older schema {found}. Back it up, then run `armwise db upgrade`."
        )


def upgrade(connection: Connection) -> None:
    """Apply the outstanding migrations inside the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _UPGRADE_LOCK})
    _supported_revision(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(shipped_folder("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")


def _require_unicode(connection: Connection) -> None:
    """Any other encoding would fail the first participant whose id or reason is in another script."""
    if connection.dialect.name != "postgresql":
        return
    if (encoding := connection.scalar(text("SHOW server_encoding"))) != "UTF8":
        raise Misconfigured(
            f"The database's encoding is {encoding}, and Armwise needs UTF8. Make another with `createdb "
            "--encoding=UTF8 --locale=C --template=template0`."
        )


def _supported_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        _require_unicode(connection)  # only at set-up, since one that holds trials must go on opening
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found > REVISION:
        raise Misconfigured(
            f"The database has schema {found}, which is newer than this program. Upgrade Armwise."
        )
    return found
