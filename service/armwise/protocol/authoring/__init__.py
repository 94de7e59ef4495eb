"""What helps a person to write a protocol: templates, descriptions of its fields, and a JSON Schema."""
