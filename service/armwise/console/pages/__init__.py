"""Every page of the console. A trial's tabs come in this order."""

from armwise.console.pages import (
    account,
    admin,
    audit,
    enrol,
    looks,
    manage,
    participants,
    pharmacy,
    protocols,
    trials,
)

PAGES = [
    page
    for module in (account, trials, enrol, participants, pharmacy, looks, protocols, manage, audit, admin)
    for page in module.PAGES
]
