"""How near a trial is to its boundaries."""
