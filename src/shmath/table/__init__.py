"""One table: a deal plus events. Nothing here does input or output, or reads a clock.

A front end asks `decide` what a request comes to, stores the events, gives them to `Table.apply`,
and shows `view`.
"""
