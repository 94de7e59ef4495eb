"""Adaptive allocation for clinical trials. Nothing here imports Flask or opens a database."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from armwise.ledger.verifier import verify
    from armwise.optimal import optimal_design
    from armwise.planning.simulation import simulate

__all__ = ["optimal_design", "simulate", "verify"]
_HOMES = {
    "optimal_design": "armwise.optimal",
    "simulate": "armwise.planning.simulation",
    "verify": "armwise.ledger.verifier",
}


def __getattr__(name: str) -> Any:
    """NumPy and SciPy take a while to import, so each function is loaded when it is first asked for."""
    if name not in _HOMES:
        raise AttributeError(f"module 'armwise' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
