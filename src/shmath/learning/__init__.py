"""Number facts and puzzles. Nothing here does input or output, or reads a clock."""
