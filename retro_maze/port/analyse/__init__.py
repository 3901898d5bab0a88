"""The analyses take the tree and its general facts, and give better facts. None changes the tree.

Each is optional: without it the translation is less plain, and prints the same.

structs   Which struct variables can take a new object, as no pointer leads into them.
tables    Which arrays nothing else can reach.
texts     Which texts can be a `str`, and which pointers can be NULL.
effects   What each function reads and writes.
liveness  Which values are read later.
loops     Which loops only count.
ranges    How large each integer can be. Its parts are evaluator, intervals and summaries.
lists     Which tables can be Python's lists. It stands in tables.py.
wraps     Which integers need not be cut to their type.
doubles   Which reals need no more than Python's own 53 bits.
"""
