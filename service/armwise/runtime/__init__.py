"""What every feature works with: a trial's transaction, access, and the hiding of results."""
