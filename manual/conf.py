"""Sphinx's settings. The source folder is the repository, so a link that works there works on the site."""

import importlib.metadata

project = "Armwise"
release = importlib.metadata.version("armwise")
extensions = ["myst_parser", "manual.formulas", "manual.navigation"]

root_doc = "docs/index"
include_patterns = ["docs/**", "examples/README.md", "README.md", "CONTRIBUTING.md", "CHANGELOG.md"]
exclude_patterns = [".*", "benchmarks", "dist", "service", "tests"]

myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 4
smartquotes = False  # it would turn an option's two hyphens into a dash
highlight_language = "text"
# Neither a fragment with "…" in it nor a language that Pygments lacks, such as CSV, is a fault.
suppress_warnings = ["misc.highlighting_failure"]

html_theme = "furo"
html_title = f"Armwise {release} manual"
html_favicon = "../service/armwise/web/static/icon.svg"
html_math_renderer = "mathml"
html_static_path = ["static"]
html_css_files = ["manual.css"]
html_extra_path = ["front"]
html_show_search_summary = False
html_copy_source = html_show_copyright = html_use_index = False
