"""The pages for codes, kits and unblinding."""
