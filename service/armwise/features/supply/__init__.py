"""Dispensing by code, and emergency unblinding."""
