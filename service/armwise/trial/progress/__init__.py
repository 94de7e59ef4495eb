"""What a trial counts toward its boundaries, which look is due, and what is kept of an end at a look."""
