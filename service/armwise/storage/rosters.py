"""Reading a trial's roster, and keeping recent ones so that only what is new has to be read."""

import threading
from collections import OrderedDict
from functools import cache, partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import BigInteger, Connection, Select, SmallInteger, bindparam, func, select, type_coerce

from armwise.methods.policies.cache import ParticipantCache
from armwise.methods.policies.interface import policy_of
from armwise.methods.rules import Rules
from armwise.storage import entries
from armwise.storage.baselines import with_baseline
from armwise.storage.memory.cache import HistoryCache
from armwise.storage.memory.directories import BLOCK, Directory
from armwise.storage.memory.excerpts import Excerpt, Outstanding
from armwise.storage.tables import assignments, outcomes
from armwise.storage.trials import Trial
from armwise.trial.facts import version_width
from armwise.trial.roster import NO_DAYS, VERSION_COLUMNS, Roster

_MOST_BYTES_KEPT = 85_000_000  # two million participants, with one outcome and nothing to adjust for
_MOST_TRIALS_KEPT = 1000
_MOST_CACHED_BYTES = 100_000_000
_MOST_BYTES_FOR_LISTS = 50_000_000  # of directories, and again of who is outstanding
_FEWEST_INDEXED, _MOST_INDEXED = 8 * BLOCK, 512 * BLOCK  # at a time
_SEQUENCES_IN_A_QUERY = 1000

_assigned, _known = assignments.c, outcomes.c
_ASSIGNMENTS = (
    select(
        _assigned.arm,
        _assigned.plan,
        type_coerce(_assigned.assigned_at, BigInteger),
        _assigned.masses != (),
        _assigned.eligibility_group,
    )
    .where(_assigned.trial_id == bindparam("trial"), _assigned.sequence > bindparam("enrolled"))
    .where(_assigned.entry <= bindparam("position"))
    .order_by(_assigned.sequence)
)
_ARRIVALS = (
    select(_assigned.covariates, _assigned.arm, _assigned.layer)
    .where(_assigned.trial_id == bindparam("trial"), _assigned.sequence > bindparam("after"))
    .where(_assigned.sequence <= bindparam("through"))
    .order_by(_assigned.sequence)
)
_VERSION_COLUMNS: list[Any] = [
    _known.sequence,
    type_coerce(_known.status, SmallInteger),
    func.coalesce(_known.value, 0),
    func.coalesce(_known.days, NO_DAYS),
    _known.outcome,
    _known.entry,
]
_PEOPLE = (
    select(_assigned.id, _assigned.site)
    .where(_assigned.trial_id == bindparam("trial"), _assigned.sequence > bindparam("after"))
    .where(_assigned.sequence <= bindparam("through"))
    .order_by(_assigned.sequence)
)
_WANTED: Any = bindparam("wanted", expanding=True)
_SOME_ASSIGNMENTS = (
    select(*_ASSIGNMENTS.selected_columns)
    .where(_assigned.trial_id == bindparam("trial"), _assigned.sequence.in_(_WANTED))
    .order_by(_assigned.sequence)
)
# The sum keeps a database from walking the index of entries.
_SOME_VERSIONS = (
    select(*_VERSION_COLUMNS)
    .where(_known.trial_id == bindparam("trial"), _known.sequence.in_(_WANTED))
    .where(_known.entry + 0 <= bindparam("position"))
    .order_by(_known.sequence, _known.entry)
)


@cache
def _versions(width: int, only_new: bool) -> Select[*tuple[Any, ...]]:
    query = select(*_VERSION_COLUMNS[:width]).where(
        _known.trial_id == bindparam("trial"), _known.entry <= bindparam("position")
    )
    # In the order of the index that suits it. Either way a participant's versions come oldest first.
    if only_new:
        return query.where(_known.entry > bindparam("since")).order_by(_known.entry)
    return query.order_by(_known.sequence, _known.entry)


class _Kept(NamedTuple):
    position: int
    entry_hash: str | None  # shows that the history is still the same one, even after a restore
    roster: Roster
    size: int = 0  # in bytes


_NOTHING = _Kept(0, None, Roster.of([], []))


