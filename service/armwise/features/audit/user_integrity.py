"""Checking that users, their credentials and destinations are as the service's own ledger says."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from armwise.features.accounts import second_factors, single_sign_on
from armwise.features.audit.stored_chain import Verdict, checked, opened_entries
from armwise.features.notifications import destinations
from armwise.ledger.agreement import require
from armwise.ledger.chain import Chain
from armwise.methods.numerics.arrays import Json
from armwise.runtime.authentication import hashed
from armwise.runtime.service import Service
from armwise.storage import entries, outbox, users
from armwise.storage.keys import Keyring


@dataclass
class _RecordedUser:
    """A fingerprint is the hash of a stored hash. It is None where the entry has none."""

    grants: Any = None
    disabled: bool = False
    tokens: dict[str, str | None] = field(default_factory=dict)  # the fingerprint of each live one, by id
    has_password: bool = False
    password: str | None = None
    link_issued: bool = False  # since the password was set, which may have ended it
    provider_account: str | None = None
    factor: str | None = None
    recovery: set[str] = field(default_factory=set)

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
            self.link_issued, self.provider_account = True, None
        elif action == single_sign_on.LINKED:
            self.provider_account = details["account"]
        elif action in (second_factors.SET, second_factors.REMOVED):
            self.factor, self.recovery = details.get("fingerprint"), set(details.get("recovery", ()))
        elif action == second_factors.RECOVERED:
            self.recovery.discard(details["fingerprint"])

    def differences(self, keyring: Keyring, user: Any, token_hashes: dict[str, str]) -> list[str]:
        factor = user.sealed_factor and keyring.unseal(
            user.sealed_factor, second_factors.factor_owner(user.name)
        )
        agrees = {
            "roles": user.grants == self.grants,
            "status": user.disabled == self.disabled,
            "tokens": token_hashes.keys() == self.tokens.keys()
            and all(_matches(stored, self.tokens[id]) for id, stored in token_hashes.items()),
            "password": self._allows_password(user.password_hash),
            "single sign-on": user.provider_account == self.provider_account,
            "second factor": (factor and hashed(factor.decode())) == self.factor
            and set(map(hashed, user.recovery_hashes or ())) == self.recovery,
        }
        return [part for part, alike in agrees.items() if not alike]

    def _allows_password(self, stored: str | None) -> bool:
        if stored is None:
            return self.link_issued or not self.has_password
        return self.has_password and _matches(stored, self.password)


def _matches(stored_hash: str, fingerprint: str | None) -> bool:
    return fingerprint in (None, hashed(stored_hash))


def check_users(service: Service) -> Verdict:
    return checked(service, entries.SERVICE_LEDGER, _compare)


def _compare(service: Service, connection: Connection, chain: Chain) -> None:
    recorded: dict[str, _RecordedUser] = {}
    sent_to: dict[str, Json] = {}
    roles = []
    for entry in opened_entries(connection, chain):
        action, details = entry.record.action, entry.record.details
        if "user" in details:
            recorded.setdefault(details["user"], _RecordedUser()).apply(action, details)
        elif action == second_factors.ROLES_SET:
            roles = details["roles"]
        elif action == destinations.SET:
            sent_to[details["destination"]] = details["settings"]
        elif action == destinations.REMOVED:
            sent_to.pop(details["destination"], None)
    end = entries.ServiceHead(chain.trial_id, chain.length, chain.head, chain.last_at)
    require(entries.service_head(connection) == end, "The ledger of users does not end where it should.")
    require(
        users.second_factor_roles(connection) == roles,
        "The roles that need a second factor are not as the ledger says.",
    )
    _compare_users(service, connection, recorded)
    _compare_destinations(service, connection, sent_to)


def _compare_users(service: Service, connection: Connection, recorded: dict[str, _RecordedUser]) -> None:
    stored = {user.name: user for user in users.page(connection, "", None)}
    token_hashes: dict[str, dict[str, str]] = {name: {} for name in stored}
    for token in users.tokens_of(connection, list(stored)):
        if not token.revoked_at:
            token_hashes[token.user_name][token.id] = token.hash
    differing = []
    for name in sorted(recorded.keys() | stored.keys()):
        if name not in recorded or name not in stored:
            differing.append(f"{name} ({'missing' if name in recorded else 'never added'})")
        elif parts := recorded[name].differences(service.keyring, stored[name], token_hashes[name]):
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
