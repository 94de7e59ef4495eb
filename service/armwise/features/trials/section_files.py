"""A protocol's statistical section as a file. These run in a process of low priority."""

from armwise.planning.section import StatisticalSection, statistical_section
from armwise.planning.simulation import Simulation
from armwise.protocol import Protocol

# By the file's extension: its media type, and what writes it.
FORMATS = {
    "html": ("text/html", StatisticalSection.html),
    "md": ("text/markdown", StatisticalSection.markdown),
}


def section_file(extension: str, protocol: Protocol, simulation: Simulation | None = None) -> bytes:
    _, write = FORMATS[extension]
    return write(statistical_section(protocol, simulation)).encode()
