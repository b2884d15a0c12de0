"""What a running node keeps in memory: open tables and classes, waiting, and presence."""
