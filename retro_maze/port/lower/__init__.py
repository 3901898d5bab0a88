"""The lowering, from the tree of C to a tree of Python. It is the only pass that knows both.

Each construct takes Python's plain form where the facts allow it, and else a general one from
retro_maze.c. Start reading at `lower_program`, in module.py.
"""
