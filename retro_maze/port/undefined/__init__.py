"""These passes choose, where C leaves the meaning open, what Turbo C did or the nearest to it.

They run for every translation, so that the literal one and the plain one make the same choice.

results  A function that forgets its `return` gives what it worked out last.
steps    `a[n++] = x` becomes two statements.
order    Each operator learns which of its operands is worked out first.
unset    A variable that is read before it is set gets a first value.
"""
