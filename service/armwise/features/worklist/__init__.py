"""What a trial is waiting for."""
