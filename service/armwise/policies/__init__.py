"""The rules that turn outcomes into decisions. Pure: no clock, database or global random state."""
