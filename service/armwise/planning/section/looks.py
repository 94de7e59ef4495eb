"""A design's bounds as a table, with a row for each look and for the end."""

from collections.abc import Container, Iterator
from itertools import islice
from zoneinfo import ZoneInfo

import numpy as np
from scipy.special import ndtr

from armwise.methods.analysis.monitoring import End, information_at, is_cumulative
from armwise.methods.policies.interface import policy_class
from armwise.methods.rules import Rules
from armwise.methods.versions import method_numbered
from armwise.planning.grid import SimulatedDesign
from armwise.planning.report.words import NOT_APPLICABLE, TextTable
from armwise.planning.section.conduct import has_looks, unit_of_looks
from armwise.planning.simulation.bounds import bounds_at, planned_end, simulated_information
from armwise.protocol import Protocol


def bounds_table(rules: Rules, simulated: SimulatedDesign | None) -> Iterator[str | TextTable]:
    protocol = rules.protocol
    if protocol.policy.kind.personalised or protocol.analysis_obstacle:
        return
    fractions, end, caveat = _information(rules, simulated)
    looks, analysis = range(1, len(fractions)), protocol.analysis
    efficacy = bounds_at(rules, fractions, end) if protocol.control else [None] * len(fractions)
    if not analysis.tests_at_looks:
        efficacy = [None] * len(looks) + efficacy[-1:]
    planned = rules.constants.get("planned_bound") if policy_class(protocol).spends_risk else None
    most_kept = [policy_class(protocol).most_kept(protocol, look) for look in looks]
    columns: dict[str, list[str | None]] = {
        "Efficacy z": list(map(_z, efficacy)),
        "Nominal one-sided p": list(map(_nominal_p, efficacy)),
        "Futility z": [
            *(_z(analysis.futility_at(_way(protocol, fractions, look), look)) for look in looks),
            None,
        ],
        "Dropping z": [*[_z(planned)] * len(looks), None],
        "Most arms kept": [*(str(most) if most else None for most in most_kept), None],
    }
    filled = {name: cells for name, cells in columns.items() if any(cells)}
    if not filled:
        return
    first: dict[str, list[str | None]] = {
        "Analysis": [*map(str, looks), "Final"],
        "When": _when(protocol, len(fractions)),
    }
    by_information = analysis.tests_at_looks or (
        isinstance(analysis.futility, float) and not protocol.early_outcome
    )
    if by_information:
        first["Information"] = [f"{each:.0%}" if each else None for each in fractions]
    rows = zip(*first.values(), *filled.values(), strict=True)
    yield TextTable([*first, *filled], [[cell or NOT_APPLICABLE for cell in row] for row in rows], 2)
    yield " ".join(filter(None, [*_meanings(rules, filled), caveat * by_information]))


def _z(bound: float | None) -> str | None:
    return None if bound is None else f"{bound:.3f}".replace("-", "−")


def _nominal_p(bound: float | None) -> str | None:
    if bound is None:
        return None
    p = ndtr(-bound)
    return "below 0.00001" if p < 1e-5 else np.format_float_positional(p, 2, fractional=False)


def _way(protocol: Protocol, fractions: list[float], look: int) -> float:
    """By which `futility_from` goes."""
    if protocol.early_outcome and not protocol.schedule.by_date:
        return protocol.boundaries[look - 1] / max(protocol.boundaries)
    return fractions[look - 1]


def _when(protocol: Protocol, analyses: int) -> list[str | None]:
    schedule = protocol.schedule
    if schedule.by_date:
        zone = ZoneInfo(schedule.timezone or "UTC")
        dates = [f"{at.astimezone(zone):%Y-%m-%d}" for at in islice(schedule.dates(), analyses - 1)]
        return [*dates, f"{protocol.sample_size:,} participants"]
    unit, last = unit_of_looks(protocol), unit_of_looks(protocol, last=True)
    return [*(f"{at:,} {unit}" for at in protocol.boundaries[:-1]), f"{protocol.boundaries[-1]:,} {last}"]


def _information(rules: Rules, simulated: SimulatedDesign | None) -> tuple[list[float], End | None, str]:
    """The fraction at each analysis, the kind of end, and how far to trust the fractions."""
    protocol, method = rules.protocol, method_numbered(rules.method)
    schedule, analysis = protocol.schedule, protocol.analysis
    follow = (
        ""
        if analysis.efficacy
        else ", and the efficacy bounds are worked out again for the information observed"
    )
    counts_the_outcome = schedule.by_events == protocol.outcome.timed and not (
        schedule.by_date or protocol.early_outcome
    )
    if counts_the_outcome or not has_looks(protocol):
        planned = [
            information_at(protocol, method, look, at) for look, at in enumerate(protocol.boundaries[:-1], 1)
        ]
        return (
            [*planned, 1.0],
            planned_end(protocol),
            f"An analysis that runs late counts more outcomes{follow}." * has_looks(protocol),
        )
    varies = f"The information at each analysis is not known in advance{follow}."
    listed = len(analysis.efficacy) or len(schedule.at) + 1 if schedule.by_date else len(protocol.boundaries)
    sources = {"first": simulated.simulations[0], "null": simulated.null} if simulated else {}
    for name, source in sources.items():
        if source is None:
            continue
        fractions, end, measured = simulated_information(
            source.rules, source.scenario, source.timeline, source.figures
        )
        if measured and (len(fractions) == listed or (schedule.every_months and not analysis.efficacy)):
            whose = f"The table has the mean information in the {name} scenario that was simulated."
            return fractions, end, f"{varies} {whose}"
    even = [look / listed for look in range(1, listed + 1)]
    return (
        even,
        planned_end(protocol),
        f"{varies} The table takes it to be evenly spaced, only as an illustration.",
    )


def _meanings(rules: Rules, columns: Container[str]) -> Iterator[str]:
    protocol = rules.protocol
    analysis, whose = (
        protocol.analysis,
        "z on the early outcome" if protocol.early_outcome else "cumulative z",
    )
    if "Efficacy z" in columns:
        several = len(protocol.arms) > 2 and not (analysis.pairwise or analysis.efficacy)
        if several and not is_cumulative(protocol, method_numbered(rules.method)):
            yield (
                "The efficacy bound applies to the combined z of every set of arms that includes the arm, "
                "after Dunnett's adjustment."
            )
        else:
            yield (
                f"An arm is shown to be {analysis.claim} the control when its cumulative z reaches the "
                "efficacy bound."
            )
            if several:
                yield (
                    "That bound allows for every arm. Once one arm has reached it, the others are held to "
                    "a lower one."
                )
    if "Futility z" in columns:
        yield (
            f"An arm is dropped for futility if its {whose} against the control is below the futility "
            "bound. That rule is non-binding."
        )
    if "Dropping z" in columns:
        yield (
            f"An arm{' other than the control' * bool(protocol.control)} is dropped if any open arm leads it "
            "by the dropping bound, in standard errors. That is the planned value, and an analysis with few "
            "or skewed outcomes asks for more."
        )
    if analysis.margin:
        yield "Each z is measured from the non-inferiority margin."
    if "Most arms kept" in columns:
        yield "The arms kept are those that do best, and do not include the control."
