"""Users, their grants and tokens, and signing in."""
