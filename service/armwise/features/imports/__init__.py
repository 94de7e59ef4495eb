"""Outcomes and cohorts in bulk, from JSON or from a file."""
