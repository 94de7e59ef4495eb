"""The kinds of outcome, and the statistics by which each compares two arms."""
