"""A simulation in words and charts."""
