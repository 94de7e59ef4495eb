"""A Sphinx extension that writes LaTeX as MathML, which a browser shows with no script and no download."""

import re

from docutils import nodes
from latex2mathml.converter import convert
from sphinx.util import logging

log = logging.getLogger(__name__)


def mathml(node: nodes.Element, display: str) -> str:
    written = convert(node.astext(), display=display)
    # The converter passes on a command that it does not know, as text.
    if unknown := re.findall(r"\\[A-Za-z]+", written):
        log.warning("This formula cannot be shown, because of %s.", ", ".join(unknown), location=node)
    return written


def write_inline(writer, node: nodes.math) -> None:
    writer.body.append(mathml(node, "inline"))
    raise nodes.SkipNode


def write_block(writer, node: nodes.math_block) -> None:
    writer.body.append(f'<div class="formula">{mathml(node, "block")}</div>')
    raise nodes.SkipNode


def setup(app) -> None:
    app.add_html_math_renderer("mathml", (write_inline, None), (write_block, None))
