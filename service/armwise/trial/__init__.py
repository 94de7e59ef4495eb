"""A trial's state, the events that change it, and its looks. No clock and no database."""
