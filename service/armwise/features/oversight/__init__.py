"""Holds, amendments and the committee's decisions."""
