"""A class as a file, and joining two copies of a class. docs/formats.md spells the files out."""
