"""A folder for each thing that people do, with its operations, schemas, routes, pages and templates."""
