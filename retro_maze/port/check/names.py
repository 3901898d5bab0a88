"""Names, members, and who may use them."""

from dataclasses import replace

from ..datatypes import Iterator, Pointer, Type, is_reference, target_of
from ..diagnostics import Place, SourceError, suggestion
from ..symbols import Alias, Constant, Field, Function, Overloads, Part, Record, Symbol, Variable
from ..syntax import Identifier, Selection
from ..tree import Expression, Item, Member, Name
from . import calls, conversions, expressions, standard
from .checker import Checker, dereferenced, integer, name_of


def identifier(c: Checker, node: Identifier) -> Expression:
    symbol = node.symbol
    if not (symbol or node.qualifier):  # a function may be defined further on
        symbol = node.scope.find(node.name) or c.externals.names.get(node.name)
    if symbol is None or (node.symbol is None and _is_declared_too_late(c, symbol)):
        raise unknown(c, node)
    if symbol in c.substitutes:
        return c.substitutes[symbol]
    if isinstance(symbol, Part):
        whole = identifier(c, replace(node, symbol=symbol.whole))
        fields = whole.type.named_fields() if isinstance(whole.type, Record) else []
        if symbol.index >= len(fields):
            raise SourceError(node.place, f"`{whole.type}` has no member for `{symbol.name}`")
        return Member(node.place, whole, fields[symbol.index], type=fields[symbol.index].type)
    if isinstance(symbol, Variable) and not symbol.is_defined:
        symbol = c.library.find(symbol.name) or _undefined(c, node.place, symbol)
    is_of_object = isinstance(symbol, Field) or (isinstance(symbol, Alias) and symbol.owner)
    return _value_of(
        c, node.place, symbol, this_object(c, node.place, symbol) if is_of_object else None
    )


def _is_declared_too_late(c: Checker, symbol: Symbol) -> bool:
    is_put_off = c.function is not None and c.function.is_put_off
    return isinstance(symbol, Variable) and not (is_put_off and symbol.is_global)


def unknown(c: Checker, node: Identifier) -> SourceError:
    if node.name in c.unknown_names:
        return SourceError(node.place, "")
    c.unknown_names.add(node.name)
    if node.qualifier:
        return _no_member(node.place, node.qualifier, node.name)
    known = [
        *c.library.rows,
        *(name for scope in node.scope.outward() for name in scope.names),
        "NULL",
    ]
    known = [name for name in known if name != node.name and not name.startswith("__")]
    return SourceError(node.place, f"`{node.name}` is not declared{suggestion(node.name, known)}")


def _undefined(c: Checker, place: Place, symbol: Symbol) -> Symbol:
    cause = (
        f"`{symbol.name.strip('<>')}` is declared, but no source defines it: name all the sources"
    )
    raise SourceError(place, cause if c.is_whole else "")


def defined(c: Checker, place: Place, function: Function) -> Function:
    """A prototype that the program copied from a header stands for the library's function."""
    if function.body or function.row or function.is_pure:
        return function
    found = None if function.owner else c.library.find(function.name)
    if not isinstance(found, Overloads):
        _undefined(c, place, function)
    return c.library.function(function.name)


def this_object(c: Checker, place: Place, member: Symbol) -> Expression:
    this = c.function and c.function.this
    if not (this and member.owner and conversions.derives(target_of(this.type), member.owner)):
        raise SourceError(
            place, f"`{member.name}` belongs to an object of `{member.owner}`: name one"
        )
    return dereferenced(name_of(this, place))


def _value_of(c: Checker, place: Place, symbol: Symbol, record: Expression | None) -> Expression:
    check_access(c, place, symbol, record.type if record else symbol.owner)
    value: Expression
    if isinstance(symbol, Constant):
        return Name(place, symbol, type=symbol.type, value=symbol.value)
    if isinstance(symbol, Overloads):
        if not symbol.functions:
            raise SourceError(place, f"a pointer to the template `{symbol.name}` is not translated")
        function = symbol.functions[-1]
        if function.owner and not function.is_static:
            raise SourceError(
                place, f"`{symbol.name}` is a function: call it, as `{symbol.name}()`"
            )
        function = calls.own_or(c, defined(c, place, function))
        return Name(place, function, type=function.type)
    if isinstance(symbol, Alias):
        union = _value_of(c, place, symbol.union, record)
        return Member(place, union, symbol.member, type=symbol.member.type)
    if isinstance(symbol, Field) and record:
        value = Member(place, record, symbol, type=symbol.type)
    elif isinstance(symbol, Variable):
        value = name_of(symbol, place)
    else:
        raise SourceError(place, f"`{symbol.name}` is a type, and a value is needed here")
    return dereferenced(value) if is_reference(value.type) else value


