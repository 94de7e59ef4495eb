"""What a trial counts toward its boundaries, and what it keeps of an end that a look called for."""
