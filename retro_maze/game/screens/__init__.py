"""Each screen reads keys and decides. Those that main() calls return the screen to go to."""
