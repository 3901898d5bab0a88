"""The rules for declarators, which build a name's type from the inside out, and initialisers."""

from collections.abc import Callable
from dataclasses import replace

from ..datatypes import (
    AUTO,
    INT,
    VOID,
    Arithmetic,
    Array,
    Pointer,
    Signature,
    Type,
    by_value,
    element_of,
    is_char,
    is_reference,
    target_of,
)
from ..diagnostics import LARGEST_OBJECT, FatalError, Place, SourceError
from ..symbols import CONSTRUCTOR, DESTRUCTOR, Overloads, Record, Variable
from ..syntax import Checked, Expanded
from ..tokens import Kind
from ..tree import Braces, Expression, String
from . import expressions, literals, modern, specifiers
from .declared import Declarator, Specifiers
from .parser import Parser

SIGNS = "*", "&", "const", "volatile"
REACHES = "near", "huge"
Derivation = Callable[[Type], Type]


def declarator(p: Parser, given: Specifiers) -> Declarator:
    found = Declarator(p.token.place)
    derive = _declarator(p, found, given.words)
    is_special = found.name in (CONSTRUCTOR, DESTRUCTOR)
    found.type = derive(found.result or (VOID if is_special else given.type))
    return found


# type-name = specifiers declarator, in which there is no name
def type_name(p: Parser) -> Type:
    given = specifiers.specifiers(p, takes_constructor=True)
    if not (given.given or given.words):
        raise specifiers.unknown_type(p)
    return declarator(p, given).type


# declarator = { qualifier "*" | "&" | modifier } ( "(" declarator ")" | [ declared-name ] ) suffix
def _declarator(p: Parser, found: Declarator, words: set[str]) -> Derivation:
    signs = []
    while p.token.text in SIGNS or specifiers.is_modifier(p, p.token) or _skip_class(p):
        if p.token.text == "&" and not p.is_cpp:
            raise SourceError(p.token.place, "C has no references: name the file .CPP")
        signs.append(p.advance().text)
    if p.is_modern_cpp and p.accept("&&"):  # what is moved is as well referred to
        signs.append("&")
    found.is_pascal |= any(word.lstrip("_") == "pascal" for word in (*words, *signs))
    inner: Derivation | None = None
    if p.token.text == "(" and _is_inner_declarator(p):
        p.advance()
        with p.nested():
            inner = _declarator(p, found, set())
        p.expect(")")
    else:
        _declared_name(p, found)
    with p.inside(found.owner.scope if found.owner else p.scope):
        outer = _suffix(p, found, is_named_here=inner is None)

    def derive(type: Type) -> Type:
        before = set(words)
        for sign in signs:
            if sign in ("*", "&"):
                reach = next((w for word in before if (w := word.lstrip("_")) in REACHES), "far")
                is_const = "const" in words and not isinstance(type, Pointer)
                type, before = Pointer(type, sign == "&", is_const, reach), set()
            else:
                before.add(sign)
        return inner(outer(type)) if inner else outer(type)

    return derive


def _skip_class(p: Parser) -> bool:
    """A pointer to a member is typed as a plain one."""
    return p.peek(2).text == "*" and bool(specifiers.qualifier(p))


def _is_inner_declarator(p: Parser) -> bool:
    after = p.peek()
    is_name = p.is_name(after) and (
        not p.find_type(after.text) or p.peek(3).text == "*" and p.peek(2).text == "::"
    )
    return after.text in ("*", "&", "(") or specifiers.is_modifier(p, after) or is_name


# declared-name = qualifier ( identifier | operator-name | "~" class-name )
def _declared_name(p: Parser, found: Declarator) -> None:
    found.owner = specifiers.qualifier(p)
    found.place, record = p.token.place, found.owner or p.scope.record
    if p.is_cpp and p.token.text == "operator":
        found.name, found.result = operator_name(p)
    elif p.is_name(p.token) or (record and p.token.text == "~"):
        found.name = expressions.member_name(p)
        if p.is_cpp and record and found.name == record.name and p.token.text == "(":
            found.name = CONSTRUCTOR
        if p.token.text == "::":
            raise specifiers.unknown_type(p, p.tokens[p.index - 1])


