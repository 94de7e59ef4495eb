"""Running looks, pulls, write-backs and deliveries.

The database is the schedule, so any number of schedulers may run at once.
"""

from armwise.scheduler.loop import in_background, run
from armwise.scheduler.once import tick

__all__ = ["in_background", "run", "tick"]
