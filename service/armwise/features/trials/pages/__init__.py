"""The pages for trials and their protocols."""
