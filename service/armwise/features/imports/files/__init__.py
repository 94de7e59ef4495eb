"""Reading a table from CSV or xlsx, whatever it holds."""
