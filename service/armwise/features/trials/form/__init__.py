"""Forms whose boxes are derived from a schema: those of a protocol, and of a scenario."""
