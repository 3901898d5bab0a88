"""The design notes, brought to life."""
