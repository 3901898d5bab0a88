"""From the tree to Python's text. The writer is built in layers, as the reader is:

context, kinds, operators, assignments, calls, statements and module.
"""
