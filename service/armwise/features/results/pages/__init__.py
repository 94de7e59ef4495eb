"""The pages for looks and reports."""
