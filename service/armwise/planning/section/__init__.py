"""A protocol's statistical section, written from the protocol itself."""

from armwise.planning.section.document import StatisticalSection, statistical_section

__all__ = ["StatisticalSection", "statistical_section"]
