"""This takes a call whose row spells out its Python, and gives that Python."""

import ast
from functools import cache

from ..python import tree as py
from ..symbols import Container
from ..tree import Call
from . import kinds
from .lowering import Lowering

SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.In: "in"}


@cache
def _parsed(python: str) -> ast.expr:
    return ast.parse(python, mode="eval").body


def filled(low: Lowering, node: Call, values: list[py.Expression]) -> py.Expression:
    """The object of a method comes before the values of its parameters."""
    function = node.function
    assert function.row
    names = ["self"] * (len(values) > len(function.parameters)) + [
        p.name for p in function.parameters
    ]
    known = dict(zip(names, values, strict=False))

    def built(part: ast.expr) -> py.Expression:
        match part:
            case ast.Name(id=name) if name in function.bindings:
                return kinds.kind(low, function.bindings[name])[0]
            case ast.Name(id=name):
                return known.get(name) or low.outside(name)
            case ast.Constant(value=None):
                return py.NONE
            case ast.Constant(value=int() | str() as value):
                return py.Constant(value)
            case ast.Attribute():
                return py.Attribute(built(part.value), part.attr)
            case ast.List():
                return py.List(list(map(built, part.elts)))
            case ast.UnaryOp():
                return py.Unary("not", built(part.operand))
            case ast.BinOp():
                return py.Binary(SIGNS[type(part.op)], built(part.left), built(part.right))
            case ast.Compare():
                return py.Binary(
                    SIGNS[type(part.ops[0])], built(part.left), built(part.comparators[0])
                )
            case ast.Call(func=ast.Name(id="as_kind"), args=[_, items]):
                return as_kind(low, function.bindings["Self"], built(items))
        assert isinstance(part, ast.Call)
        keywords = [py.Keyword(each.arg or "", built(each.value)) for each in part.keywords]
        return py.Call(built(part.func), [*map(built, part.args), *keywords])

    return built(_parsed(function.row.python))


def as_kind(low: Lowering, type: object, items: py.Expression) -> py.Expression:
    """A new container, from a list of its items."""
    assert isinstance(type, Container)
    if type.name == "map":
        return low.call(
            "new_map", *kinds.kind(low, type.value), *([items] if items != py.List([]) else [])
        )
    name = kinds.CONTAINERS[type.name][0]
    return items if name == "list" else low.call(name, *([items] if items != py.List([]) else []))
