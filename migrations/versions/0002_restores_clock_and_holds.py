"""Restores, corrections of the clock, each pause as a hold of its own, further outcomes, and platforms."""

import itertools
import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

HOLD_ENTRIES = sa.text(
    "SELECT text FROM ledger WHERE trial_id = :id AND action IN ('enrolment.paused', 'enrolment.resumed') "
    "ORDER BY sequence"
)
ENDS = sa.text(
    "SELECT trials.id, boundaries_passed, text FROM trials JOIN ledger ON trial_id = trials.id "
    "WHERE action = 'enrolment.ended'"
)


def upgrade() -> None:
    add_restores()
    add_platforms()
    add_kits()
    add_ways_to_sign_in()
    op.add_column("trials", sa.Column("tells_sites", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("trials", sa.Column("practice_days", sa.Double))
    op.add_column("trials", sa.Column("locked", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("trials", sa.Column("first_locked_at", sa.BigInteger))
    op.add_column("assignments", sa.Column("virtual_arm", sa.SmallInteger))
    op.add_column("outcomes", sa.Column("days", sa.Double))
    op.add_column("outcomes", sa.Column("outcome", sa.SmallInteger, nullable=False, server_default="0"))
    op.add_column("installation", sa.Column("last_ran_at", sa.BigInteger))
    op.add_column("trials", sa.Column("clock_corrections", sa.Text, nullable=False, server_default="[]"))
    op.add_column(
        "trials", sa.Column("ever_suspended", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("trials", sa.Column("controls", sa.Integer, server_default="0"))
    op.add_column("trials", sa.Column("proposals", sa.Text, nullable=False, server_default="{}"))
    op.add_column("trials", sa.Column("pauses", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        "UPDATE trials SET pauses = "
        "(SELECT count(*) FROM ledger WHERE trial_id = trials.id AND action = 'enrolment.paused'), "
        "ever_suspended = "
        "EXISTS (SELECT 1 FROM ledger WHERE trial_id = trials.id AND action = 'arm.suspended')"
    )
    connection = op.get_bind()
    for trial_id, paused in connection.execute(sa.text("SELECT id, holds FROM trials")).all():
        holds = holds_in_force(connection, trial_id) if json.loads(paused) else []
        connection.execute(
            sa.text("UPDATE trials SET holds = :holds WHERE id = :id"),
            {"holds": json.dumps(holds), "id": trial_id},
        )
    add_look_ends(connection)


def add_ways_to_sign_in() -> None:
    op.add_column("users", sa.Column("provider_account", sa.Text))
    op.add_column("users", sa.Column("sealed_factor", sa.LargeBinary))
    op.add_column("users", sa.Column("factor_step", sa.Integer))
    op.add_column("users", sa.Column("recovery_hashes", sa.Text))
    op.add_column("installation", sa.Column("second_factor_roles", sa.Text))


def add_look_ends(connection: sa.Connection) -> None:
    """So that an end which a look called for before this revision can be taken back too."""
    op.add_column("trials", sa.Column("look_end", sa.Text))
    for trial_id, boundary, text in connection.execute(ENDS).all():
        if json.loads(text)["details"]["cause"] == "look":
            end = {"boundary": boundary, "holds": holds_in_force(connection, trial_id)}
            connection.execute(
                sa.text("UPDATE trials SET look_end = :end WHERE id = :id"),
                {"end": json.dumps(end), "id": trial_id},
            )


def holds_in_force(connection: sa.Connection, trial_id: str) -> list[dict[str, Any]]:
    """The row said only that a place was paused. The ledger says who paused it, and when."""
    holds: list[dict[str, Any]] = []
    numbers = itertools.count(1)
    for entry in map(json.loads, connection.scalars(HOLD_ENTRIES, {"id": trial_id})):
        site, by_committee = entry["details"]["site"], entry["details"]["by_committee"]
        if entry["action"] == "enrolment.resumed":
            holds = [hold for hold in holds if hold["site"] != site]
        else:
            made = {
                "number": next(numbers),
                "entry": entry["sequence"],
                "by": entry["actor"],
                "since": entry["at"],
            }
            holds.append(made | {"site": site, "by_committee": by_committee})
    return holds


def add_restores() -> None:
    op.add_column("trials", sa.Column("recovery", sa.Text, nullable=False, server_default="{}"))
    op.create_table(
        "later_secrets",
        sa.Column("trial_id", sa.Text, sa.ForeignKey("trials.id"), primary_key=True),
        sa.Column("entry", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("sealed_secret", sa.LargeBinary, nullable=False),
    )
    make_append_only("later_secrets")


def add_platforms() -> None:
    op.add_column("trials", sa.Column("intake", sa.Text, nullable=False, server_default="{}"))
    op.add_column("trials", sa.Column("refusals", sa.Integer, nullable=False, server_default="0"))
    op.add_column("trials", sa.Column("released_refusals", sa.Text, nullable=False, server_default="[]"))
    op.add_column("assignments", sa.Column("exclude_arms", sa.Text, nullable=False, server_default="[]"))
    op.add_column(
        "assignments", sa.Column("eligibility_group", sa.BigInteger, nullable=False, server_default="0")
    )
    op.create_table(
        "refusals",
        sa.Column("trial_id", sa.Text, sa.ForeignKey("trials.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("site", sa.Text),
        sa.Column("site_arms", sa.Text, nullable=False),
        sa.Column("exclude_arms", sa.Text, nullable=False),
        sa.Column("arms", sa.SmallInteger, nullable=False),
        sa.Column("cohort", sa.Integer, nullable=False),
        sa.Column("plan", sa.Integer, nullable=False),
        sa.Column("refused_at", sa.BigInteger, nullable=False),
        sa.Column("asked_by", sa.Text, nullable=False),
        sa.Column("entry", sa.Integer, nullable=False),
    )
    op.create_index("refusals_by_id", "refusals", ["trial_id", "id"])
    make_append_only("refusals")


def add_kits() -> None:
    op.create_table(
        "kits",
        sa.Column("trial_id", sa.Text, sa.ForeignKey("trials.id"), primary_key=True),
        sa.Column("serial", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("number", "key", "arm", "site", "status")),
        *(sa.Column(name, sa.Text) for name in ("lot", "visit")),
        *(sa.Column(name, sa.Integer) for name in ("shipment", "sequence", "replaces")),
        sa.Column("expires", sa.Date, nullable=False),
        sa.Column("lot_recalled", sa.Boolean, nullable=False),
    )
    op.create_index("kits_by_key", "kits", ["trial_id", "key"], unique=True)
    op.create_index("kits_by_shelf", "kits", ["trial_id", "site", "status", "arm", "expires", "serial"])
    for name in ("lot", "shipment", "sequence"):
        is_set = sa.text(f"{name} IS NOT NULL")
        op.create_index(
            f"kits_by_{name}", "kits", ["trial_id", name], sqlite_where=is_set, postgresql_where=is_set
        )


def make_append_only(table: str) -> None:
    if op.get_bind().dialect.name == "sqlite":
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_refuse_{change} BEFORE {change} ON {table} "
                f"BEGIN SELECT RAISE(ABORT, '{table} cannot be changed'); END"
            )
    else:
        op.execute(
            f"CREATE TRIGGER {table}_refuse_change BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )
