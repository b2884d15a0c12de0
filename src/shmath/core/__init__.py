"""Cards, rule sets, positions and the game. Standard library only."""
