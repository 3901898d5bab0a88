"""From syntax to the typed tree. Each file adds one layer to the reader below it:

scopes, types, conversions, calls, library_calls, stream_calls, kept_macros, expressions,
initial_values, statements, classes and declarations.
"""
