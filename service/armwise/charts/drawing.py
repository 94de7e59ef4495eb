"""How every chart looks, and turning one into an image."""

import base64
import io
import threading
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from matplotlib.figure import Figure

INK, MUTED, RULE = "#1f2933", "#616e7c", "#d9dee3"
# Okabe and Ito's colours stay apart for colour-blind readers. Markers and hatches do so in print.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#7f7f7f", "#b8a900")
_LONGEST_NAME = 30
_MARKERS = "osD^vPX"
_HATCHES = ("", "//", "..", "\\\\", "xx")
_STYLE: dict[Any, Any] = {
    "font.size": 9.5,
    "text.color": INK,
    "text.parse_math": False,  # a dollar sign in an arm's name is not a formula
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": RULE,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "legend.frameon": False,
    "svg.fonttype": "none",  # the reader's own fonts then draw any script
    "svg.hashsalt": "armwise",
}
_drawing = threading.Lock()  # Matplotlib's settings are global


class Chart(NamedTuple):
    svg: bytes
    description: str  # what the chart says, for someone who cannot see it

    @property
    def address(self) -> str:
        """For an `img` element, inside which nothing can run."""
        return f"data:image/svg+xml;base64,{base64.b64encode(self.svg).decode()}"


class ArmStyle(NamedTuple):
    colour: str
    marker: str
    hatch: str


def arm_style(index: int) -> ArmStyle:
    return ArmStyle(
        _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)], _HATCHES[index % len(_HATCHES)]
    )


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def count_tick(value: float, position: float = 0) -> str:
    """With every digit that the tick has, since Matplotlib may place ticks 2.5 apart."""
    return f"{round(value, 9) + 0.0:,.12g}"


def percent_tick(chance: float, position: float = 0) -> str:
    return f"{count_tick(100 * chance)}%"


def draw(
    paint: Callable[["Figure"], object], description: str, width: float = 7.0, height: float = 3.2
) -> Chart:
    """Sizes are in inches."""
    import matplotlib
    from matplotlib.figure import Figure

    image = io.BytesIO()
    with _drawing, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(width, height), layout="constrained")
        paint(figure)
        figure.savefig(image, format="svg", metadata={"Date": None, "Creator": None})
    return Chart(image.getvalue(), description)
