"""Distributions, integrals and solvers that know nothing of trials."""
