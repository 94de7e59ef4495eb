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
    reports,
    trials,
)

PAGES = [
    page
    for module in (
        account,
        trials,
        enrol,
        participants,
        pharmacy,
        looks,
        reports,
        protocols,
        manage,
        audit,
        admin,
    )
    for page in module.PAGES
]
