"""The translation as a tree of Python, and the printer that makes it text."""
