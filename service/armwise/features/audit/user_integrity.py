"""Checking that users, tokens and destinations are as the service's own ledger says."""

from armwise.features.audit.stored_chain import Verdict, opened_entries, verdict
from armwise.features.notifications import destinations
from armwise.ledger.chain import Broken, Chain
from armwise.methods.numerics.arrays import Json
from armwise.runtime.service import Service
from armwise.storage import entries, outbox, users


def check_users(service: Service) -> Verdict:
    chain = Chain(entries.SERVICE_LEDGER, service.keys.public_key)
    recorded: dict[str, Json] = {}
    sent_to: dict[str, Json] = {}
    with service.database.snapshot() as connection:
        try:
            for entry in opened_entries(connection, chain):
                _apply_to_users(recorded, entry.record.action, entry.record.details)
                _apply_to_destinations(sent_to, entry.record.action, entry.record.details)
        except Broken as broken:
            return verdict(chain, str(broken))
        found = users.page(connection, "", None)
        stored = {
            user.name: {"grants": user.grants, "disabled": user.disabled, "tokens": set()} for user in found
        }
        for token in users.tokens_of(connection, list(stored)):
            if not token.revoked_at:
                stored[token.user_name]["tokens"].add(token.id)
        end = entries.ServiceHead(chain.trial_id, chain.length, chain.head, chain.last_at)
        if entries.service_head(connection) != end:
            return verdict(chain, "The ledger of users does not end where it should.")
        if {each.name: each.settings for each in outbox.all_destinations(connection)} != sent_to:
            return verdict(chain, "The destinations of notifications are not as the ledger says.")
    differing = sorted(name for name in recorded | stored if recorded.get(name) != stored.get(name))
    return verdict(
        chain, f"These users are not as the ledger says: {', '.join(differing)}." if differing else None
    )


def _apply_to_destinations(recorded: dict[str, Json], action: str, details: Json) -> None:
    if action == destinations.SET:
        recorded[details["destination"]] = details["settings"]
    elif action == destinations.REMOVED:
        recorded.pop(details["destination"], None)


def _apply_to_users(recorded: dict[str, Json], action: str, details: Json) -> None:
    if "user" not in details:
        return
    user = recorded.setdefault(details["user"], {"disabled": False, "tokens": set()})
    if "grants" in details:
        user["grants"] = details["grants"]
    elif action in ("user.disabled", "user.enabled"):
        user["disabled"] = action == "user.disabled"
    elif action == "token.issued":
        user["tokens"].add(details["token"])
    elif action == "token.revoked":
        user["tokens"] -= set(details["tokens"])
