"""Drawing. Nothing here reads a key or changes the game."""
