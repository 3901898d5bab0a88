"""This pass takes expressions, and marks those whose last operand Turbo C worked out first.

A call takes its arguments from right to left. An operator starts with its heavier side, which is
the one with more calls and assignments. So `die() + die() * die()` throws for the product first.
Turbo C also regrouped sums, so where two calls affect each other in any but the simplest way,
the line gets a warning.
"""

from ..analyse.effects import Effects
from ..check.checker import Checker
from ..datatypes import INT, STRING, Integer, Pointer, Real
from ..tree import (
    Assign,
    Binary,
    Call,
    Comma,
    Construct,
    Current,
    Expression,
    Index,
    IndirectCall,
    Insert,
    Node,
    bare,
    cloned,
    transform,
)

UNSURE = (
    "C leaves open which of these calls comes first, and they affect each other; use a variable"
)


def settle_order(c: Checker, effects: Effects) -> None:
    for function, root in c.program.roots():
        c.function = function
        transform(root, Order(c, effects).settled)


class Order:
    def __init__(self, c: Checker, effects: Effects) -> None:
        self.c, self.effects = c, effects
        self.weights: dict[Node, int] = {}
        self.calling: set[Node] = set()

    def settled(self, node: Expression) -> Expression:
        """Its operands have been settled."""
        weights = [self.weights[child] for child in node.children()]
        is_call = isinstance(node, Call | IndirectCall | Construct | Insert)
        if is_call or not self.calling.isdisjoint(node.children()):
            self.calling.add(node)
        is_tie = isinstance(node, Binary) and weights[0] == weights[1] > 0
        self.weights[node] = max([*weights, int(is_call or isinstance(node, Assign))]) + is_tie
        if isinstance(node, Binary):
            self._binary(node, *weights)
        elif isinstance(node, Assign):
            return self._assignment(node)
        else:
            is_pascal = isinstance(node, Call) and node.function.is_pascal
            is_heavier = isinstance(node, Index) and weights[1] > weights[0]
            is_forward = is_pascal or (
                isinstance(node, Insert) and not self.c.compiler.is_chain_backward
            )
            node.is_backward = (is_call and not is_forward) or is_heavier
        return node

    def _binary(self, node: Binary, left: int, right: int) -> None:
        type = node.left.type
        if self.c.compiler.is_modern:  # it goes from left to right, unless the operator is a call
            node.is_backward = type == STRING
            return
        if isinstance(type, Real) and not left:
            return  # a real went on to the coprocessor's stack, where a call left it alone
        is_long_division = (
            isinstance(type, Integer) and type.size > INT.size and node.operator in "/%"
        )
        node.is_backward = right > left or (is_long_division and right > 0)
        is_regrouped = isinstance(inner := bare(node.right), Binary) and inner.operator in "+-"
        is_simple = left == right == 1 and not (is_regrouped or isinstance(type, Pointer))
        are_calls = node.left in self.calling and node.right in self.calling
        if (
            are_calls
            and not is_simple
            and self.effects.of(node.left).clashes(self.effects.of(node.right))
        ):
            self.c.warn(node.place, UNSURE)

    def _assignment(self, node: Assign) -> Expression:
        """The source came first if it held a call. That of `+=` is then kept in a variable."""
        node.is_backward = node.source in self.calling
        compound = bare(node.source)
        is_compound = isinstance(compound, Binary) and isinstance(bare(compound.left), Current)
        if not (isinstance(compound, Binary) and is_compound and node.is_backward):
            return node
        if not self.effects.of(compound.right).clashes(self.effects.of(*node.target.children())):
            return node
        held = self.c.temporary("change", node.place, compound.right.type)
        first = Assign(node.place, held, compound.right, type=held.type)
        compound.right, node.is_backward = cloned(held), False
        whole = Comma(node.place, [first, node], type=node.type)
        self.weights[whole] = self.weights[node]
        self.calling.add(whole)
        return whole
