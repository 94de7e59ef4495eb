"""The initial schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

APPEND_ONLY = ("ledger", "plans", "looks", "assignments", "outcomes", "incidents")


def required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def key(kind: Any, name: str, *references: sa.ForeignKey) -> sa.Column[Any]:
    return sa.Column(name, kind, *references, primary_key=True, autoincrement=False)


def of_trial() -> sa.Column[Any]:
    return key(sa.Text, "trial_id", sa.ForeignKey("trials.id"))


def ledger_head() -> list[sa.Column[Any]]:
    return [
        *required(sa.Integer, "ledger_length"),
        *required(sa.Text, "ledger_head"),
        *optional(sa.BigInteger, "last_entry_at"),
    ]


def index_where_set(name: str, table: str, columns: list[str], column: str, unique: bool = False) -> None:
    is_set = sa.text(f"{column} IS NOT NULL")
    op.create_index(name, table, columns, unique=unique, sqlite_where=is_set, postgresql_where=is_set)


def filter_index(name: str, table: str, *columns: str) -> None:
    filtered = sa.text(f"{columns[0]} IS NOT NULL")
    op.create_index(name, table, ["trial_id", *columns, "sequence"], postgresql_where=filtered)


def upgrade() -> None:
    create_users()
    create_trials()
    create_history()
    create_integrations()
    if op.get_bind().dialect.name == "sqlite":
        protect_history_in_sqlite()
    else:
        protect_history_in_postgresql()


def create_users() -> None:
    op.create_table("installation", key(sa.Integer, "id"), *required(sa.Text, "public_key"), *ledger_head())
    op.create_table(
        "users",
        key(sa.Text, "name"),
        *required(sa.Text, "grants"),
        *required(sa.Boolean, "disabled"),
        *optional(sa.Text, "password_hash"),
        *required(sa.BigInteger, "created_at"),
    )
    op.create_table(
        "tokens",
        key(sa.Text, "id"),
        sa.Column("user_name", sa.Text, sa.ForeignKey("users.name"), nullable=False, index=True),
        *required(sa.Text, "hash"),
        *required(sa.BigInteger, "created_at"),
        *optional(sa.BigInteger, "revoked_at"),
    )
    op.create_table(
        "passes",
        key(sa.Text, "hash"),
        sa.Column("user_name", sa.Text, sa.ForeignKey("users.name"), nullable=False, index=True),
        *required(sa.Text, "purpose"),
        *required(sa.BigInteger, "created_at", "expires_at"),
    )
    op.create_table(
        "sign_in_attempts",
        key(sa.Text, "id"),
        sa.Column("name_hash", sa.Text, nullable=False, index=True),
        sa.Column("address", sa.Text, nullable=False, index=True),
        sa.Column("at", sa.BigInteger, nullable=False, index=True),
    )


def create_trials() -> None:
    op.create_table(
        "trials",
        key(sa.Text, "id"),
        *required(sa.Text, "design_entry_hash", "status", "amendments", "holds"),
        *required(sa.Integer, "enrolled", "outcome_changes", "plan_number", "looks", "failures"),
        *required(sa.Integer, "boundaries_passed", "overdue_boundary", "short_data_boundary"),
        *optional(sa.Text, "plan"),
        *optional(sa.BigInteger, "awaiting_committee_since"),
        *ledger_head(),
        sa.Column("due_at", sa.BigInteger, index=True),
        *optional(sa.Integer, "due_at_enrolled", "due_at_outcome_changes"),
    )
    op.create_table(
        "designs",
        of_trial(),
        *required(sa.Text, "protocol"),
        *optional(sa.Text, "rules"),
        *optional(sa.LargeBinary, "sealed_secret"),
    )
    op.create_table(
        "urns", of_trial(), key(sa.Text, "stratum"), *required(sa.Text, "counts"), sqlite_with_rowid=False
    )


def create_history() -> None:
    op.create_table(
        "plans",
        of_trial(),
        key(sa.Integer, "number"),
        *optional(sa.Integer, "look"),
        *required(sa.BigInteger, "published_at"),
        *required(sa.Integer, "entry"),
        *required(sa.Text, "plan"),
    )
    op.create_table(
        "looks",
        of_trial(),
        key(sa.Integer, "number"),
        *required(sa.Integer, "boundary", "position", "enrolled", "entry"),
        *required(sa.BigInteger, "as_of", "taken_at"),
        *optional(sa.Text, "ending"),
        *required(sa.Text, "report", "state"),
    )
    op.create_index("looks_by_boundary", "looks", ["trial_id", "boundary"], unique=True)
    op.create_table(
        "assignments",
        of_trial(),
        key(sa.Integer, "sequence"),
        *required(sa.Integer, "plan", "entry"),
        *required(sa.SmallInteger, "arm"),
        *optional(sa.SmallInteger, "layer"),
        *required(sa.BigInteger, "assigned_at"),
        *required(sa.Text, "id", "strata", "covariates", "masses"),
        *optional(sa.Text, "site", "code", "retyped"),
        sqlite_with_rowid=False,
    )
    op.create_index("assignments_by_id", "assignments", ["trial_id", "id"], unique=True)
    index_where_set("assignments_by_code", "assignments", ["trial_id", "code"], "code", unique=True)
    index_where_set("assignments_by_retyped", "assignments", ["trial_id", "retyped"], "retyped")
    index_where_set("assignments_by_site", "assignments", ["trial_id", "site", "sequence"], "site")
    filter_index("assignments_by_arm", "assignments", "arm")
    op.create_table(
        "outcomes",
        of_trial(),
        key(sa.Integer, "sequence"),
        key(sa.Integer, "entry"),
        *required(sa.SmallInteger, "status"),
        *optional(sa.Double, "value"),
        *required(sa.BigInteger, "recorded_at"),
        *required(sa.Text, "recorded_by"),
        *optional(sa.Text, "reason", "approval_reference"),
        sqlite_with_rowid=False,
    )
    op.create_index("outcomes_by_entry", "outcomes", ["trial_id", "entry"])
    index_where_set("outcomes_with_reason", "outcomes", ["trial_id", "entry"], "reason")
    op.create_table(
        "incidents",
        of_trial(),
        key(sa.Integer, "sequence"),
        key(sa.Integer, "entry"),
        *required(sa.BigInteger, "recorded_at"),
        *required(sa.Text, "kind", "details", "reason", "recorded_by"),
    )
    op.create_table(
        "ledger",
        key(sa.Text, "trial_id"),
        key(sa.Integer, "sequence"),
        *required(sa.BigInteger, "at"),
        *optional(sa.Integer, "participant"),
        *required(sa.Text, "actor", "action", "hash"),
        *optional(sa.Text, "signature"),
        *required(sa.Text, "text"),
        *optional(sa.Text, "arms", "results", "personal"),
    )
    index_where_set("ledger_by_participant", "ledger", ["trial_id", "participant"], "participant")
    index_where_set("ledger_signed", "ledger", ["trial_id", "sequence"], "signature")
    filter_index("ledger_by_action", "ledger", "action")
    filter_index("ledger_by_actor", "ledger", "actor")
    filter_index("ledger_by_actor_and_action", "ledger", "actor", "action")
    filter_index("ledger_by_time", "ledger", "at")


def create_integrations() -> None:
    op.create_table(
        "destinations",
        key(sa.Text, "name"),
        *required(sa.Text, "settings"),
        *required(sa.LargeBinary, "sealed_credentials"),
    )
    op.create_table(
        "outbox",
        key(sa.Text, "id"),
        sa.Column("destination", sa.Text, nullable=False, index=True),
        *required(sa.Text, "body"),
        *required(sa.BigInteger, "created_at"),
        *required(sa.Integer, "entry", "attempts"),
        sa.Column("due_at", sa.BigInteger, index=True),
        *optional(sa.BigInteger, "delivered_at"),
        *optional(sa.Text, "failure"),
    )
    op.create_table(
        "redcap_links",
        of_trial(),
        *required(sa.Integer, "version"),
        *required(sa.Text, "settings", "pulls", "writes"),
        *required(sa.LargeBinary, "sealed_token"),
        *required(sa.Boolean, "approved"),
    )
    op.create_table(
        "redcap_findings",
        of_trial(),
        key(sa.Text, "record"),
        key(sa.Text, "kind"),
        *optional(sa.Text, "site"),
        *required(sa.BigInteger, "since"),
    )


def protect_history_in_sqlite() -> None:
    conditions = dict.fromkeys(APPEND_ONLY, "1") | {"designs": "OLD.rules IS NOT NULL"}
    for table, condition in conditions.items():
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_refuse_{change} BEFORE {change} ON {table} WHEN {condition} "
                f"BEGIN SELECT RAISE(ABORT, '{table} cannot be changed'); END"
            )


def protect_history_in_postgresql() -> None:
    op.execute(
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE EXCEPTION USING MESSAGE = TG_TABLE_NAME || ' cannot be changed'; END $$"
    )
    for table in APPEND_ONLY:
        op.execute(
            f"CREATE TRIGGER {table}_refuse_change BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )
    op.execute(
        "CREATE TRIGGER designs_refuse_change BEFORE UPDATE OR DELETE ON designs "
        "FOR EACH ROW WHEN (OLD.rules IS NOT NULL) EXECUTE FUNCTION refuse_change()"
    )
