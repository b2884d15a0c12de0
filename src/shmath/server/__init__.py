"""The HTTP server. static/ holds the page that it serves."""
