"""Why each arm stopped taking participants. The first cause counts, since a later one changed nothing."""

import numpy as np

from armwise.features.results.analysis import AnalysisSnapshot
from armwise.ledger import records
from armwise.methods.numerics.arrays import Json


def why_arms_ended(snapshot: AnalysisSnapshot) -> dict[int, str]:
    """A sentence for each arm that has ended, by its place in the protocol."""
    ended, looks, amended = dict[int, str](), dict[int, Json](), False
    for entry in snapshot.events:
        if entry.action == records.LOOK_TAKEN:
            looks[entry.details["look"]] = entry.details["report"]
        elif entry.action == records.PLAN_PUBLISHED:
            look = entry.details["look"]
            for arm, planned in enumerate(entry.details["arms"]):
                if planned["status"] != "dropped":
                    ended.pop(arm, None)  # a reopening can bring an arm back
                elif arm not in ended and look:
                    ended[arm] = _at_a_look(look, looks[look]["arms"][arm])
                elif arm not in ended:
                    ended[arm] = "An amendment closed it." if amended else "The committee dropped it."
        amended = entry.action == records.AMENDED
    roster = snapshot.roster
    for arm, added in snapshot.protocol.added_arms.items():
        given = np.count_nonzero((roster.arm == arm) & roster.randomised)
        if added.sample_size and arm in snapshot.closed_arms and given >= added.sample_size:
            ended[arm] = f"It closed on reaching its own sample size of {added.sample_size:,}."
    return ended


def _at_a_look(number: int, reported: Json) -> str:
    if reported.get("closed_for_efficacy"):
        return f"Look {number} closed it for efficacy."
    return (
        f"Look {number} dropped it." if reported["dropped"] else f"The committee dropped it at look {number}."
    )
