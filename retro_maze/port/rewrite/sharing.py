"""This pass takes a tree in which nodes may be shared, and gives one in which none is.

The checker uses one default argument for every call that leaves it out. `speed / 2` may be
negative at one call and not at the next, so each call gets a copy of its own.
"""

from ..tree import Expression, Program, cloned


def unshare(program: Program) -> None:
    seen: set[Expression] = set()

    def own(node: Expression) -> Expression:
        node = cloned(node) if node in seen else node
        seen.add(node)
        return node

    for node in program.nodes():
        for name in node.child_fields:  # a shallow copy shares its list of operands too
            if isinstance(children := getattr(node, name), list):
                setattr(node, name, list(children))
        node.replace_operands(own)
