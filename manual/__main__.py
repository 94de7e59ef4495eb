"""Builds the site: python -m manual"""

import sys
import tempfile
from pathlib import Path

import click
from sphinx.cmd.build import build_main

from manual import ROOT


@click.command()
@click.argument("site", type=click.Path(file_okay=False, path_type=Path), default=ROOT / "dist" / "manual")
@click.option("--source", default=str(ROOT), help="The folder that has docs/ in it.")
def build(site: Path, source: str) -> None:
    """Build the manual in the folder SITE. Any warning, such as a broken link, fails the build."""
    # Sphinx warns only of the pages that it reads, so nothing is kept from an earlier build.
    with tempfile.TemporaryDirectory() as cache:
        options = ["--quiet", "--fail-on-warning", "--doctree-dir", cache, "--conf-dir", str(ROOT / "manual")]
        if status := build_main([*options, source, str(site)]):
            sys.exit(status)
    click.echo(f"Open {site / 'index.html'} in a browser.")


if __name__ == "__main__":
    build()
