"""Trying a design before it runs. Needs no web framework or database."""
