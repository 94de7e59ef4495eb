"""Adaptive allocation for clinical trials."""
