"""What must be looked over after a restore, since whatever was changed after the backup has been undone."""

from collections.abc import Collection, Iterator

from sqlalchemy import Connection

from armwise.features.redcap import queries
from armwise.runtime.authentication import actor_of
from armwise.runtime.results import Open, Result
from armwise.runtime.service import Service
from armwise.storage import outbox, trials, users
from armwise.storage.trials import Trial
from armwise.trial.state import CLOSED, DRAFT, ENROLLING, FOLLOW_UP

# In the order in which to do them. The console shows these too.
TRIAL_ADVICE = {
    "Lost assignments": (
        "Anyone enrolled after the backup is missing. A pharmacist or a statistician must enter them, from a "
        "later bundle or the pharmacy's records. Do not enrol them again."
    ),
    "Closed trials": (
        "A trial that was stopped or closed after the backup is running again, and must not be resumed. "
        "One that was registered or activated after it must be registered or activated again."
    ),
    "Suspended arms": (
        "An arm that was suspended or dropped after the backup is open again. The committee must look at "
        "each trial's plan before it is resumed."
    ),
    "Holds": (
        "Pauses and amendments made after the backup must be made again, such as closing a site or an arm, "
        "limiting a site's arms, or adding an arm."
    ),
    "Outcomes and withdrawals": (
        "Outcomes, contacts, corrections and withdrawals from after the backup must be recorded again. "
        "The ledger also lacks any emergency unblinding from that time."
    ),
    "Kits": (
        "A lot that was recalled after the backup is usable again, so recall it again first. No kit is given "
        "or sent until its site or the depot has counted its shelf."
    ),
    "REDCap": (
        "A connection that was changed or removed after the backup is back as it was. Write-backs made "
        "after it are still in REDCap, and name assignments that are lost until they are entered."
    ),
}
_DATE = "The restore is dated by this machine's clock. If that is wrong, set it and run `armwise clock`."
_USERS = (
    "Anyone disabled after the backup can sign in again, with the roles and the password that they had then. "
    "Disable them again before you start the service. Those added after it are missing."
)
_ACCESS = (
    "Every session, set-up link and token has ended, but for those of the unblinders below. Check that each "
    "should still have them. `armwise user token NAME` and `armwise user link NAME` let anyone else back in."
)
_KEY = "If this key was replaced after the backup, run `armwise replace-key` again."
_DESTINATIONS = (
    "A destination that was changed or removed after the backup is back as it was, and messages that were "
    "waiting then will be sent again."
)
_STATUSES = {DRAFT: "a draft", ENROLLING: "shut until a manager resumes it", FOLLOW_UP: "in follow-up"}


class Topic(Result, frozen=True):
    topic: Open[str]
    advice: Open[str]
    found: Open[list[str]]  # how things stand in the restored database


class Review(Result, frozen=True):
    """For the operator, who may not know which arms are open."""

    topics: Open[list[Topic]]
    not_recorded: Open[list[str]]  # the trials that could not be changed


def review(service: Service, access_kept: list[str], not_recorded: list[str]) -> Review:
    with service.database.read() as connection:
        enabled = [actor_of(user) for user in users.page(connection, "", None) if not user.disabled]
        restored = [each for each in trials.page(connection, None, "", None) if each.id not in not_recorded]
        found = _about_trials(connection, restored)
        destinations = [each.name for each in outbox.all_destinations(connection)]
    topics = [
        Topic("Users", _USERS, [f"{each.name}: {'; '.join(map(str, each.grants))}" for each in enabled]),
        Topic("Sessions and tokens", _ACCESS, access_kept),
        Topic("The key", _KEY, [service.keys.public_key]),
        Topic("Destinations", _DESTINATIONS, destinations),
        *(Topic(topic, advice, found.get(topic, [])) for topic, advice in TRIAL_ADVICE.items()),
    ]
    today = f"The clock says {service.clock():%Y-%m-%d %H:%M} UTC."
    date = Topic("The date", _DATE, sorted(set(service.clock_alarms().values())) or [today])
    return Review([date, *topics], not_recorded)


def _about_trials(connection: Connection, restored: Collection[Trial]) -> dict[str, list[str]]:
    not_closed = [trial for trial in restored if trial.status != CLOSED]
    recruiting = [trial for trial in restored if trial.recruiting]
    with_kits = [
        trial.id for trial in not_closed if trials.load_design(connection, trial.id).protocol.uses_kits
    ]
    return {
        "Lost assignments": [f"{trial.id}: {_at_the_backup(trial)}" for trial in recruiting],
        "Closed trials": [f"{trial.id}: {_STATUSES[trial.status]}" for trial in not_closed],
        "Suspended arms": [f"{trial.id}: plan {trial.plan_number} is in force" for trial in recruiting],
        "Holds": [f"{trial.id}: {hold}" for trial in recruiting for hold in _holds(trial)],
        "Kits": with_kits,
        "REDCap": [
            f"{trial.id}: {redcap.settings['url']}{_write_back(redcap)}"
            for trial in not_closed
            if (redcap := queries.find(connection, trial.id))
        ],
    }


def _at_the_backup(trial: Trial) -> str:
    return f"{trial.enrolled:,} enrolled by {trial.recovery.restores[-1].backup_ends_at:%Y-%m-%d %H:%M} UTC"


def _holds(trial: Trial) -> Iterator[str]:
    for hold in trial.holds:
        yield f"{hold.site or 'the whole trial'} is paused by {hold.by}"
    for site in trial.amendments.closed_sites:
        yield f"{site} is closed"


def _write_back(redcap: queries.RedcapConnection) -> str:
    return (
        f", with write-backs up to number {redcap.writes.through:,}"
        if "write_back" in redcap.settings
        else ""
    )
