"""Whole trials with made-up participants, run through the real operations on a virtual clock."""
