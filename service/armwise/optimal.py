"""G- and D-optimal designs: how to share observations among points so that every prediction is precise."""

from armwise.methods.numerics.optimal.design import Design, certified_design, optimal_design

__all__ = ["Design", "certified_design", "optimal_design"]
