"""Facts about positions and games that help a player learn. No input or output."""
