"""Rendering a report as one HTML file that needs nothing else."""

from functools import cache
from importlib.metadata import version
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def render(package: str, template: str, **content: Any) -> str:
    """`template` is among the package's templates, and extends report.html."""
    return (
        _environment(package)
        .get_template(template)
        .render(version=version("armwise"), content_security_policy=CONTENT_SECURITY_POLICY, **content)
    )


@cache
def _environment(package: str) -> Environment:
    return Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
