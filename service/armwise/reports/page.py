"""Rendering a report as one HTML file that needs nothing else."""

from importlib.metadata import version
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

_templates = Environment(
    loader=PackageLoader("armwise.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **content: Any) -> str:
    """`template` extends report.html."""
    return _templates.get_template(template).render(
        version=version("armwise"), content_security_policy=CONTENT_SECURITY_POLICY, **content
    )
