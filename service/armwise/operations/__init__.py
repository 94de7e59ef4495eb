"""One function for each thing that a person does. Each checks the role and owns one transaction."""
