"""What the final analysis of a covariate policy would find, for the report and for the terminal."""

from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.interface import kind_of
from armwise.planning.report.words import NOT_APPLICABLE, TextTable, amount, percent
from armwise.protocol import Protocol

NOTE = (
    "The analysis estimates the gain of the rule as it stood at each draw, among those who could have had "
    "the compared arm. The final rule's gain is over all later patients, and is known only in a simulation."
)


def rule_table(protocol: Protocol, found: Json) -> TextTable:
    wording = kind_of(protocol).wording

    def gain(own: Json, name: str) -> str:
        if own[name] is None:
            return NOT_APPLICABLE
        return amount(wording.factor * own[name], wording.factor * own[f"{name}_se"])

    def cells(own: Json) -> list[str]:
        gains = ("true_gain", "final_rule_gain", "rmse")
        return [
            *(gain(own, name) for name in gains),
            percent(own["rejected"], own["rejected_se"]),
        ]

    names = {arm.id: arm.name for arm in protocol.arms}
    return TextTable(
        [f"The rule against{wording.error_unit}", "True gain", "Final rule", "RMS error", "Shown better"],
        [[names[own["id"]], *cells(own)] for own in found["rule"]["comparisons"]],
    )
