"""Amending an active trial."""

import json
from typing import Any

from armwise.errors import Invalid
from armwise.features.oversight.amendment_previews import effect_of, require_the_error_held
from armwise.features.oversight.holds import explanation
from armwise.ledger import records
from armwise.protocol.trial import new_site_problems
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.ledger_views import EntryView, page_of_entries
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage
from armwise.runtime.previews import require_as_previewed
from armwise.runtime.service import Service
from armwise.runtime.views import TrialView, trial_view
from armwise.storage import entries
from armwise.trial import events
from armwise.trial.platforms.changes import with_its_alpha


def amend(
    service: Service,
    actor: Actor,
    /,
    trial_id: str,
    reason: str,
    approval_reference: str,
    advised: bool = False,
    fingerprint: str | None = None,
    **change: Any,
) -> TrialView:
    """`change` has one thing to change: see `Amendments.amended` and `Platform.changed`.

    `fingerprint` is that of any preview that was shown.
    """
    if move := change.get("move_look"):
        change["move_look"] = move | {"to": records.time_text(move["to"])}
    change = json.loads(json.dumps(change))  # as the ledger will hold it
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        # Asked here, and not by the state machine, which must go on accepting the sites of old ledgers.
        sites, site = transaction.trial.amendments.sites(transaction.protocol), change.get("add_site")
        if site and site not in sites and (problems := list(new_site_problems([site], sites))):
            raise Invalid({"add_site": problems})
        transaction.trial.require_recruiting()
        require_the_error_held(transaction, change, advised)
        if fingerprint is not None:
            require_as_previewed(fingerprint, effect_of(transaction, change, advised).fingerprint)
        said, policy_state = (
            explanation(transaction, reason, advised),
            transaction.policy_state_after(transaction.trial.looks_in_force),
        )
        change = with_its_alpha(transaction.protocol, change)
        transaction.apply(events.Amended(change, approval_reference, said, policy_state))
    return trial_view(transaction)


def list_amendments(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[EntryView]:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        only, last = entries.Filter(action=records.AMENDED), context.trial.ledger_length
        found = entries.page(context.connection, trial_id, after, last, limit + 1, only)
        return disclose(context, page_of_entries(found, limit), "amendments")
