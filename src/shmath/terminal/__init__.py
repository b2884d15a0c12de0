"""The text table, and what the commands print."""
