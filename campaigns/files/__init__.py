"""Characters, campaigns and tables, out to files and back. docs/files.md has the formats."""
