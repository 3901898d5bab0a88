"""This pass takes a statement with `++` or `--` inside it, and gives the steps one by one.

As in Turbo C, those before a variable come first, and those after it come last. So
`a[n++] = --m` becomes `--m, a[n] = m, n++`.
"""

from collections import Counter
from dataclasses import replace

from ..diagnostics import Diagnostics
from ..facts import Facts
from ..symbols import Variable
from ..tree import (
    Assign,
    Call,
    Comma,
    Conditional,
    Construct,
    Evaluate,
    Expression,
    IndirectCall,
    Insert,
    Logical,
    Name,
    Node,
    Program,
    variable_of,
)


def separate_steps(program: Program, facts: Facts, diagnostics: Diagnostics) -> None:
    for _, root in program.roots():
        for node in root.walk():
            if isinstance(node, Evaluate):
                node.expression = _separated(node.expression, facts, diagnostics)


def _separated(whole: Expression, facts: Facts, diagnostics: Diagnostics) -> Expression:
    if not any(
        isinstance(node, Assign) and node.is_step and node is not whole for node in whole.walk()
    ):
        return whole
    mentions = _mentions(whole)
    before: list[Expression] = []
    after: list[Expression] = []

    def visit(node: Expression, is_argument: bool = False) -> Expression:
        if isinstance(node, Logical | Conditional | Comma):
            return node
        variable = variable_of(node.target) if isinstance(node, Assign) and node.is_step else None
        if not (variable and isinstance(node, Assign)) or node is whole:
            is_call = is_argument or isinstance(node, Call | IndirectCall | Construct | Insert)
            node.replace_operands(lambda operand: visit(operand, is_call))
            return node
        if mentions[variable] > 1:
            cause = f"C leaves open when `{variable.name}` changes here; this does as Turbo C did"
            diagnostics.warn(node.place, cause)
        if is_argument and (
            mentions[variable] > 1 or variable.is_global or variable in facts.boxed
        ):
            return node  # an argument's step was taken at once, and the callee could see it
        (after if node.is_postfix else before).append(node)
        return replace(node.target)

    core = visit(whole)
    return Comma(whole.place, [*before, core, *after]) if before or after else whole


def _mentions(whole: Expression) -> Counter[Variable]:
    """A step counts once, though its node names the variable twice."""
    counts = Counter[Variable]()
    waiting: list[Node] = [whole]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Name) and isinstance(node.symbol, Variable):
            counts[node.symbol] += 1
        waiting += [node.target] if isinstance(node, Assign) and node.is_step else node.children()
    return counts
