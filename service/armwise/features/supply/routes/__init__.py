"""The routes for codes, kits and unblinding."""
