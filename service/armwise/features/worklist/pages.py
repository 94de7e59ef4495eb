"""A trial's overview, and its worklist."""

from werkzeug import Response

from armwise.features.participants.open_sites import can_enrol
from armwise.features.redcap import connections
from armwise.features.supply.stock_levels import recalled_kits
from armwise.features.trials import plans
from armwise.features.worklist import worklist
from armwise.runtime.access import Right
from armwise.trial.state import DRAFT
from armwise.web.page import ROWS, TRIAL, Page, Screen
from armwise.web.paging import place


def _worklist(screen: Screen) -> str:
    overdue = screen.ask_trial(worklist.list_overdue_outcomes, **place())
    work = screen.ask_trial(worklist.worklist)
    findings = screen.ask_trial(connections.list_findings, limit=ROWS) if work.redcap else None
    return screen.render("worklist", work=work, overdue=overdue, findings=findings)


def _pull(screen: Screen) -> Response:
    screen.ask_trial(connections.ask_for_pull)
    return screen.go_to("worklist", done="pull_queued")


def _overview(screen: Screen) -> str:
    active = screen.trial.status != DRAFT
    gives_kits = screen.access and screen.access.protocol.uses_kits and screen.may(Right.HANDLE_KITS)
    return screen.render(
        "overview",
        recalled=screen.ask_trial(recalled_kits) if gives_kits else None,
        can_enrol=can_enrol(screen),
        plan=screen.ask_trial(plans.plan_in_force) if active else None,
        work=screen.ask_trial(worklist.worklist) if active and screen.may(Right.READ_WORKLIST) else None,
    )


OVERVIEW = Page("overview", TRIAL, Right.READ_TRIAL, _overview, tab="Overview")
WORKLIST = Page(
    "worklist", f"{TRIAL}/worklist", Right.READ_PARTICIPANTS, _worklist, {"pull": _pull}, tab="Worklist"
)
