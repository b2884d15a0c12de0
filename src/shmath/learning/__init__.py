"""Facts, puzzles and mastery. Nothing here does input or output, or reads a clock."""
