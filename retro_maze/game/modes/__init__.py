"""The three modes: a classic maze, a level of the adventure, and a puzzle with the Minotaur.

table.py lists all that differs between them, and each mode's file fills in one row. The rest of
the game reads `board.mode`, and never asks which of the three it is.
"""
