"""The HTTP routes, one file for each part of the product."""
