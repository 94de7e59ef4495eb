"""Looks, the analysis, reports and exports."""
