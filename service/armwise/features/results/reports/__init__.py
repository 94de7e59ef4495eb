"""A trial's printable reports."""
