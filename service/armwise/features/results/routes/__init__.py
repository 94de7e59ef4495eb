"""The routes for looks and the analysis."""
