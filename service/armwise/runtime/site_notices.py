"""Telling a site's own staff of its randomisations and its stock. No message has an arm."""

import hashlib
from collections.abc import Collection, Mapping, Sequence

from armwise.runtime.context import TrialTransaction
from armwise.runtime.notices import RANDOMISED, RECALL, STOCK_LOW, is_at, listeners, trial_message
from armwise.storage import outbox
from armwise.trial.facts import Assignment
from armwise.trial.kits.giving import last_day_needed, low_arms

# What an admin, who may read no participant, is not shown of a message.
PERSONAL_FIELDS = ("participant", "sequence", "code", "kit")


def announce_randomised(
    transaction: TrialTransaction, assignments: Sequence[Assignment], kits: Mapping[int, str]
) -> None:
    """`kits` has their numbers by sequence."""
    connection, protocol = transaction.connection, transaction.protocol
    for name, settings in (
        listeners(connection, protocol, RANDOMISED) if transaction.trial.tells_sites else ()
    ):
        now = transaction.service.clock()
        for each in assignments:
            if is_at(settings, each.site):
                given = {"kit": kits[each.sequence]} if kits else {"code": each.code} if each.code else {}
                data = {"site": each.site, "participant": each.id, "sequence": each.sequence, **given}
                summary = "a participant was randomised" + f" at {each.site}" * bool(each.site)
                outbox.add(
                    connection, name, trial_message(protocol, RANDOMISED, summary, data, now), each.entry, now
                )


def announce_any_low_stock(transaction: TrialTransaction, sites: Collection[str]) -> None:
    """Once a day at most. One for each kit would tell which participants had drawn on the short arm."""
    connection, trial, now = transaction.connection, transaction.trial, transaction.service.clock()
    told = listeners(connection, trial.protocol, STOCK_LOW) if trial.recruiting else []
    for site in sorted(sites) if told else ():
        if not low_arms(trial, site, transaction.stock.usable(site, last_day_needed(trial, transaction.now))):
            continue
        for name in (name for name, settings in told if is_at(settings, site)):
            summary = "kits are running low" + f" at {site}" * bool(site)
            body = trial_message(trial.protocol, STOCK_LOW, summary, {"site": site or None}, now)
            occasion = "\n".join([name, trial.id, site, f"{transaction.now:%Y-%m-%d}"])
            body["id"] = f"msg_{hashlib.sha256(occasion.encode()).hexdigest()[:32]}"
            if not outbox.has(connection, body["id"]):
                outbox.add(connection, name, body, trial.ledger_length, now)


def announce_recall(transaction: TrialTransaction, sites: Collection[str]) -> None:
    """`sites` were sent some of the lot. To tell only those that had given some would tell of the draws."""
    connection, trial, now = transaction.connection, transaction.trial, transaction.service.clock()
    for name, settings in listeners(connection, trial.protocol, RECALL):
        for site in sorted(site for site in sites if is_at(settings, site)):
            summary = "kits have been recalled" + f" at {site}" * bool(site) + "; see whether anyone has one"
            body = trial_message(trial.protocol, RECALL, summary, {"site": site or None}, now)
            outbox.add(connection, name, body, trial.ledger_length, now)
