"""The statistics. Pure: no clock, database or global random state."""
