"""Every page of the console. A trial's tabs come in this order."""

from armwise.console.pages import (
    account,
    admin,
    audit,
    enrol,
    integrations,
    looks,
    manage,
    participants,
    pharmacy,
    protocols,
    reports,
    trials,
    upload,
)

_MODULES = (account, trials, enrol, participants, upload, pharmacy, looks, reports, protocols, manage, audit)
PAGES = [page for module in (*_MODULES, admin, integrations) for page in module.PAGES]
