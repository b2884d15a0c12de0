"""Marks, worked out from a class, its pupils' rows and its lessons. docs/marks.md explains each."""
