"""The checker gives every expression its type, and stops at what Turbo C stopped at.

It builds a new tree, in which each conversion, reference, constructor and overloaded operator is
spelt out. Start reading at `check_program`, in program.py.
"""
