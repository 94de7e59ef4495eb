"""What a trial's comparisons are adjusted for."""

from typing import TYPE_CHECKING, NamedTuple

from armwise.protocol.fields import Problems, suggestion

if TYPE_CHECKING:
    from armwise.protocol.trial import Protocol

SITE = "site"
MOST_COLUMNS = 600


class Term(NamedTuple):
    """One thing that is known of a participant at enrolment."""

    name: str
    source: str  # stratum, covariate or site
    levels: tuple[str, ...] = ()  # none for a number
    range: tuple[float, float] | None = None


def terms_of(protocol: "Protocol") -> tuple[Term, ...]:
    """Those named or, by default, the strata. A trial under a method from before adjustment ignores them."""
    known, names = _known_terms(protocol), protocol.analysis.adjust_for
    if names is not None:
        return tuple(known[name] for name in names if name in known)
    strata = tuple(known[name] for name, levels in sorted(protocol.strata.items()) if len(levels) > 1)
    return () if obstacle_to_participants(protocol) or columns_of(strata) > MOST_COLUMNS else strata


def obstacle_to_participants(protocol: "Protocol") -> str | None:
    """What keeps a design from comparing its arms participant by participant, if anything does."""
    policy = protocol.policy
    if not policy.kind.compares_participants:
        return f"The {policy.type} policy{f', with the {policy.rule} rule,' * bool(policy.rule)}"
    return "The stagewise test" if protocol.analysis.test == "stagewise" else None


def adjustment_problems(protocol: "Protocol") -> Problems:
    """Paths start at the protocol."""
    path, known = "analysis.adjust_for", _known_terms(protocol)
    if not (names := protocol.analysis.adjust_for):
        return
    if obstacle := obstacle_to_participants(protocol):
        yield (
            path,
            f"{obstacle} cannot adjust. Use calibrated elimination with the cumulative test.",
        )
    for name in names:
        if name not in known:
            yield path, f"{name!r} is not a stratum or a covariate. {suggestion(name, known)}"
        elif name in protocol.strata and name in protocol.covariates:
            yield path, f"{name!r} is both a stratum and a covariate. Rename one of them."
    if (columns := columns_of(terms_of(protocol))) > MOST_COLUMNS:
        yield path, f"These have {columns:,} levels and numbers in all, and the limit is {MOST_COLUMNS}."


def _known_terms(protocol: "Protocol") -> dict[str, Term]:
    terms = [Term(SITE, SITE, protocol.sites)] if protocol.sites else []
    terms += [Term(name, "covariate", each.levels, each.range) for name, each in protocol.covariates.items()]
    terms += [Term(name, "stratum", levels) for name, levels in protocol.strata.items()]
    return {term.name: term for term in terms}


def columns_of(terms: tuple[Term, ...]) -> int:
    return sum(len(term.levels) or 1 for term in terms)
