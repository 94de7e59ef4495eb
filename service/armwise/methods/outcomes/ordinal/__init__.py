"""Outcomes that are one of a few ordered levels."""
