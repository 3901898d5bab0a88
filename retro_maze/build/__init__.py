"""Handing a program on: as one executable, or as one web page."""
