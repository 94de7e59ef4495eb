"""Putting the features' routes and pages together, and serving them."""
