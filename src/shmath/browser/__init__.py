"""The browser's front end: the server's calls, answered by Python in a worker."""
