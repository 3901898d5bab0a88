"""The analyses. Each adds to `Facts`, and only proves: none guesses. They run in this order:

results     a function that forgot its `return` gives what Turbo C's did
steps       `a[n++] = x` becomes two statements
storage     which variables need a box
tables      which arrays nothing else can reach, and so may be lists
pointers    which texts can be a `str`, and which pointers can be NULL
effects     what each function reads and writes
liveness    which values are used later
loops       which loops count
drift       how far such a loop can move a tally
ranges      how large each integer can be
guards      which sums are tested before they are used
wraps       where a number must be cut to its type
precision   where a real must be rounded, or worked out in 80 bits
"""
