"""Passes that find where Python's plain form means the same as the C."""
