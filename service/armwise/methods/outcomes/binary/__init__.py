"""Outcomes that are 1 if an event happened, and 0 if not."""
