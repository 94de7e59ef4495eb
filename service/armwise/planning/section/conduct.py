"""How a trial will be run, in sentences: its design, outcomes, randomisation and looks."""

from collections.abc import Iterator

from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.interface import policy_class
from armwise.planning.report.words import TextTable
from armwise.protocol import Protocol
from armwise.protocol.fields import listed

_MOST_LISTED = 20


def design(protocol: Protocol) -> Iterator[str | TextTable]:
    arms, analysis = protocol.arms, protocol.analysis
    kind = "a blinded" if protocol.blinded else "an open-label"
    sites = f" at {len(protocol.sites):,} sites" * (len(protocol.sites) > 1)
    size = "up to " * has_looks(protocol) + f"{protocol.sample_size:,} participants"
    aim = "The aim is to find the best arm. There is no control."
    if protocol.policy.kind.personalised:
        aim = "The aim is to learn a rule that chooses an arm from a participant's covariates."
    elif protocol.control_index is not None:
        which = "Each other arm is" if len(arms) > 2 else f"{arms[1 - protocol.control_index].name} is"
        aim = (
            f"{which} tested for {analysis.hypothesis.lower()} against the control, "
            f"{arms[protocol.control_index].name}."
        )
    yield f"This is {kind}, randomised trial of {len(arms)} arms, with {size}{sites}. {aim}"
    columns = {
        "Arm": [arm.name + " (control)" * (arm.id == protocol.control) for arm in arms],
        "Dose": ["" if arm.dose is None else f"{arm.dose:g}" for arm in arms],
        **{name: [arm.factors[name] for arm in arms] for name in arms[0].factors},
        "Features": [", ".join(f"{each:g}" for each in arm.features) for arm in arms],
        "Allocation ratio": [str(ratio) * policy_class(protocol).equal_at_first for ratio in protocol.ratios],
    }
    filled = {name: cells for name, cells in columns.items() if any(cells)}
    yield TextTable(list(filled), list(map(list, zip(*filled.values(), strict=True))))


def has_looks(protocol: Protocol) -> bool:
    return protocol.schedule.by_date or len(protocol.boundaries) > 1


def outcomes(protocol: Protocol) -> Iterator[str]:
    yield f"The primary outcome is {_outcome(protocol, 0)}"
    if protocol.early_outcome:
        yield (
            f"The early outcome is {_outcome(protocol, 1)} Interim analyses drop arms and set allocation by "
            "it. Efficacy is tested only on the primary outcome."
        )
    for name, further in (("secondary", protocol.secondary_outcomes), ("safety", protocol.safety_outcomes)):
        if further:
            named = listed([f"{each.name} (by day {each.follow_up_days:,g})" for each in further])
            yield f"These {name} outcomes are summarised by arm, and are not tested: {named}."


def _outcome(protocol: Protocol, index: int) -> str:
    kind = kind_of(protocol, index)
    days, what, better = f"{kind.follow_up_days:,g}", kind.wording.description, kind.wording.direction
    if kind.timed:
        return (
            f"{what}. {better} Each participant is followed for up to {days} days, and is censored when "
            "last known to be free of the event."
        )
    when = f"{days} days after randomisation" if kind.follow_up_days else "on the day of randomisation"
    window = f", or up to {kind.window_days:,g} days sooner" * bool(kind.window_days)
    return f"{what}, assessed {when}{window}. {better}"


def randomisation(protocol: Protocol) -> Iterator[str]:
    if protocol.policy.kind.personalised:
        how = (
            "Each participant's allocation probabilities depend on their "
            f"{listed(list(protocol.covariates))}."
        )
    else:
        how = protocol.randomising.kind.how_it_will_balance(protocol)
    yield (
        f"Participants are randomised centrally, one at a time, so the next allocation is concealed. {how} "
        "Each draw comes from a secret that is fixed at activation, and can be repeated by an auditor once "
        "the trial has closed."
    )
    if protocol.strata:
        factors = [f"{name} ({', '.join(levels)})" for name, levels in protocol.strata.items()]
        yield f"The stratification factors are {listed(factors)}."
    if protocol.blinded:
        given = (
            "the number of a labelled kit" if protocol.uses_kits else "a code, which a pharmacist resolves"
        )
        yield f"Site staff are given {given}, and not the arm. An emergency unblinding is recorded."


