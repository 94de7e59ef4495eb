"""Drawing a chart once, where many roles fetch the same report."""

import io
import pickle
import sys
from contextlib import contextmanager
from types import FunctionType

import pytest

import armwise.app.routes  # noqa: F401 (so that the modules that draw are loaded)
from armwise.charts.drawing import draw


class _Inputs(pickle.Pickler):
    """Writes a local function as its code's identity and every value that it has captured."""

    def reducer_override(self, value):
        if not isinstance(value, FunctionType) or "<locals>" not in value.__qualname__:
            return NotImplemented
        captured = [cell.cell_contents for cell in value.__closure__ or ()]
        return list, ([id(value.__code__), value.__defaults__, value.__kwdefaults__, captured],)


@contextmanager
def each_chart_drawn_once():
    """A chart is reused only if the same code would paint it from the same values, and only in this block."""
    drawn = {}

    def draw_or_reuse(*arguments, **options):
        inputs = io.BytesIO()
        try:
            _Inputs(inputs).dump((arguments, options))
        except (pickle.PicklingError, AttributeError, RecursionError, TypeError, ValueError):
            return draw(*arguments, **options)
        if (key := inputs.getvalue()) not in drawn:
            drawn[key] = draw(*arguments, **options)
        return drawn[key]

    with pytest.MonkeyPatch.context() as patch:
        for name, module in list(sys.modules.items()):
            if name.startswith("armwise.features.") and vars(module).get("draw") is draw:
                patch.setattr(module, "draw", draw_or_reuse)
        yield