class Rosters:
    def __init__(self) -> None:
        # By trial, its latest; and by trial and position, earlier ones, such as what a look saw.
        self._kept: OrderedDict[str | tuple[str, int], _Kept] = OrderedDict()
        self._caches: OrderedDict[str, ParticipantCache] = OrderedDict()
        self._lock = threading.Lock()
        self._directories = HistoryCache[Directory](_MOST_BYTES_FOR_LISTS)
        self.outstanding = HistoryCache[Outstanding](_MOST_BYTES_FOR_LISTS)

    def at(self, connection: Connection, trial: Trial, position: int) -> Roster:
        """The participants and their outcomes as they stood after ledger entry `position`."""
        trial_id = trial.id

        hash_at = partial(entries.hash_at, connection, trial_id)
        kept = self._kept.get(trial_id, _NOTHING)
        is_current = kept.entry_hash == hash_at(kept.position)
        if not is_current or kept is _NOTHING:
            with self._lock:
                self._caches.pop(trial_id, None)
        base = kept if is_current else _NOTHING
        if is_past := position < base.position:
            past = self._kept.get((trial_id, position))
            base = past if past and past.entry_hash == hash_at(position) else _NOTHING
        if base.position == position:
            return base.roster
        wanted = {
            "trial": trial_id,
            "position": position,
            "since": base.position,
            "enrolled": len(base.roster),
        }
        arrivals = _numbers(connection, _ASSIGNMENTS, wanted, np.int64)
        width = version_width(trial.protocol)
        versions = _numbers(connection, _versions(width, base.position > 0), wanted, np.float64).reshape(
            -1, width
        )
        roster = base.roster.extended(arrivals, versions) if len(arrivals) or len(versions) else base.roster
        if trial.protocol.terms:
            roster = with_baseline(connection, trial, roster, base.position, position)
        self._keep(
            (trial_id, position) if is_past else trial_id,
            _Kept(position, hash_at(position), roster, size_of(roster)),
        )
        return roster

    def participant_cache(
        self, connection: Connection, rules: Rules, roster: Roster
    ) -> ParticipantCache | None:
        """Of everyone in a roster that `at` has just given, if the trial's policy keeps one."""
        trial_id = rules.protocol.id
        if (cache := self._caches.get(trial_id) or policy_of(rules).participant_cache()) is None:
            return None
        for after in range(len(cache), len(roster), 10_000):
            wanted = {"trial": trial_id, "after": after, "through": min(after + 10_000, len(roster))}
            cache.extend(after, connection.execute(_ARRIVALS, wanted).all())
        with self._lock:
            self._caches[trial_id] = cache
            self._caches.move_to_end(trial_id)
            held = sum(each.bytes_held for each in self._caches.values())
            while held > _MOST_CACHED_BYTES and len(self._caches) > 1:
                held -= self._caches.popitem(last=False)[1].bytes_held
        return cache

    def directory(self, connection: Connection, trial: Trial) -> Directory:
        """Of all but the last few hundred participants, who are as quickly read from the database."""
        directory = self._directories.get(connection, trial.id) or Directory()
        if trial.enrolled - len(directory) < _FEWEST_INDEXED:
            return directory
        last = trial.enrolled // BLOCK * BLOCK
        for after in range(len(directory), last, _MOST_INDEXED):
            wanted = {"trial": trial.id, "after": after, "through": min(after + _MOST_INDEXED, last)}
            with connection.execute(_PEOPLE, wanted) as result:
                directory = directory.extended(result.cursor.fetchall())
        self._directories.put(trial, directory, directory.size)
        return directory

    def _keep(self, key: str | tuple[str, int], kept: _Kept) -> None:
        with self._lock:
            self._kept[key] = kept
            self._kept.move_to_end(key)
            held = sum(each.size for each in self._kept.values())
            while len(self._kept) > (_MOST_TRIALS_KEPT if held <= _MOST_BYTES_KEPT else 1):
                held -= self._kept.popitem(last=False)[1].size


def read_excerpt(connection: Connection, trial: Trial, sequences: NDArray[np.int64]) -> Excerpt:
    """These participants, who are in order, as the trial's row found them."""
    arrivals, rows = [np.zeros(0, np.int64)], [np.zeros(0)]
    for start in range(0, len(sequences), _SEQUENCES_IN_A_QUERY):
        some = sequences[start : start + _SEQUENCES_IN_A_QUERY].tolist()
        wanted = {"trial": trial.id, "position": trial.ledger_length, "wanted": some}
        arrivals.append(_numbers(connection, _SOME_ASSIGNMENTS, wanted, np.int64))
        rows.append(_numbers(connection, _SOME_VERSIONS, wanted, np.float64))
    versions = np.concatenate(rows).reshape(-1, len(VERSION_COLUMNS))
    versions[:, 0] = np.searchsorted(sequences, versions[:, 0]) + 1
    excerpt = Excerpt(sequences, Roster.of(np.concatenate(arrivals), versions))
    return excerpt.corrected(trial.clock_corrections, trial.ledger_length)


def size_of(roster: Roster) -> int:
    """In bytes."""
    columns = [*vars(roster).values(), *chain.from_iterable(roster.further.values())]
    return sum(each.nbytes for each in columns if isinstance(each, np.ndarray))


def _numbers(
    connection: Connection, query: Select[*tuple[Any, ...]], wanted: dict[str, Any], dtype: type[np.generic]
) -> NDArray[Any]:
    with connection.execute(query, wanted) as result:
        # Straight from the driver: wrapping half a million rows would take longer than reading them.
        batches = iter(lambda: result.cursor.fetchmany(10_000), [])
        return np.fromiter(chain.from_iterable(chain.from_iterable(batches)), dtype)
