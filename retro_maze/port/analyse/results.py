"""Functions that end without a `return`. Turbo C's caller got whatever was worked out last."""

from ..datatypes import INT, VOID, Arithmetic, Pointer, Type
from ..diagnostics import Diagnostics
from ..symbols import Function, Record
from ..tree import (
    Assign,
    Block,
    Break,
    Call,
    Case,
    Comma,
    Comment,
    Construct,
    Continue,
    Convert,
    Evaluate,
    Expression,
    Goto,
    If,
    Loop,
    Name,
    Node,
    Null,
    Number,
    Program,
    Return,
    Statement,
    Switch,
    cases_of,
)


def supply_results(program: Program, diagnostics: Diagnostics) -> None:
    used = _used_results(program)
    for function in program.functions:
        body, type = function.body, function.type.result
        if not body or type is VOID:
            continue
        returns = [node for node in body.walk() if isinstance(node, Return)]
        is_main = function is program.main and any(node.result for node in returns)
        is_forgetful = can_end(body) or not all(node.result for node in returns)
        if not (is_forgetful and (function in used or is_main)):
            continue
        if not is_main:
            cause = f"`{function.name}` can end with no `return`, and its result is used"
            diagnostics.warn(function.place, f"{cause}: it gives the last value worked out, or 0")
            _return_last_value(body, type)
        for node in returns:
            node.result = node.result or _zero(node, type)
        if can_end(body):
            body.statements.append(Return(body.place, _zero(body, type)))


def _used_results(program: Program) -> set[Function]:
    discarded: set[Node] = set()
    used: set[Function] = set()
    for _, root in program.roots():
        for node in root.walk():
            if isinstance(node, Evaluate):
                discarded.add(node.expression)
            elif isinstance(node, Loop) and node.step:
                discarded.add(node.step)
            elif isinstance(node, Comma):
                discarded.update(node.operands if node in discarded else node.operands[:-1])
            elif isinstance(node, Call) and node not in discarded:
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


def can_end(node: Statement) -> bool:
    """Whether control may pass on to the statement after it."""
    match node:
        case Return() | Goto() | Break() | Continue():
            return False
        case Evaluate(expression=Call(function=Function(row=row))) if row:
            return "ends" not in row.traits
        case Block():
            real = [each for each in node.statements if not isinstance(each, Comment)]
            return not real or can_end(real[-1])
        case If():
            return not node.otherwise or can_end(node.then) or can_end(node.otherwise)
        case Loop():
            return not node.condition.value or _breaks(node.body)
        case Switch():
            has_default = any(case.constant is None for case in cases_of(node.body))
            return not has_default or can_end(node.body) or _breaks(node.body)
    return True


def _breaks(node: Node) -> bool:
    inner = (
        child
        for child in node.children()
        if not isinstance(child, Loop | Switch | Expression | Case)
    )
    return isinstance(node, Break) or any(map(_breaks, inner))
