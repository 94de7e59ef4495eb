"""What a trial found, in sentences."""

from armwise.features.results.reports.wording import Units, counted, has_own_test, nominal_p_value, p_value
from armwise.protocol.fields import listed
from armwise.trial.analysis.findings import ArmResult

_MOST_NAMED = 8


def conclusion(units: Units, arms: list[ArmResult], final: bool) -> list[str]:
    """The first sentence is the headline."""
    if units.protocol.control is None:
        return _best(units, arms)
    control, shown = units.name(units.protocol.control), [arm for arm in arms if arm.rejected]
    settings = units.protocol.analysis
    margin = f", with the limit at {units.estimate(units.null)}" if settings.margin else ""
    if all(arm.p_value is None for arm in arms):
        plain = [_plain_estimate(units, arm) for arm in arms if arm.nominal_p_value is not None]
        return [
            f"No arm {'was' if final else 'has yet been'} tested against {control}.",
            *(plain if len(plain) <= _MOST_NAMED else []),
        ]
    harms = [arm for arm in arms if units.shows_harm(arm)]
    worse = [f"The interval lies wholly on the side of harm for {_few_names(units, harms)}."] if harms else []
    if not shown:
        return [
            f"No arm {'was' if final else 'has yet been'} shown to be {settings.claim} {control}.",
            *(worse or [f"That is not evidence of {'inferiority' if settings.margin else 'no effect'}."]),
            "The intervals give the effects that remain plausible.",
        ]
    rest = [arm for arm in arms if not arm.rejected]
    return [
        f"{_names(units, shown)} {'is' if len(shown) == 1 else 'are'} {settings.claim} {control}{margin}.",
        *(_estimate(units, arm) for arm in shown),
        *([f"{settings.hypothesis} was not shown for {_few_names(units, rest)}."] if rest else []),
        *worse,
    ]


def leader(units: Units, arms: list[ArmResult], arm_id: str | None, estimate: float | None) -> str | None:
    """None unless there was a choice of arms."""
    if arm_id is None or sum(arm.estimate is not None for arm in arms) < 2:
        return None
    leads = (
        f"Of the {'arms' if units.protocol.control is None else 'treatments'} that were not dropped, "
        f"{units.name(arm_id)} leads. An arm that is picked for leading tends to look better than it is."
    )
    if arm_id == units.reference:
        return leads
    return f"{leads} Allowing for that, its {_measure(units)} is {units.estimate(estimate)}."


def _measure(units: Units) -> str:
    """A control has been named already, but the first arm has not."""
    unnamed = units.reference if units.protocol.control is None else None
    return f"{units.measure} against {units.name(unnamed)}" if unnamed else units.measure


def _best(units: Units, arms: list[ArmResult]) -> list[str]:
    best, ruled_out = ([arm for arm in arms if bool(arm.could_be_best) is could] for could in (True, False))
    if len(best) == 1:
        return [
            f"{_names(units, best)} is the best arm, with {units.level} confidence.",
            *(_estimate(units, arm) for arm in best if arm.id != units.reference),
        ]
    others = f"{_few_names(units, ruled_out)} can be ruled out" if ruled_out else "No arm can be ruled out"
    among = (
        _names(units, best) if len(best) <= _MOST_NAMED else f"{len(best)}, which the table of results marks"
    )
    return [
        f"The best arm is one of {among}.",
        f"{others} as the best, with {units.level} confidence.",
    ]


def _names(units: Units, arms: list[ArmResult]) -> str:
    return listed([units.name(arm.id) for arm in arms])


def _few_names(units: Units, arms: list[ArmResult]) -> str:
    return _names(units, arms) if len(arms) <= _MOST_NAMED else counted(len(arms), "other arm")


def _estimate(units: Units, arm: ArmResult) -> str:
    tested = ""
    if arm.p_value is not None:
        tested = f"; adjusted one-sided {_p_is(p_value(arm.p_value, units.alpha_of(arm)))}"
        tested += f", against its own alpha of {units.alpha_of(arm):.3g}" * has_own_test(arm)
    corrected = "" if units.protocol.control is None else "corrected "
    return (
        f"For {units.name(arm.id)} the {corrected}{_measure(units)} is {units.estimate(arm.estimate)} "
        f"({units.interval_name_of(arm)} {units.interval(arm)}{tested})."
    )


def _plain_estimate(units: Units, arm: ArmResult) -> str:
    return (
        f"For {units.name(arm.id)} the plain {units.measure} is {units.estimate(arm.raw_estimate)} "
        f"(nominal one-sided {_p_is(nominal_p_value(arm.nominal_p_value))}, which decides nothing)."
    )


def _p_is(shown: str) -> str:
    return f"p {shown}" if shown[0] in "<>≥" else f"p = {shown}"
