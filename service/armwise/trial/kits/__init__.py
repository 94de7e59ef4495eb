"""Pre-labelled kits, and the rules by which they are moved and given."""
