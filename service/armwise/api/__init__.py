"""The REST door: parse a request, call an operation, present its answer."""
