"""Keeping a stream of bulk requests from crowding out single enrolments.

A cohort holds SQLite's one writer, or the interpreter's lock, for nearly all of its time. So while people are
being enrolled one by one, each bulk request is followed by a gap in which no other starts. The state is the
process's own, as the interpreter's lock is.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_GAP_OVER_WORK = 2
_LONGEST_GAP_SECONDS = 2.0


class Pacing:
    def __init__(self, sleep: Callable[[float], None] = time.sleep) -> None:
        self._sleep = sleep
        self._enrolled_at = self._bulk_began_at = self._gap_ends_at = float("-inf")

    def note_enrolment(self) -> None:
        self._enrolled_at = time.monotonic()

    @contextmanager
    def bulk(self) -> Iterator[None]:
        """Outside any transaction. With nobody else enrolling, it never waits."""
        left = self._gap_ends_at - time.monotonic()
        if left > 0 and self._enrolled_at >= self._bulk_began_at:
            self._sleep(left)
        self._bulk_began_at, used = time.monotonic(), time.thread_time()
        try:
            yield
        finally:
            now, gap = time.monotonic(), _GAP_OVER_WORK * (time.thread_time() - used)
            owed = max(self._gap_ends_at - now, 0) if self._enrolled_at >= self._bulk_began_at else 0
            self._gap_ends_at = now + min(owed + gap, _LONGEST_GAP_SECONDS)


PACING = Pacing()
