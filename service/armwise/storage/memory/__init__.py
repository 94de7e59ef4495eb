"""What a process keeps of a trial beside its roster, so that a list need not read every participant."""
