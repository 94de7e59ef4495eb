"""Elimination for arms with features, whose outcomes inform one another through a linear model."""
