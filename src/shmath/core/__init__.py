"""The rules, the referee and their text forms. Standard library only."""
