"""Reading the service's own ledger as a history of users, newest first."""

from armwise.features.accounts.sign_in import SIGNED_IN
from armwise.features.accounts.users import existing_user
from armwise.runtime.access import Actor, Right
from armwise.runtime.disclosure import disclose
from armwise.runtime.ledger_views import EntryView, page_of_entries
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage
from armwise.runtime.service import Service
from armwise.storage import users


def read_history(
    service: Service,
    actor: Actor,
    name: str | None = None,
    with_sign_ins: bool = False,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
) -> ResultPage[EntryView]:
    """Of one user, or of all. Sign-ins are left out unless asked for, since they would bury the changes."""
    actor.require(Right.READ_SERVICE_LEDGER)
    with service.database.read() as connection:
        about = existing_user(connection, name).name if name else None
        found = users.history(connection, about, () if with_sign_ins else (SIGNED_IN,), after, limit + 1)
    return disclose(None, page_of_entries(found, limit), "ledger")
