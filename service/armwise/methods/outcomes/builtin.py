"""The kind of outcome for each `outcome.type`."""

from armwise.methods.outcomes.binary.kind import Binary
from armwise.methods.outcomes.continuous.kind import Continuous
from armwise.methods.outcomes.count import EpisodeCount
from armwise.methods.outcomes.ordinal.kind import Ordinal
from armwise.methods.outcomes.survival.kind import TimeToEvent

BUILTIN = {
    "binary": Binary,
    "continuous": Continuous,
    "ordinal": Ordinal,
    "time_to_event": TimeToEvent,
    "count": EpisodeCount,
}
