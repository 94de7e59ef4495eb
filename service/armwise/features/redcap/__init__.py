"""Pulling outcomes from REDCap, and writing assignments back."""
