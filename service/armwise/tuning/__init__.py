"""Judging a design before it runs, and searching for a better one."""

from armwise.tuning.dropping import simulation_warnings, warnings, with_warnings
from armwise.tuning.goals import Goal, power_goal, selection_goal
from armwise.tuning.result import Tuned
from armwise.tuning.search import design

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
