"""An index of a trial's ids and sites, built when it is first needed, so that enrolment writes nothing to it.

It is a signature file. Each block of consecutive participants has a row of bits, in which every site and
every run of up to four characters of an id sets one. A search opens only the blocks that have all its bits.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Flags

BLOCK = 64
_HASH_BITS = 12
# Sites have bits of their own, or a common run could make every block seem to have a site.
_RUN_BITS, _SITE_BITS = 2**_HASH_BITS, 512
_BITS = _RUN_BITS + _SITE_BITS
_LONGEST_RUN = 4
_MULTIPLIER = np.uint32(0x9E3779B1)  # Fibonacci hashing
_BETWEEN_IDS = "\0"


@dataclass(frozen=True)
class Directory:
    """Of a trial's first participants, in whole blocks."""

    ids: tuple[str, ...] = ()  # folded, and joined by block
    site_names: tuple[str | None, ...] = ()
    sites: NDArray[np.int32] = field(default_factory=lambda: np.zeros(0, np.int32))  # index into the names
    # A column for each block, with eight of its bits in each row.
    signatures: NDArray[np.uint8] = field(default_factory=lambda: np.zeros((_BITS // 8, 0), np.uint8))

    def __len__(self) -> int:
        return len(self.sites)

    @property
    def size(self) -> int:
        """In bytes, roughly."""
        return sum(map(len, self.ids)) + self.sites.nbytes + self.signatures.nbytes

    def extended(self, people: Sequence[Sequence[str]]) -> "Directory":
        """With the id and the site of each of the next participants, who fill whole blocks."""
        names = tuple(dict.fromkeys([*self.site_names, *(site for _, site in people)]))
        numbers = {name: number for number, name in enumerate(names)}
        sites = np.array([numbers[site] for _, site in people], np.int32)
        ids = [
            _folded(_BETWEEN_IDS.join([id for id, _ in people[start : start + BLOCK]]))
            for start in range(0, len(people), BLOCK)
        ]
        bits, blocks = np.zeros((len(ids), _BITS), bool), np.arange(len(ids))
        block_of_character = np.repeat(blocks, [*map(len, ids)])
        for hashes in _hashes_of_runs("".join(ids)):
            bits[block_of_character[: len(hashes)], hashes] = True
        bits[np.repeat(blocks, BLOCK), _RUN_BITS + sites % _SITE_BITS] = True
        signatures = np.hstack([self.signatures, np.packbits(bits, axis=1, bitorder="little").T])
        return Directory((*self.ids, *ids), names, np.r_[self.sites, sites], np.ascontiguousarray(signatures))

    def may_be_at(self, sites: Collection[str], sequences: NDArray[np.int64]) -> Flags:
        """True too of whoever is not in the directory yet."""
        possible = sequences > len(self)
        possible[~possible] = self._wanted(sites)[self.sites[sequences[~possible] - 1]]
        return possible

    def may_contain(self, text: str, sites: Collection[str] | None) -> Iterator[int]:
        """Newest first, those at these sites whose ids have this text under any database's idea of case."""
        text, wanted = _folded(text), self._wanted(sites)
        possible = np.full(len(self.ids), sites is None)
        for site in () if sites is None else np.flatnonzero(wanted).tolist():
            possible |= self._blocks_with(_RUN_BITS + site % _SITE_BITS)
        for bit in {bit for hashes in _hashes_of_runs(text) for bit in hashes.tolist()}:
            possible &= self._blocks_with(bit)
        for block in map(int, np.flatnonzero(possible)[::-1]):
            if text in self.ids[block]:
                ids, first = self.ids[block].split(_BETWEEN_IDS), block * BLOCK
                places = np.flatnonzero(wanted[self.sites[first : first + BLOCK]])[::-1].tolist()
                yield from (first + place + 1 for place in places if text in ids[place])

    def _wanted(self, sites: Collection[str] | None) -> Flags:
        return np.array([sites is None or name in sites for name in self.site_names], bool)

    def _blocks_with(self, bit: int) -> Flags:
        return np.asarray(self.signatures[bit // 8] & (1 << bit % 8), bool)


def _folded(text: str) -> str:
    """Whatever some locale takes for one letter in two cases comes out alike, the Turkish i's included."""
    return text.upper().casefold().replace("\N{COMBINING DOT ABOVE}", "")


def _hashes_of_runs(text: str) -> Iterator[NDArray[np.uint32]]:
    """For each length of run, by the character at which a run starts."""
    characters = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    hashes = np.zeros(len(characters) + 1, np.uint32)
    for offset in range(_LONGEST_RUN):
        hashes = (hashes[:-1] + characters[offset:]) * _MULTIPLIER
        yield hashes >> (32 - _HASH_BITS)
