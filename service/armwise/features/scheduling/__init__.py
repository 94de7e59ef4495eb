"""Bringing one trial up to date, for the scheduler and for a practice trial's clock."""
