"""Reading, exporting and checking the ledger, and backups."""
