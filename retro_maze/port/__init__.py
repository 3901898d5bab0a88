"""The translator from Turbo C to Python. translate.py runs the passes, in this order:

source, tokens              from a file to tokens
macros, preprocessor        from those to the tokens that the compiler sees
parse/                      to a tree, with each name looked up in its scope
check/                      to a typed tree, or to the errors that Turbo C gave
rewrite/, undefined/        to a tree with Python's library, and a choice wherever C had none
facts, flow/                to the general facts, which alone make the literal translation
analyse/                    to better facts, which show where a plainer form means the same
lower/                      to a tree of Python
python/                     that tree, and its text

They share datatypes, symbols and tree. library/ has all that is known of Turbo C's library.
dump.py prints the tree after any pass.
Nothing here is public: use the commands `retro-maze run` and `retro-maze port`.
"""
