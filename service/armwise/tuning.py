"""Judging a design before it runs, and searching for a better one."""

from armwise.planning.search.goals import Goal, power_goal, selection_goal
from armwise.planning.search.result import Tuned
from armwise.planning.search.tune import design
from armwise.planning.warnings import simulation_warnings, warnings, with_warnings

__all__ = [
    "Goal",
    "Tuned",
    "design",
    "power_goal",
    "selection_goal",
    "simulation_warnings",
    "warnings",
    "with_warnings",
]
