"""The HTTP front end: routes, what a running node keeps in memory, and storage."""
