"""Pointers to members. One to a method is the function, and one to a field is the field's name."""

from dataclasses import replace

from ..datatypes import Pointer, Signature, target_of
from ..diagnostics import SourceError
from ..symbols import Field, Overloads
from ..syntax import Identifier, MemberThrough
from ..tree import Expression, FieldName, Name, TypeName
from . import expressions, names
from .checker import Checker, address_of, decayed, dereferenced


def pointer_to(c: Checker, node: Expression) -> Expression | None:
    """`&Class::member`, unless the member is static."""
    symbol = node.symbol if isinstance(node, Identifier) and node.qualifier else None
    if isinstance(symbol, Field):
        return FieldName(node.place, symbol, type=Pointer(symbol.type))
    if not isinstance(symbol, Overloads) or symbol.functions[-1].is_static:
        return None
    method = names.defined(c, node.place, symbol.functions[-1])
    if method.is_virtual:
        c.warn(node.place, f"this will call the `{method.name}` of `{method.owner}`, not an heir's")
    return Name(node.place, method, type=Pointer(method.type))


def operands(c: Checker, node: MemberThrough) -> tuple[Expression, Expression]:
    """A pointer to the object, and the pointer to its member."""
    owner, pointer = (
        decayed(expressions.expression(c, part)) for part in (node.owner, node.pointer)
    )
    if not isinstance(pointer.type, Pointer) or node.is_arrow != isinstance(owner.type, Pointer):
        raise SourceError(node.place, "this takes an object, and a pointer to a member")
    return owner if node.is_arrow else address_of(owner), pointer


def field_through(c: Checker, node: MemberThrough) -> Expression:
    owner, pointer = operands(c, node)
    if isinstance(type := target_of(pointer.type), Signature):
        raise SourceError(node.place, "this is a function: call it, as `(object.*pointer)()`")
    kind = TypeName(node.place, type)
    found = c.library_call("__member", node.place, dereferenced(owner), pointer, kind)
    return dereferenced(replace(found, type=pointer.type))
