"""Checking that users, their credentials and destinations are as the service's own ledger says."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from armwise.features.audit.stored_chain import Verdict, checked, opened_entries
from armwise.features.notifications import destinations
from armwise.ledger.agreement import require
from armwise.ledger.chain import Chain
from armwise.methods.numerics.arrays import Json
from armwise.runtime.authentication import hashed
from armwise.runtime.service import Service
from armwise.storage import entries, outbox, users


@dataclass
class _RecordedUser:
    """A fingerprint is the hash of a stored hash. It is None where the entry has none."""

    grants: Any = None
    disabled: bool = False
    tokens: dict[str, str | None] = field(default_factory=dict)  # the fingerprint of each live one, by id
    has_password: bool = False
    password: str | None = None
    link_issued: bool = False  # since the password was set, which may have ended it

    def apply(self, action: str, details: Json) -> None:
        if "grants" in details:
            self.grants = details["grants"]
        elif action in ("user.disabled", "user.enabled"):
            self.disabled = action == "user.disabled"
        elif action == "token.issued":
            self.tokens[details["token"]] = details.get("fingerprint")
        elif action == "token.revoked":
            self.tokens = {id: each for id, each in self.tokens.items() if id not in details["tokens"]}
        elif action == "password.set":
            self.has_password, self.password, self.link_issued = True, details.get("fingerprint"), False
        elif action == "link.issued":
            self.link_issued = True

    def differences(self, user: Any, token_hashes: dict[str, str]) -> list[str]:
        agrees = {
            "roles": user.grants == self.grants,
            "status": user.disabled == self.disabled,
            "tokens": token_hashes.keys() == self.tokens.keys()
            and all(_matches(stored, self.tokens[id]) for id, stored in token_hashes.items()),
            "password": self._allows_password(user.password_hash),
        }
        return [part for part, alike in agrees.items() if not alike]

    def _allows_password(self, stored: str | None) -> bool:
        if stored is None:
            return self.link_issued or not self.has_password
        return self.has_password and _matches(stored, self.password)


def _matches(stored_hash: str, fingerprint: str | None) -> bool:
    return fingerprint in (None, hashed(stored_hash))


def check_users(service: Service) -> Verdict:
    return checked(service, Chain(entries.SERVICE_LEDGER, service.keys.public_key), _compare)


def _compare(service: Service, connection: Connection, chain: Chain) -> None:
    recorded: dict[str, _RecordedUser] = {}
    sent_to: dict[str, Json] = {}
    for entry in opened_entries(connection, chain):
        action, details = entry.record.action, entry.record.details
        if "user" in details:
            recorded.setdefault(details["user"], _RecordedUser()).apply(action, details)
        elif action == destinations.SET:
            sent_to[details["destination"]] = details["settings"]
        elif action == destinations.REMOVED:
            sent_to.pop(details["destination"], None)
    end = entries.ServiceHead(chain.trial_id, chain.length, chain.head, chain.last_at)
    require(entries.service_head(connection) == end, "The ledger of users does not end where it should.")
    _compare_users(connection, recorded)
    _compare_destinations(service, connection, sent_to)


def _compare_users(connection: Connection, recorded: dict[str, _RecordedUser]) -> None:
    stored = {user.name: user for user in users.page(connection, "", None)}
    token_hashes: dict[str, dict[str, str]] = {name: {} for name in stored}
    for token in users.tokens_of(connection, list(stored)):
        if not token.revoked_at:
            token_hashes[token.user_name][token.id] = token.hash
    differing = []
    for name in sorted(recorded.keys() | stored.keys()):
        if name not in recorded or name not in stored:
            differing.append(f"{name} ({'missing' if name in recorded else 'never added'})")
        elif parts := recorded[name].differences(stored[name], token_hashes[name]):
            differing.append(f"{name} ({', '.join(parts)})")
    require(not differing, f"These users are not as the ledger says: {', '.join(differing)}.")


def _compare_destinations(service: Service, connection: Connection, recorded: dict[str, Json]) -> None:
    stored = outbox.all_destinations(connection)
    require(
        {each.name: each.settings for each in stored} == recorded,
        "The destinations of notifications are not as the ledger says.",
    )
    for each in stored:
        # Messages go to the encrypted address, and not to the one that is shown.
        url = destinations.credentials(service, each).get("url")
        require(
            (url and destinations.without_query(url)) == each.settings.get("webhook", {}).get("url"),
            f"The encrypted address of destination {each.name} is not the one that the ledger gives.",
        )
