"""Registering, simulating, activating and closing a trial, and its plans."""
