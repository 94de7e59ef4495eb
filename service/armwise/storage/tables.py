"""The tables. `migrations/` creates them, with the triggers that keep history from being changed."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    text,
)

from armwise.methods.plan import Plan
from armwise.storage.column_types import Instant, JsonText, OutcomeStatus
from armwise.trial.amendments import Amendments
from armwise.trial.clock_corrections import ClockCorrection
from armwise.trial.holds import Hold
from armwise.trial.platforms.intake import Intake
from armwise.trial.progress.look_ends import LookEnd
from armwise.trial.proposals.standing import Proposals
from armwise.trial.recovery import Recovery


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _number_in_key(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


def _of_trial() -> Column[str]:
    return Column("trial_id", Text, ForeignKey("trials.id"), primary_key=True)


def _index_where_set(name: str, *columns: str, column: str, unique: bool = False) -> Index:
    """Only of the rows that have a value in `column`, so that the rest cost nothing to write."""
    is_set = text(f"{column} IS NOT NULL")
    return Index(name, "trial_id", *columns, unique=unique, sqlite_where=is_set, postgresql_where=is_set)


def _filter_index(name: str, *columns: str) -> Index:
    """For a list in order of sequence. The condition is always true, but bars queries that lack the filter.

    For a trial that its statistics have not yet seen, PostgreSQL would otherwise take any index that starts
    with the trial to be as good as the right one.
    """
    return Index(name, "trial_id", *columns, "sequence", postgresql_where=text(f"{columns[0]} IS NOT NULL"))


def _ledger_head() -> list[Column[Any]]:
    return [
        _required("ledger_length", Integer),
        _required("ledger_head", Text),
        Column("last_entry_at", Instant),
    ]


metadata = MetaData()

# One row. It names the key file that belongs to this database, and heads the ledger of changes to users.
installation = Table(
    "installation",
    metadata,
    _number_in_key("id"),
    _required("public_key", Text),
    *_ledger_head(),
    Column("last_ran_at", Instant),  # to within an hour, by a clock that was not in doubt
    Column("second_factor_roles", JsonText()),
)

users = Table(
    "users",
    metadata,
    Column("name", Text, primary_key=True),
    _required("grants", JsonText()),
    _required("disabled", Boolean),
    Column("password_hash", Text),
    Column("provider_account", Text),  # its issuer and its subject, for single sign-on
    Column("sealed_factor", LargeBinary),  # the secret of their authenticator app
    Column("factor_step", Integer),  # of the latest code that was accepted
    Column("recovery_hashes", JsonText()),
    _required("created_at", Instant),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_name", Text, ForeignKey("users.name"), nullable=False, index=True),
    _required("hash", Text),
    _required("created_at", Instant),
    Column("revoked_at", Instant),
)

# A console session, or a one-time link. The browser holds the secret, and only its hash is kept.
sessions = Table(
    "passes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("user_name", Text, ForeignKey("users.name"), nullable=False, index=True),
    _required("purpose", Text),
    _required("created_at", Instant),
    _required("expires_at", Instant),
)

sign_in_attempts = Table(
    "sign_in_attempts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name_hash", Text, nullable=False, index=True),
    Column("address", Text, nullable=False, index=True),
    Column("at", Instant, nullable=False, index=True),
)

# Small, because every change to a trial locks, reads and rewrites its row.
trials = Table(
    "trials",
    metadata,
    Column("id", Text, primary_key=True),
    _required("design_entry_hash", Text),
    _required("status", Text),
    _required("enrolled", Integer),
    Column("controls", Integer),
    _required("outcome_changes", Integer),
    _required("plan_number", Integer),
    Column("plan", JsonText(Plan)),
    _required("looks", Integer),
    _required("boundaries_passed", Integer),
    _required("overdue_boundary", Integer),
    _required("short_data_boundary", Integer),
    Column("awaiting_committee_since", Instant),
    Column("look_end", JsonText(LookEnd)),
    _required("proposals", JsonText(Proposals)),
    _required("amendments", JsonText(Amendments)),
    _required("pauses", Integer),
    _required("holds", JsonText(tuple[Hold, ...])),
    _required("recovery", JsonText(Recovery)),
    _required("ever_suspended", Boolean),
    _required("clock_corrections", JsonText(tuple[ClockCorrection, ...])),
    _required("intake", JsonText(Intake)),
    _required("refusals", Integer),
    Column("practice_days", Double),
    _required("locked", Boolean),
    _required("tells_sites", Boolean),
    Column("first_locked_at", Instant),
    _required("released_refusals", JsonText(tuple[int, ...])),
    *_ledger_head(),
    Column("due_at", Instant, index=True),
    Column("due_at_enrolled", Integer),
    Column("due_at_outcome_changes", Integer),
    _required("failures", Integer),
)

designs = Table(
    "designs",
    metadata,
    _of_trial(),
    _required("protocol", JsonText()),
    Column("rules", JsonText()),
    Column("sealed_secret", LargeBinary),
)

# The secret that each restore committed to, in its ledger entry.
later_secrets = Table(
    "later_secrets", metadata, _of_trial(), _number_in_key("entry"), _required("sealed_secret", LargeBinary)
)

plans = Table(
    "plans",
    metadata,
    _of_trial(),
    _number_in_key("number"),
    _required("plan", JsonText(Plan)),
    Column("look", Integer),
    _required("published_at", Instant),
    _required("entry", Integer),
)

looks = Table(
    "looks",
    metadata,
    _of_trial(),
    _number_in_key("number"),
    _required("boundary", Integer),
    _required("position", Integer),
    _required("as_of", Instant),
    _required("enrolled", Integer),
    _required("report", JsonText()),
    _required("state", JsonText()),
    Column("ending", Text),
    _required("taken_at", Instant),
    _required("entry", Integer),
    Index("looks_by_boundary", "trial_id", "boundary", unique=True),
)

assignments = Table(
    "assignments",
    metadata,
    _of_trial(),
    _number_in_key("sequence"),
    _required("id", Text),
    Column("site", Text),
    _required("strata", JsonText()),
    _required("covariates", JsonText()),
    _required("plan", Integer),
    _required("arm", SmallInteger),
    _required("masses", JsonText(tuple[int, ...])),
    Column("code", Text),
    _required("assigned_at", Instant),
    _required("entry", Integer),
    Column("layer", SmallInteger),
    Column("retyped", Text),  # what retyping would leave of the id, if that is not the id itself
    Column("virtual_arm", SmallInteger),
    _required("exclude_arms", JsonText(tuple[str, ...])),
    _required("eligibility_group", BigInteger),
    Index("assignments_by_id", "trial_id", "id", unique=True),
    _filter_index("assignments_by_arm", "arm"),
    _index_where_set("assignments_by_code", "code", column="code", unique=True),
    _index_where_set("assignments_by_retyped", "retyped", column="retyped"),
    _index_where_set("assignments_by_site", "site", "sequence", column="site"),
    sqlite_with_rowid=False,
)

outcomes = Table(
    "outcomes",
    metadata,
    _of_trial(),
    _number_in_key("sequence"),
    _number_in_key("entry"),
    _required("status", OutcomeStatus),
    Column("value", Double),
    _required("recorded_at", Instant),
    _required("recorded_by", Text),
    Column("reason", Text),
    Column("approval_reference", Text),
    Column("days", Double),
    _required("outcome", SmallInteger),
    Index("outcomes_by_entry", "trial_id", "entry"),
    _index_where_set("outcomes_with_reason", "entry", column="reason"),
    sqlite_with_rowid=False,
)

incidents = Table(
    "incidents",
    metadata,
    _of_trial(),
    _number_in_key("sequence"),
    _number_in_key("entry"),
    _required("kind", Text),
    _required("details", JsonText()),
    _required("reason", Text),
    _required("recorded_at", Instant),
    _required("recorded_by", Text),
)

refusals = Table(
    "refusals",
    metadata,
    _of_trial(),
    _number_in_key("number"),
    _required("id", Text),
    Column("site", Text),
    _required("site_arms", JsonText(tuple[str, ...])),
    _required("exclude_arms", JsonText(tuple[str, ...])),
    _required("arms", SmallInteger),
    _required("cohort", Integer),
    _required("plan", Integer),
    _required("refused_at", Instant),
    _required("asked_by", Text),
    _required("entry", Integer),
    Index("refusals_by_id", "trial_id", "id"),
)

# As the ledger's entries about them have left them. It is changed only under the trial's lock.
kits = Table(
    "kits",
    metadata,
    _of_trial(),
    _number_in_key("serial"),
    _required("number", Text),
    _required("key", Text),
    _required("arm", Text),
    Column("lot", Text),
    _required("expires", Date),
    _required("site", Text),
    _required("status", Text),
    Column("shipment", Integer),
    Column("sequence", Integer),
    Column("visit", Text),
    Column("replaces", Integer),
    _required("lot_recalled", Boolean),
    Index("kits_by_key", "trial_id", "key", unique=True),
    Index("kits_by_shelf", "trial_id", "site", "status", "arm", "expires", "serial"),
    *(_index_where_set(f"kits_by_{name}", name, column=name) for name in ("lot", "shipment", "sequence")),
)

urns = Table(
    "urns",
    metadata,
    _of_trial(),
    Column("stratum", Text, primary_key=True),
    _required("counts", JsonText(list[int])),
    sqlite_with_rowid=False,
)

destinations = Table(
    "destinations",
    metadata,
    Column("name", Text, primary_key=True),
    _required("settings", JsonText()),
    _required("sealed_credentials", LargeBinary),
)

# `destination` is no foreign key, so that removing one can never fail a look or an unblinding under way.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("destination", Text, nullable=False, index=True),
    _required("body", JsonText()),
    _required("created_at", Instant),
    _required("entry", Integer),
    _required("attempts", Integer),
    Column("due_at", Instant, index=True),
    Column("delivered_at", Instant),
    Column("failure", Text),
)

# Changed only under the trial's lock.
redcap_links = Table(
    "redcap_links",
    metadata,
    _of_trial(),
    _required("version", Integer),
    _required("settings", JsonText()),
    _required("sealed_token", LargeBinary),
    _required("approved", Boolean),
    _required("pulls", JsonText()),
    _required("writes", JsonText()),
)

redcap_findings = Table(
    "redcap_findings",
    metadata,
    _of_trial(),
    Column("record", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("site", Text),
    _required("since", Instant),
)

# `trial_id` is empty in the service's own ledger. `at`, `actor`, `action` and `participant` repeat what the
# text says, for filtering.
ledger = Table(
    "ledger",
    metadata,
    Column("trial_id", Text, primary_key=True),
    _number_in_key("sequence"),
    _required("at", Instant),
    _required("actor", Text),
    _required("action", Text),
    Column("participant", Integer),
    _required("hash", Text),
    Column("signature", Text),
    _required("text", Text),
    Column("arms", Text),
    Column("results", Text),
    Column("personal", Text),
    _filter_index("ledger_by_action", "action"),
    _filter_index("ledger_by_actor", "actor"),
    _filter_index("ledger_by_actor_and_action", "actor", "action"),
    _filter_index("ledger_by_time", "at"),
    _index_where_set("ledger_by_participant", "participant", column="participant"),
    _index_where_set("ledger_signed", "sequence", column="signature"),
)