def looks(protocol: Protocol) -> Iterator[str]:
    if not has_looks(protocol):
        yield "No interim analysis is planned, and the allocation does not change." + _end(protocol)
        return
    yield _when(protocol) + _end(protocol)
    yield _waiting(protocol)
    yield " ".join(policy_class(protocol).how_it_adapts(protocol))
    if protocol.approval == "committee":
        yield (
            "The data monitoring committee approves or overrides the result of each interim analysis. "
            f"Enrolment goes on under the earlier allocation for up to {protocol.approval_days:g} days "
            "meanwhile, and then pauses."
        )
    else:
        yield "The result of each interim analysis takes effect at once, without waiting for a committee."


def unit_of_looks(protocol: Protocol, last: bool = False) -> str:
    """An early outcome's events time every analysis but the `last`."""
    schedule, outcome = protocol.schedule, protocol.outcome if last else protocol.steering_outcome
    unit = f"events ({outcome.name})" if schedule.by_events else "participants"
    return unit + " in the control arm" * schedule.on_the_control


def _when(protocol: Protocol) -> str:
    schedule = protocol.schedule
    if schedule.by_date:
        dates = listed([f"{at.day} {at:%B %Y at %H:%M}" for at in schedule.at])
        then = f", and then every {schedule.every_months} months" * bool(schedule.every_months)
        return (
            f"Interim analyses take place on {dates} ({schedule.timezone} time){then}, while enrolment lasts."
        )
    counts = [f"{count:,}" for count in protocol.boundaries[:-1]]
    shown = (
        listed(counts)
        if len(counts) <= _MOST_LISTED
        else f"{', '.join(counts[:3])} and so on up to {counts[-1]}"
    )
    if protocol.looks_only_to_switch:
        return f"The rule can change after {shown} participants."
    planned = "is one interim analysis" if len(counts) == 1 else f"are {len(counts):,} interim analyses"
    return f"There {planned}, at {shown} {unit_of_looks(protocol)}."


def _end(protocol: Protocol) -> str:
    if not (final := protocol.schedule.final):
        return ""
    count = f"{final:,} {unit_of_looks(protocol, last=True)}"
    if protocol.schedule.by_events:
        return f" The trial ends at {count}, or when follow-up runs out."
    return f" Enrolment ends at {count}, or at the sample size."


def _waiting(protocol: Protocol) -> str:
    schedule, outcome = protocol.schedule, kind_of(protocol, protocol.steering_index)
    share = f"{100 * schedule.min_outcomes:g}%"
    if outcome.timed:
        waits = f"{share} of those at risk have been contacted within {outcome.longest_silence:g} days"
    else:
        whose = "those past follow-up on its date" if schedule.by_date else "the participants up to its count"
        waits = f"{share} of {whose} have an outcome, leaving out any who are declared missing or withdrawn"
    meanwhile = "pauses" if schedule.while_waiting == "pause" else "goes on"
    return f"An interim analysis waits until {waits}. Enrolment {meanwhile} in the meantime."


def settings(protocol: Protocol) -> Iterator[str]:
    """The policy's own numbers, which its sentences may leave out."""
    if not has_looks(protocol):
        return
    policy = protocol.to_json()["policy"]
    written = (f"{name} = {_in_words(value)}" for name, value in policy.items() if _applies(protocol, name))
    yield f"The rule for the interim analyses has these settings in Armwise: {'; '.join(written)}."


def _applies(protocol: Protocol, setting: str) -> bool:
    kind = policy_class(protocol)
    return {
        "risk": kind.spends_risk or (kind.personalised and kind.promises_risk),
        "equal_part": protocol.policy.allocation != "equal",
        "on_winner": kind.drops_arms and protocol.control is None,
    }.get(setting, True)


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return f"({', '.join(f'{name}: {_in_words(each)}' for name, each in value.items())})"
    if isinstance(value, list):
        return f"({', '.join(map(_in_words, value))})"
    return (
        f"{value:g}"
        if isinstance(value, float)
        else str(value).lower()
        if value is None or isinstance(value, bool)
        else str(value)
    )
