"""Comparing means by t tests, which serves any kind of outcome that has no test of its own."""
