"""The three modes: a classic maze, a level of the adventure, and a puzzle with the Minotaur.

`Mode` in state.py lists all that differs between them, and each mode's file fills in one row.
daily.py has what differs on a day's round. The rest of the game only reads `board.mode`.
"""
