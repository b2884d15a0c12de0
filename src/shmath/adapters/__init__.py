"""Shmath in research libraries. Each module needs the extra of its own name."""
