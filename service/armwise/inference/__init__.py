"""Probability and estimation that no one policy owns. Pure: no clock, database or global random state."""
