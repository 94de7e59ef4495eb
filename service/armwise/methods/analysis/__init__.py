"""Group sequential tests, intervals and estimates, for any kind of outcome."""
