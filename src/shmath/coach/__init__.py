"""Hints and reviews: what helps a player learn. It asks the analyst that it is given."""
