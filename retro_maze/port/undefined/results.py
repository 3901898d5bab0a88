"""This pass takes functions that can end without a `return`, and gives them one.

Turbo C's caller got whatever was worked out last. So `int twice(int n) { n = n * 2; }` becomes
`int twice(int n) { return n = n * 2; }`, with a warning.
"""

from ..datatypes import INT, VOID, Arithmetic, Pointer, Type
from ..diagnostics import Diagnostics
from ..flow.graph import graph_of
from ..symbols import Function, Record
from ..tree import (
    Assign,
    Block,
    Call,
    Comment,
    Construct,
    Convert,
    Evaluate,
    Expression,
    If,
    Name,
    Node,
    Null,
    Number,
    Program,
    Return,
    Statement,
    discarded_in,
)


def supply_results(program: Program, diagnostics: Diagnostics) -> None:
    used = _used_results(program)
    for function in program.functions:
        body, type = function.body, function.type.result
        if not body or type is VOID:
            continue
        returns = [node for node in body.walk() if isinstance(node, Return)]
        is_main = function is program.main and any(node.result for node in returns)
        is_forgetful = graph_of(function, []).falls_off_end or not all(
            node.result for node in returns
        )
        if not (is_forgetful and (function in used or is_main)):
            continue
        if not is_main:
            cause = f"`{function.name}` can end with no `return`, and its result is used"
            diagnostics.warn(function.place, f"{cause}: it gives the last value worked out, or 0")
            _return_last_value(body, type)
        for node in returns:
            node.result = node.result or _zero(node, type)
        if graph_of(function, []).falls_off_end:
            body.statements.append(Return(body.place, _zero(body, type)))


def _used_results(program: Program) -> set[Function]:
    used: set[Function] = set()
    for _, root in program.roots():
        discarded = discarded_in(root)
        for node in root.walk():
            if isinstance(node, Call) and node not in discarded:
                used.add(node.function)
            elif isinstance(node, Name) and isinstance(node.symbol, Function):
                used.update([node.symbol] if node.symbol.parameters else [])
    return used


def _zero(at: Node, type: Type) -> Expression:
    if isinstance(type, Record):
        return Construct(at.place, None, [], type=type)
    if isinstance(type, Pointer):
        return Null(at.place, type=type)
    return Convert(at.place, Number(at.place, type=INT, value=0), type=type, value=0)


def _return_last_value(node: Statement, type: Type) -> Statement:
    if isinstance(node, Block):
        real = [at for at, each in enumerate(node.statements) if not isinstance(each, Comment)]
        for at in real[-1:]:
            node.statements[at] = _return_last_value(node.statements[at], type)
    elif isinstance(node, If):
        node.then = _return_last_value(node.then, type)
        node.otherwise = node.otherwise and _return_last_value(node.otherwise, type)
    elif isinstance(node, Evaluate) and isinstance(node.expression, Call | Assign):
        last = node.expression
        if last.type == type and isinstance(type, Arithmetic | Pointer):
            return Return(node.place, last)
    return node