# operator-name = "operator" ( operator | "(" ")" | "[" "]" | specifiers { "*" } )
def operator_name(p: Parser) -> tuple[str, Type | None]:
    p.advance()
    if p.token.kind is Kind.PUNCTUATOR or p.token.text in ("new", "delete"):
        sign = p.advance().text
        return f"operator{sign}{p.advance().text if sign in ('(', '[') else ''}", None
    result = specifiers.specifiers(p, takes_constructor=True).type
    while p.accept("*"):
        result = Pointer(result)
    return f"operator {result}", result


# suffix = parameters | bounds
def _suffix(p: Parser, found: Declarator, is_named_here: bool) -> Derivation:
    if p.token.text == "(" and _are_parameters(p):
        own = found if is_named_here or not found.parameters else Declarator(found.place)
        with p.nested():
            signature = parameters(p, own)
        return lambda result: replace(signature, result=result)
    lengths = _lengths(p)
    return lambda item: _array_of(item, lengths, found.place)


def _are_parameters(p: Parser) -> bool:
    """In C++, `Ball b(3, 4)` has arguments."""
    start = p.index
    p.advance()
    is_unknown = p.is_name(p.token) and not p.find(p.token.text) and not p.find_tag(p.token.text)
    is_unknown = is_unknown and (not p.function or p.is_name(p.peek()))
    are = not p.is_cpp or p.token.text in (")", "...") or is_unknown or specifiers.is_type_next(p)
    p.go_to(start)
    if not (are or p.function):  # names with no types, and then the body
        p.skip_brackets()
        are = p.token.text == "{"
        p.go_to(start)
    return are


# parameters = "(" [ "void" | parameter { "," parameter } [ "," "..." ] | identifier-list ] ")"
# parameter = specifiers declarator [ "=" assignment ]
def parameters(p: Parser, found: Declarator) -> Signature:
    p.advance()
    is_prototype, is_variadic = p.is_cpp, False
    if p.token.text == "void" and p.peek().text == ")":
        is_prototype = bool(p.advance())
    while p.token.text != ")" and not (is_variadic := p.accept("...")):
        given = specifiers.specifiers(p, takes_constructor=True)
        is_typed = bool(given.given or given.words)
        if not is_typed and (not p.is_name(p.token) or p.peek().text not in (",", ")")):
            raise specifiers.unknown_type(p)
        is_prototype = is_typed
        parameter = declarator(p, given)
        variable = Variable(
            parameter.name, parameter.place, _received(p, parameter.type), is_parameter=True
        )
        variable.is_const = "const" in given.words and parameter.type is given.type
        if p.accept("="):
            found.defaults[len(found.parameters)] = expressions.assignment(p)
        found.parameters.append(variable)
        if not p.accept(",") and p.token.text != "...":
            break
    p.expect(")")
    p.accept("const")
    types = tuple(parameter.type for parameter in found.parameters)
    return Signature(INT, types, is_variadic, is_prototype or is_variadic)


def _received(p: Parser, type: Type) -> Type:
    return by_value(decayed(type)) if p.compiler.is_modern else decayed(type)


def decayed(type: Type) -> Type:
    """A parameter that is written as an array or a function is a pointer."""
    if isinstance(type, Array):
        return Pointer(type.item)
    return Pointer(type) if isinstance(type, Signature) else type


# bounds = { "[" [ constant ] "]" }
def bounds(p: Parser, item: Type) -> Type:
    return _array_of(item, _lengths(p), p.token.place)


def _lengths(p: Parser) -> list[Expression | None]:
    lengths = []
    while p.accept("["):
        with p.nested():
            lengths.append(None if p.token.text == "]" else _length(p))
        p.expect("]")
    return lengths


def _length(p: Parser) -> Expression:
    start = p.index
    try:
        return expressions.constant(p)
    except SourceError as error:
        if isinstance(error, FatalError) or not (p.function and p.compiler.is_modern):
            raise
    p.go_to(start)
    return Checked(p.token.place, expressions.conditional(p))


