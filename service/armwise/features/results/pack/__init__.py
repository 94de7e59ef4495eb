"""The analysis pack: the data, a dictionary, and scripts that recompute the main result without Armwise."""
