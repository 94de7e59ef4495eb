"""The pages for site staff."""
