"""Turbo C's library, as the translator knows it: table.txt has its names, and types.h its types."""
