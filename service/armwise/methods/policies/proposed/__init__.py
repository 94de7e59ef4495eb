"""Policies whose shares people propose."""