def _array_of(item: Type, lengths: list[Expression | None], place: Place) -> Type:
    for written in reversed(lengths):
        if isinstance(written, Checked):  # that it is not constant
            item = Array(item, None, written.operand)
            continue
        length = int(written.value or 0) if written else None
        if item is VOID or isinstance(item, Signature) or (length or 0) < 0:
            raise SourceError(place, f"there can be no array of {length or ''} `{item}`")
        item = Array(
            item, length or None, written if isinstance(written and written.value, int) else None
        )
        if item.size > LARGEST_OBJECT:
            raise SourceError(place, f"an array may take at most {LARGEST_OBJECT >> 20} MB")
    return item


# initializer = assignment | "{" initializer { "," initializer } [ "," ] "}"
def initializer(p: Parser, type: Type, is_inner: bool = False) -> Expression:
    """Inner braces may be left out, so the type says how many values belong to each part."""
    place = p.token.place
    is_plain_number = p.token.kind is Kind.NUMBER and p.peek().text == "," and not p.token.origins
    if is_plain_number and isinstance(type, Arithmetic):  # a short cut, for long tables
        return literals.number(p.advance(), p.compiler)
    is_string = isinstance(type, Array) and is_char(type.item)
    if p.token.text == "{" and p.is_modern_cpp and not _is_aggregate(type):
        return modern.braces(p)
    if p.accept("{"):
        with p.nested():
            is_one = not _is_aggregate(type) or (is_string and p.token.kind is Kind.STRING)
            value = initializer(p, type) if is_one else Braces(place, _items(p, type))
        if p.accept(",") and p.token.text != "}":
            raise SourceError(p.token.place, f"there are too many values for `{type}`")
        p.expect("}")
        return value
    is_whole = (is_string and p.token.kind is Kind.STRING) or _is_record_next(p, type)
    if is_inner and _is_aggregate(type) and not is_whole:
        return Braces(place, _items(p, type))
    return expressions.assignment(p)


def _is_aggregate(type: Type) -> bool:
    return isinstance(type, Array) or (isinstance(type, Record) and type.is_aggregate)


def _is_record_next(p: Parser, type: Type) -> bool:
    symbol = p.find(p.token.text) if isinstance(type, Record) and p.is_name(p.token) else None
    if isinstance(type, Record) and p.is_modern_cpp and not isinstance(symbol, Variable):
        results = [f.type.result for f in symbol.functions] if isinstance(symbol, Overloads) else []
        is_made = type in results or p.token.text in (type.name, "make_pair")
        return is_made or p.find_type(p.token.text) is type
    if not isinstance(symbol, Variable):
        return False
    start = p.index
    p.advance()
    while p.token.text == "[":
        p.skip_brackets()
    is_whole = p.token.text not in (".", "->")
    p.go_to(start)
    named = target_of(symbol.type) if is_reference(symbol.type) else element_of(symbol.type)
    return is_whole and (named in (type, AUTO) or getattr(named, "item", None) is type)


def _items(p: Parser, type: Type) -> list[Expression]:
    items: list[Expression] = []
    parts = [] if not isinstance(type, Record) else [f.type for f in type.named_fields()]
    room = type.length or LARGEST_OBJECT if isinstance(type, Array) else len(parts)
    room = 1 if isinstance(type, Record) and type.is_union else room
    while p.token.text != "}" and room:
        items += (
            modern.skipped_by_designator(p, type, len(items)) if isinstance(type, Record) else []
        )
        items.append(
            initializer(p, type.item if isinstance(type, Array) else parts[len(items)], True)
        )
        if len(items) == room or p.token.text != "," or p.peek().text == "}":
            break
        p.advance()
    return items


def completed(type: Type, initial: Expression | None) -> Type:
    """`int a[] = {1, 2}` has its length from the initialiser."""
    while isinstance(initial, Expanded):
        initial = initial.operand
    if not isinstance(type, Array) or type.length:
        return type
    if isinstance(initial, String):
        return Array(type.item, initial.length + 1)
    return Array(type.item, len(initial.items)) if isinstance(initial, Braces) else type
