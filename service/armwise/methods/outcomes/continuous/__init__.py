"""Outcomes that are measurements, compared as they are or on the log scale."""
