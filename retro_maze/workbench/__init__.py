"""The Python side of the workbench. build/bench/ is its page."""
