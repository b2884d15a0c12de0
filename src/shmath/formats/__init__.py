"""Positions and records as text, and as plain data."""
