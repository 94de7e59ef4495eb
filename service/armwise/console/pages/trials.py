"""The list of trials, and each trial's overview, plans and worklist."""

from armwise.conduct.progress import DRAFT
from armwise.console.page import TRIAL, Page, Screen
from armwise.console.pages.paging import place
from armwise.operations import plans, trials, worklist
from armwise.operations.access import Right


def _home(screen: Screen) -> str:
    found = screen.ask(trials.list_trials, **place(named=True)) if screen.may(Right.READ_TRIAL) else None
    return screen.render("home", trials=found)


def _overview(screen: Screen) -> str:
    active = screen.trial["status"] != DRAFT
    return screen.render(
        "overview",
        plan=screen.ask(plans.plan_in_force) if active else None,
        work=screen.ask(worklist.worklist) if active and screen.may(Right.READ_WORKLIST) else None,
    )


def _plans(screen: Screen) -> str:
    return screen.render("plans", plans=screen.ask(plans.list_plans, **place()))


PAGES = [
    Page("home", "/", Right.BE_KNOWN, _home),
    Page("overview", TRIAL, Right.READ_TRIAL, _overview, tab="Overview"),
    Page("plans", f"{TRIAL}/plans", Right.READ_TRIAL, _plans),
]
