"""Builds the manual in docs/ as a site, and makes its reference pages and its pictures."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
