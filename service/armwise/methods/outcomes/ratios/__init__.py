"""Score tests of a log ratio, which serve ordinal outcomes and times to event."""
