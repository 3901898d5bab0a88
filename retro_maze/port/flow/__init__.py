"""Where control can go: graph.py within a function, and calls.py from one function to another.

Both hold the calls that the source does not spell. Every pass that needs the flow asks here.
"""
