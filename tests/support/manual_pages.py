"""Reading the worked examples from the manual's pages."""

from pathlib import Path

import numpy as np

DOCS = Path(__file__).parents[2] / "docs"


class Section:
    """The text under one heading, up to the next."""

    def __init__(self, page, heading):
        after = (DOCS / f"{page}.md").read_text("utf-8").split(f"# {heading}\n")[1]
        self.text = after.split("\n#")[0].replace("−", "-")

    def column(self, heading):
        """Of the first table that has it."""
        for paragraph in self.text.split("\n\n"):
            rows = [line.strip("| ").split(" | ") for line in paragraph.splitlines() if line.startswith("| ")]
            if rows and heading in rows[0]:
                return [row[rows[0].index(heading)] for row in rows[1:]]
        raise KeyError(heading)

    def numbers(self, heading):
        return np.array(self.column(heading), dtype=float)

    def assert_column(self, heading, values):
        """To as many decimals as each cell prints."""
        printed = self.column(heading)
        decimals = [len(cell.partition(".")[2]) for cell in printed]
        assert [f"{value:z.{places}f}" for value, places in zip(values, decimals, strict=True)] == printed

    def assert_says(self, *phrases):
        missing = [phrase for phrase in phrases if phrase not in self.text]
        assert not missing, missing
