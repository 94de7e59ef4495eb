"""The list of trials, and each trial's plans."""

from armwise.features.trials import lifecycle, plans
from armwise.features.trials.arm_periods import open_arms_over_time
from armwise.runtime.access import Right
from armwise.web.page import TRIAL, Page, Screen
from armwise.web.paging import place


def _home(screen: Screen) -> str:
    found = screen.ask(lifecycle.list_trials, **place(named=True)) if screen.may(Right.READ_TRIAL) else None
    return screen.render("home", trials=found)


def _plans(screen: Screen) -> str:
    listed = screen.ask_trial(plans.list_plans, **place())
    return screen.render("plans", plans=listed, over_time=screen.ask_trial(open_arms_over_time))


PAGES = [
    Page("home", "/", Right.BE_KNOWN, _home),
    Page("plans", f"{TRIAL}/plans", Right.READ_TRIAL, _plans),
]
