"""The translator from Turbo C to Python. Read the passes in this order:

source, tokens, macros, preprocessor, dialect, syntax    from bytes to the parser's tree
tree, reading/                                           our own tree, with names and types
analysis/                                                where Python's plain form means the same
writing/                                                 the only pass that knows Python

Nothing here is public: use the command `retro-maze port`.
"""
