"""Arms that are added or closed, or that not every participant may have."""
