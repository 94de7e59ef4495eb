"""Connecting to PostgreSQL, directly or through a pooler."""
