"""All that is kept on flash. docs/storage.md gives the formats."""
