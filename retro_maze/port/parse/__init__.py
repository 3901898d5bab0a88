"""A recursive-descent parser for Turbo C's C and C++: a function to a rule of the grammar.

Each function has its rule above it. `{ }` repeats, `[ ]` is optional, and quotes hold tokens.
Names are looked up as they are parsed, for only its scope tells whether `(length) - 1` is a cast.
Start reading at `translation_unit`, in declarations.py.
"""
