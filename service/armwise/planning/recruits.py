"""Made-up participants whom a protocol will admit."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any

from marshmallow import ValidationError
from rstr.xeger import Xeger

from armwise.protocol import Protocol
from armwise.protocol.adjustment import SITE
from armwise.protocol.fields import clean_label
from armwise.protocol.participant import Participant

# Enough to find the last free id when a pattern allows exactly as many as are needed.
_TRIES_FOR_EACH_ID = 20


def invent_ids(protocol: Protocol, chance: Random) -> list[str] | None:
    """An id for every place, or None if that many could not be made to match `id_pattern`."""
    if protocol.id_pattern is None:
        return [f"R{number}" for number in range(1, protocol.sample_size + 1)]
    ids: dict[str, None] = {}
    sampler, misses = Xeger(chance, star_plus_limit=12), 0
    # The sampler reads Python's syntax, which lacks a few of RE2's forms.
    with suppress(re.error, KeyError, IndexError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore", FutureWarning)
        while misses < 1000 + _TRIES_FOR_EACH_ID * len(ids):
            misses += 1
            with suppress(ValidationError):
                candidate = clean_label(sampler.xeger(protocol.id_pattern))
                if candidate not in ids and protocol.allows_id(candidate):
                    ids[candidate], misses = None, 0
            if len(ids) == protocol.sample_size:
                return list(ids)
    return None


def recruits(
    protocol: Protocol,
    ids: Iterable[str],
    chance: Random,
    real: Iterator[Mapping[str, Any]] | None = None,
    baselines: Iterator[Mapping[str, Any]] | None = None,
) -> Iterator[Participant]:
    """Everyone is eligible. What is not among the `real` covariates or the `baselines` is evenly spread.

    A baseline has some of the protocol's terms, by name. Where one is unknown but required, it is made up.
    """
    confirmed = dict.fromkeys(protocol.eligibility, True)
    for participant_id in ids:
        site = chance.choice(protocol.sites) if protocol.sites else None
        strata = {name: chance.choice(levels) for name, levels in sorted(protocol.strata.items())}
        covariates = dict(next(real)) if real else _covariates(protocol, chance)
        known = next(baselines) if baselines else {}
        for term in (each for each in protocol.terms if each.name in known):
            if (value := known[term.name]) is None:
                if term.source == "covariate" and protocol.covariates[term.name].optional:
                    del covariates[term.name]
            elif term.source == SITE:
                site = value
            else:
                (strata if term.source == "stratum" else covariates)[term.name] = value
        yield Participant(participant_id, site, strata, confirmed, covariates)


def _covariates(protocol: Protocol, chance: Random) -> dict[str, Any]:
    return {
        name: min(chance.uniform(*each.range), each.range[1]) if each.range else chance.choice(each.levels)
        for name, each in sorted(protocol.covariates.items())
    }
