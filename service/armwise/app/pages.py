"""Every page of the console."""

from importlib.resources import files

from armwise.features.accounts.pages import account, admin, factors
from armwise.features.audit import pages as audit
from armwise.features.imports import pages as imports
from armwise.features.notifications import pages as notifications
from armwise.features.oversight import lock_pages
from armwise.features.oversight import pages as oversight
from armwise.features.participants.pages import enrol, participants
from armwise.features.practice import pages as practice
from armwise.features.recovery import pages as recovery
from armwise.features.redcap import pages as redcap
from armwise.features.results.pages import looks, reports
from armwise.features.supply.pages import codes, kits
from armwise.features.trials.pages import protocols, trials
from armwise.features.worklist import pages as worklist

# A trial's tabs come in this order.
PAGES = [
    *account.PAGES,
    *factors.PAGES,
    *trials.PAGES,
    worklist.OVERVIEW,
    *enrol.PAGES,
    *participants.PAGES,
    worklist.WORKLIST,
    *imports.PAGES,
    *kits.PAGES,
    *codes.PAGES,
    *looks.PAGES,
    *reports.PAGES,
    *protocols.PAGES,
    *oversight.PAGES,
    *lock_pages.PAGES,
    *practice.PAGES,
    *audit.PAGES,
    *recovery.PAGES,
    *admin.PAGES,
    *notifications.PAGES,
    *redcap.PAGES,
]
TEMPLATE_FOLDERS = [
    str(package / "templates") for package in (files("armwise.web"), *files("armwise.features").iterdir())
]
