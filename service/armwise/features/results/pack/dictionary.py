"""What each column of a pack's tables holds."""

from collections.abc import Iterator, Sequence

from armwise.protocol import Outcome, Protocol
from armwise.trial.facts import OUTCOME_STATUSES

HEADER = ["file", "column", "type", "meaning", "values"]
Entry = tuple[str, str, str]  # the type, the meaning and the values
_FLAG = "0; 1"
_FIXED: dict[str, Entry] = {
    "id": ("text", "The participant's id.", ""),
    "sequence": ("integer", "The order of enrolment, from 1.", ""),
    "assigned_at": ("time", "When the arm was assigned, in UTC, as ISO 8601.", ""),
    "plan": ("integer", "The plan in force at assignment. Arms are compared only within a plan.", ""),
    "practice": ("integer", "This row is from a practice trial.", "1"),
    "site": ("text", "The site that enrolled the participant.", ""),
    "exclude_arms": ("text", "The arms that the participant could not have, between semicolons.", ""),
    "incidents": ("text", "The kinds of incident recorded, oldest first, between spaces.", ""),
    "off_protocol": ("integer", "Left out of the per-protocol analysis.", _FLAG),
    "code": ("text", "The code that stood for the arm while the trial was blind.", ""),
    "randomised": ("integer", "The arm was left to chance.", _FLAG),
    "eligibility_group": ("integer", "Alike for those who could have had the same arms. 0 is all.", ""),
    "stage": ("integer", "The stage of the protocol's arms in which the outcome first counted.", ""),
}
_STAGES: dict[str, Entry] = {
    "test": ("integer", "The `number` of a test in settings.json.", ""),
    "stage": ("integer", "The stage of that test, from 1.", ""),
    "sequence": ("integer", "The participant's, in participants.csv.", ""),
    "event": ("integer", "The stage's look had seen the event.", _FLAG),
    "days": ("number", "Days at risk as that look counted them, with contacts carried forward.", ""),
    "elapsed": ("number", "Days from assignment to that look.", ""),
}
_RESULTS: dict[str, Entry] = {
    "arm": ("text", "The arm's id.", ""),
    "figure": ("text", "What the value is. README.md describes each.", ""),
    "value": ("number", "As Armwise has it.", ""),
    "tolerance": ("number", "The largest difference that the scripts call agreement.", ""),
}
RESULTS_HEADER = list(_RESULTS)


def stages_header(protocol: Protocol) -> list[str]:
    return list(_STAGES)[: None if protocol.outcome.timed else 3]


def dictionary(protocol: Protocol, exported: Sequence[str]) -> Iterator[list[str]]:
    """`exported` is the header of participants.csv."""
    known = _of_participants(protocol)
    yield from (["participants.csv", name, *known[name]] for name in exported)
    yield from (["stages.csv", name, *_STAGES[name]] for name in stages_header(protocol))
    yield from (["armwise_results.csv", name, *entry] for name, entry in _RESULTS.items())


def text_columns(protocol: Protocol, exported: Sequence[str]) -> list[str]:
    known = _of_participants(protocol)
    return [name for name in exported if known[name][0] == "text"]


def _of_participants(protocol: Protocol) -> dict[str, Entry]:
    known = _FIXED | dict(_of_the_design(protocol))
    for index, outcome in enumerate(protocol.outcomes):
        known |= _of_an_outcome(outcome, f"_{outcome.name}" if index else "")
    return known


def _of_the_design(protocol: Protocol) -> Iterator[tuple[str, Entry]]:
    yield "arm", ("text", "The arm assigned.", "; ".join(f"{arm.id} = {arm.name}" for arm in protocol.arms))
    for arm in protocol.arm_ids:
        yield f"probability_{arm}", ("number", f"The chance of {arm} in this participant's draw.", "0 to 1")
    for prefix, when in (("", "as given at enrolment"), ("true_", "as last corrected")):
        for name, levels in protocol.strata.items():
            yield f"{prefix}stratum_{name}", ("text", f"The stratum {name}, {when}.", "; ".join(levels))
        for name, each in protocol.covariates.items():
            meaning = f"The covariate {name}, {when}. Empty if unknown."
            values = "; ".join(each.levels) or _between(each.range)
            yield f"{prefix}covariate_{name}", ("text" if each.levels else "number", meaning, values)


def _of_an_outcome(outcome: Outcome, suffix: str) -> dict[str, Entry]:
    name, levels = outcome.name, "; ".join(str(outcome.written(each)) for each in sorted(outcome.answers))
    meaning = f"{name}, by day {outcome.follow_up_days:g}. {outcome.better.capitalize()} is better."
    status, value = (f"status{suffix}", f"value{suffix}") if suffix else ("outcome_status", "outcome")
    values = levels or _between(outcome.limits)
    return {
        status: ("text", f"What became of {name}.", "; ".join(OUTCOME_STATUSES)),
        value: ("text" if outcome.has_named_levels else "number", meaning, values),
        f"event{suffix}": ("integer", f"The event was recorded: {meaning}", _FLAG),
        f"days{suffix}": ("number", f"From assignment to {name}, a competing death or the last contact.", ""),
        f"competing{suffix}": ("integer", f"Died without {name}.", _FLAG),
        f"corrected_after_unblinding{suffix}": ("integer", f"{name} was corrected after closure.", _FLAG),
    }


def _between(limits: tuple[float, float] | None) -> str:
    return f"{limits[0]:g} to {limits[1]:g}" if limits else ""