def selection(c: Checker, node: Selection) -> Expression:
    record = object_of(c, node)
    if standard.is_standard(record.type):
        raise SourceError(
            node.place, f"`{record.type}` has only functions: call it, as `{node.name}()`"
        )
    return _value_of(c, node.place, member_of(node, record), record)


def object_of(c: Checker, node: Selection) -> Expression:
    operand = expressions.expression(c, node.operand)
    if node.is_arrow and isinstance(operand.type, Iterator):
        return Item(node.place, operand, integer(0, node.place), type=operand.type.item)
    if node.is_arrow and isinstance(operand.type, Record):
        overloaded = calls.operator(c, node.place, "->", [operand])
        if overloaded is None:
            raise SourceError(
                node.place, f"this is a `{operand.type}`, not a pointer: use `.` for `->`"
            )
        operand = overloaded
    if node.is_arrow:
        operand = conversions.by_operator(c, operand)
        operand = (
            dereferenced(operand) if isinstance(operand.type, Pointer) else integer(0, node.place)
        )
    return operand


def member_of(node: Selection, operand: Expression) -> Symbol:
    record: Type = operand.type
    if isinstance(target_of(record), Record):
        raise SourceError(node.place, "this is a pointer: use `->` for `.`")
    if not isinstance(record, Record):
        what = "a pointer to a struct" if node.is_arrow else "a struct"
        raise SourceError(node.place, f"`{node.name}` needs {what} before it")
    symbol = (node.qualifier or record).find(node.name)
    if symbol is None:
        raise _no_member(node.place, record, node.name)
    return symbol


def _no_member(place: Place, record: Record, name: str) -> SourceError:
    if not record.is_complete:
        return SourceError(place, f"`{record}` is not defined, so it has no member `{name}`")
    known = (name for each in record.lineage() for name in each.scope.names)
    return SourceError(place, f"`{record}` has no member `{name}`{suggestion(name, known)}")


def check_access(c: Checker, place: Place, member: Symbol, through: Type | None) -> None:
    """`through` is the class of the object, which may have inherited the member in private."""
    owner = member.owner
    user = c.function or c.declared
    if not (owner and isinstance(through, Record) and user) or owner.is_library:
        return
    between = [record for record in through.lineage() if owner in record.lineage()]
    if member.access == "private":
        is_allowed = _is_inside(user, owner)
    elif member.access == "public" and _is_public_base(through, owner):
        is_allowed = True
    else:
        insiders = [*between, *owner.descendants()]
        is_allowed = any(_is_inside(user, record) for record in insiders)
    if not is_allowed:
        name = f"the {member.name.strip('<>')}" if "<" in member.name[0] else f"`{member.name}`"
        cause = f"is {member.access} in `{owner}`"
        cause = cause if member.access != "public" else f"is not inherited in public by `{through}`"
        raise SourceError(place, f"{name} {cause}")


def _is_inside(user: Symbol, record: Record) -> bool:
    this = user.this if isinstance(user, Function) else None
    owner = user.owner or (
        target if this and isinstance(target := target_of(this.type), Record) else None
    )
    enclosing = [scope.record for scope in owner.scope.outward()] if owner else []
    is_own = record in enclosing and (owner is record or (owner and record not in owner.lineage()))
    return bool(is_own) or (owner.name if owner else user.name) in record.friends


def _is_public_base(record: Record, base: Record) -> bool:
    public = (each.record for each in record.bases if each.access == "public")
    return record is base or any(_is_public_base(each, base) for each in public)
