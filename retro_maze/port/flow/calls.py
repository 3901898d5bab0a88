"""This takes a program, and tells which of its functions each node may call.

`exit(0)` spells no function of the program. Yet it may call those that were given to `atexit`, the
destructors of the globals, and, like any call that takes time, the handler of the timer.
"""

from ..datatypes import Signature, target_of
from ..library.traits import Trait
from ..symbols import Function, destructor_of
from ..tree import (
    Call,
    Construct,
    Convert,
    Expression,
    IndirectCall,
    Insert,
    Name,
    Node,
    Program,
    Temporary,
    bare,
    has_trait,
)
from .graph import graph_of


class Calls:
    def __init__(self, program: Program) -> None:
        nodes = {function: list(root.walk()) for function, root in program.roots() if function}
        everywhere = [
            *(n for each in nodes.values() for n in each),
            *(n for g in program.globals for n in g.walk()),
        ]
        named = {node.symbol for node in everywhere if isinstance(node, Name)}
        self.pointed_to = [function for function in program.functions if function in named]
        self.handlers = self._handlers([bare(f) for n in everywhere if (f := _handed_over(n))])
        destructors = (destructor_of(declared.variable.type) for declared in program.globals)
        self.at_exit = [*self.pointed_to, *dict.fromkeys(f for f in destructors if f and f.body)]
        self.graphs = {f: graph_of(f, self.at_exit if f is program.main else []) for f in nodes}
        self.at_start = [f for each in program.globals for n in each.walk() for f in self.of(n)]
        self.callers: dict[Function, list[Function]] = {function: [] for function in nodes}
        self.callees: dict[Function, set[Function]] = {}
        for function, graph in self.graphs.items():
            unspelt = (callee for step in graph.steps for callee in step.calls if callee.body)
            self.callees[function] = {
                *unspelt,
                *(f for node in nodes[function] for f in self.of(node)),
            }
            for callee in self.callees[function]:
                self.callers[callee].append(function)

    def _handlers(self, given: list[Expression]) -> list[Function]:
        """One that comes from a variable may be any function that is pointed to."""
        named = [each.symbol for each in given if isinstance(each, Name)]
        is_known = len(named) == len(given) and all(isinstance(each, Function) for each in named)
        return [function for function in self.pointed_to if function in named or not is_known]

    def of(self, node: Node) -> list[Function]:
        """The program's own functions that this one node may call."""
        found: list[Function | None] = []
        match node:
            case Call() if node.function.row:
                traits = node.function.row.traits
                found += [] if Trait.PURE in traits else self.handlers
                found += self.pointed_to if Trait.CALLS in traits else []
                found += self.at_exit if Trait.ENDS in traits else []
                if Trait.DESTROYS in traits:
                    found += overriders(destructor_of(target_of(node.arguments[0].type)))
            case Call():
                found += [node.function] if node.is_qualified else overriders(node.function)
            case IndirectCall():
                found += [*self.pointed_to, *self.handlers]
            case Insert():
                found += self.handlers
            case Construct():
                found.append(node.constructor)
            case Temporary():
                found.append(destructor_of(node.type))
        return [function for function in found if function and function.body]

    def recursion(self) -> set[Function]:
        """The functions that may come to call themselves, and those between two that do."""
        left = set(self.callees) - set(self.handlers)  # a handler is never run within itself
        while True:
            calling = {function for function in left if not left.isdisjoint(self.callees[function])}
            kept = calling & {callee for function in calling for callee in self.callees[function]}
            if kept == left:
                return left
            left = kept


def _handed_over(node: Node) -> Expression | None:
    """A function that goes to the library as a handler, or as a mere address to a driver."""
    if isinstance(node, Call) and has_trait(node, Trait.HANDLER):
        return node.arguments[-1]
    if isinstance(node, Convert) and _is_code(node.operand) and not _is_code(node):
        return node.operand
    return None


def _is_code(expression: Expression) -> bool:
    return any(isinstance(t, Signature) for t in (expression.type, target_of(expression.type)))


def overriders(function: Function | None) -> list[Function]:
    """The function itself, and those that stand for it in its class's heirs."""
    if not (function and function.is_virtual and function.owner):
        return [function] if function else []
    inherited = (
        method for heir in function.owner.descendants() for method in heir.own(function.name)
    )
    return [function, *(m for m in inherited if m.type.parameters == function.type.parameters)]
