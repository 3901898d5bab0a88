"""Reading mazes in the forms that people keep them in. Start at choose.py.

One rule holds in every reader: a line that could be a row or an end is read, refused, or
remarked on. It is never dropped in silence.
"""
