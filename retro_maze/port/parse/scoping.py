"""Entering what is declared into its scope, and joining the declarations of one thing."""

from ..datatypes import Array, Signature
from ..diagnostics import SourceError
from ..symbols import Alias, Field, Function, Overloads, Record, Scope, Symbol, Typedef, Variable
from .declared import Declarator
from .parser import Parser


def declare(p: Parser, symbol: Symbol, scope: Scope) -> None:
    earlier = scope.names.get(symbol.name)
    is_repeated = isinstance(earlier, Typedef) and isinstance(symbol, Typedef)
    if earlier and earlier is not symbol and not is_repeated:
        report_twice(p, symbol, earlier)
    symbol.owner = symbol.owner or scope.record
    scope.names[symbol.name] = symbol


def report_twice(p: Parser, symbol: Symbol, earlier: Symbol, verb: str = "declared") -> None:
    where = "" if earlier.place.file == symbol.place.file else f" of {earlier.place.file}"
    cause = f"`{symbol.name.strip('<>')}` is already {verb}, at line {earlier.place.line}{where}"
    p.linkage.diagnostics.error(symbol.place, cause)


def declare_members_of(p: Parser, union: Variable | Field) -> None:
    assert isinstance(union.type, Record)
    for member in union.type.fields:
        declare(p, Alias(member.name, member.place, union, member, access=union.access), p.scope)


def global_variable(p: Parser, new: Variable, is_static: bool) -> Variable:
    """The one that earlier declarations of the name, in any source, stand for."""
    known = p.file_scope.names.get(new.name)
    known = known or (None if is_static else p.linkage.externals.names.get(new.name))
    if not isinstance(known, Variable):
        if not is_static:
            p.linkage.externals.names[new.name] = new
        return new
    is_same = known.type == new.type or (
        isinstance(new.type, Array) and isinstance(known.type, Array)
    )
    if not is_same and new.name in p.file_scope.names:
        report_twice(p, new, known)
    if new.is_defined and (new.type.size or not known.is_defined):
        known.type = new.type
    return known


def function_named(p: Parser, found: Declarator, scope: Scope, is_static: bool) -> Function:
    """The function that this declares, made if it is the first declaration."""
    signature = found.type
    assert isinstance(signature, Signature)
    named = scope.names.get(found.name)
    if not isinstance(named, Overloads):
        named = Overloads(found.name, found.place, [])
        declare(p, named, scope)
    externals = p.linkage.externals.names
    is_static |= found.name in p.own_statics and not p.is_cpp
    shared = externals.get(found.name) if not (is_static or scope.record) else None
    candidates = [*named.functions, *(shared.functions if isinstance(shared, Overloads) else [])]
    function = next((f for f in candidates if _is_same_function(f, signature, p.is_cpp)), None)
    if function is None:
        function = Function(found.name, found.place, signature, owner=scope.record, is_cpp=p.is_cpp)
        if not (is_static or scope.record):
            if not isinstance(shared, Overloads):
                shared = externals[found.name] = Overloads(found.name, found.place, [])
            shared.functions.append(function)
    if function not in named.functions:
        named.functions.append(function)
    if signature.is_prototype:
        p.prototyped.add(function)
    if function.body is None and (signature.is_prototype or not function.parameters):
        function.type, function.parameters = signature, found.parameters
    function.defaults = found.defaults | function.defaults
    function.is_pascal |= found.is_pascal
    return function


def _is_same_function(function: Function, signature: Signature, is_cpp: bool) -> bool:
    return not (is_cpp and function.is_cpp) or function.type.parameters == signature.parameters


def method_named(found: Declarator) -> Function:
    """For a definition outside its class."""
    assert found.owner and isinstance(found.type, Signature)
    for function in found.owner.own(found.name):
        if function.type.parameters == found.type.parameters:
            function.defaults = found.defaults | function.defaults
            return function
    name = found.name.strip("<>")
    raise SourceError(found.place, f"`{found.owner}` declares no `{name}` with these parameters")
