"""The kind of outcome for each `outcome.type`."""

from armwise.methods.outcomes.binary.kind import Binary
from armwise.methods.outcomes.continuous.kind import Continuous

BUILTIN = {"binary": Binary, "continuous": Continuous}
