"""Virtual trials in which each participant is drawn, with their own arrival, baseline and outcomes."""
