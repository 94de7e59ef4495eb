"""The test that a trial was activated with."""

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.cumulative import Cumulative
from armwise.methods.analysis.monitoring import End, is_cumulative
from armwise.methods.analysis.stagewise import Stagewise
from armwise.methods.versions import Method
from armwise.protocol import Protocol


def comparisons_for(
    protocol: Protocol, method: Method, end: End | None = None, suspended_from: int | None = None
) -> Comparisons:
    """Before any stage."""
    return (Cumulative if is_cumulative(protocol, method) else Stagewise)(
        protocol, method, end, suspended_from
    )
