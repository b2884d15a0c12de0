"""A class: a roster over ordinary games."""
