"""A trial's append-only history: its format, its signatures and its verifier. No database is needed."""
