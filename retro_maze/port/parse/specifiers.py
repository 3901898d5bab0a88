"""The rules for what stands before a declarator: `static unsigned long`, `struct point`."""

from ..datatypes import (
    AUTO,
    BOOL,
    CHAR,
    DOUBLE,
    FLOAT,
    LONG_DOUBLE,
    UNSIGNED_CHAR,
    VOID,
    Type,
)
from ..diagnostics import SourceError, suggestion
from ..symbols import Constant, Record, Typedef
from ..tokens import Token
from ..tree import Definition
from . import classes, expressions, templates
from .declared import Specifiers
from .parser import Parser
from .scoping import declare

TYPE_WORDS = frozenset(
    ("bool", "void", "char", "short", "int", "long", "float", "double", "signed", "unsigned")
)
TAG_WORDS = frozenset(("struct", "union", "enum", "class"))
OTHER_WORDS = frozenset(
    (
        "typedef",
        "extern",
        "static",
        "auto",
        "register",
        "const",
        "volatile",
        "inline",
        "virtual",
        "friend",
    )
)
# They chose among the 8086's kinds of pointer and of call.
MODIFIERS = frozenset(
    prefix + word
    for word in ("far", "near", "huge", "cdecl", "pascal", "interrupt")
    for prefix in ("", "_", "__")
) | {"_Cdecl", "_seg", "_cs", "_ds", "_es", "_ss", "_loadds", "_saveregs", "_export", "_fastcall"}


def is_modifier(p: Parser, token: Token) -> bool:
    return token.text in MODIFIERS and not p.compiler.is_modern


def _is_word(p: Parser, words: frozenset[str]) -> bool:
    return p.token.text in words and p.token.text in p.keywords


def _is_typename(p: Parser) -> bool:
    return p.is_cpp and p.token.text == "typename" and p.is_name(p.peek())


def is_type_next(p: Parser) -> bool:
    """Whether a declaration starts here, and not an expression."""
    if _is_typename(p):
        return True
    if is_modifier(p, p.token) or _is_word(p, TAG_WORDS) or _is_word(p, OTHER_WORDS):
        return True
    start = p.index
    is_type = bool(_simple_type(p))
    is_cast = p.is_cpp and p.token.text == "(" and not _is_bracketed_declarator(p)
    is_cast |= p.is_modern_cpp and p.token.text == "{"
    p.go_to(start)
    return is_type and not is_cast


def _is_bracketed_declarator(p: Parser) -> bool:
    """`int (*f)()` declares, and `int(*p) + 1` converts."""
    start, is_pointer = p.index, p.peek().text in ("*", *MODIFIERS) or p.peek(2).text == "::"
    p.skip_brackets()
    is_followed = p.token.text in ("(", "[")
    p.go_to(start)
    return is_pointer and is_followed


def type_before_arguments(p: Parser) -> Type | None:
    start, found = p.index, _simple_type(p)
    if not found or not (p.token.text == "(" or (p.token.text == "{" and p.is_modern_cpp)):
        p.go_to(start)
        return None
    return found


def _simple_type(p: Parser) -> Type | None:
    return _basic_type(p, [p.advance().text]) if _is_word(p, TYPE_WORDS) else _named_type(p)


# specifiers = { storage-word | type-word | record | enum | type-name }
def specifiers(p: Parser, takes_constructor: bool = False) -> Specifiers:
    found, basic = Specifiers(implied=p.compiler.int), list[str]()
    while True:
        if p.token.text == "template" and p.is_cpp:
            templates.template(p)  # which says that it cannot stand here
        if p.token.text == "auto" and p.is_modern_cpp:
            found.given = AUTO if p.advance() else None
        elif is_modifier(p, p.token) or _is_word(p, OTHER_WORDS) or _is_typename(p):
            found.words.add(p.advance().text)
        elif _is_word(p, TYPE_WORDS) or _is_word(p, TAG_WORDS):
            if found.given and not (basic and p.token.text in TYPE_WORDS):
                raise p.unexpected("`;`")
            if p.token.text in TYPE_WORDS:
                basic.append(p.advance().text)
                found.given = _basic_type(p, basic)
            else:
                found.given = enum(p) if p.token.text == "enum" else classes.record(p, found)
        elif found.given or (not takes_constructor and _is_constructor_next(p)):
            return found
        elif named := _named_type(p):
            found.given = named
        else:
            return found


def _basic_type(p: Parser, words: list[str]) -> Type:
    is_unsigned = "unsigned" in words
    if "void" in words:
        return VOID
    if "double" in words or "float" in words:
        return [FLOAT, DOUBLE, LONG_DOUBLE][("double" in words) + ("long" in words)]
    if "char" in words:
        is_unsigned |= p.unit.pragmas.has_unsigned_char and "signed" not in words
        return UNSIGNED_CHAR if is_unsigned else CHAR
    if "bool" in words:
        return BOOL
    size = " ".join(word for word in words if word in ("short", "long")) or "int"
    p.linkage.diagnostics.foreign_words += size == "long long" and not p.compiler.is_modern
    return p.compiler.integers.get(size, p.compiler.integers["long"])[is_unsigned]


def _is_constructor_next(p: Parser) -> bool:
    start = p.index
    owner = qualifier(p) or p.scope.record
    is_next = p.is_cpp and owner and p.token.text == owner.name and p.peek().text == "("
    is_next = is_next and p.peek(2).text != "*"
    p.go_to(start)
    return bool(is_next)


# type-name = qualifier identifier
def _named_type(p: Parser) -> Type | None:
    start, owner = p.index, qualifier(p)
    found = None
    if templates.is_instance_next(p):
        return templates.instance(p)
    if p.is_name(p.token) and owner:
        symbol = owner.find(p.token.text)
        found = symbol.type if isinstance(symbol, Typedef) else owner.scope.tags.get(p.token.text)
    elif p.is_name(p.token):
        found = p.find_type(p.token.text)
    p.go_to(p.index + 1 if found else start)
    return found


# qualifier = { class-name "::" }
def qualifier(p: Parser) -> Record | None:
    owner = None
    while (p.peek().text == "::" and p.is_name(p.token)) or templates.is_instance_next(p):
        name, start = p.token.text, p.index
        if p.peek().text == "<":
            made = templates.instance(p)
            if not (isinstance(made, Record) and p.accept("::")):
                p.go_to(start)
                break
            owner = made
            continue
        found = owner.scope.find_tag(name) if owner else p.find_tag(name) or p.find_type(name)
        if not isinstance(found, Record):
            break
        owner = found
        p.go_to(p.index + 2)
    return owner


def unknown_type(p: Parser, token: Token | None = None) -> SourceError:
    token = token or p.token
    if not p.is_name(token):
        return p.unexpected("a type")
    if error := p.lacking(token):
        return error
    if p.find_tag(token.text) and not p.is_cpp:
        return SourceError(token.place, f"in C, this type is written `struct {token.text}`")
    names = [*p.keywords, *(name for scope in p.scope.outward() for name in scope.tags)]
    names += [
        n for s in p.scope.outward() for n, found in s.names.items() if isinstance(found, Typedef)
    ]
    return SourceError(token.place, f"`{token.text}` is not a type{suggestion(token.text, names)}")


# enum = "enum" [ identifier ] [ "{" { identifier [ "=" constant ] "," } "}" ]
def enum(p: Parser) -> Type:
    p.advance()
    type = p.compiler.int
    if p.is_name(p.token):
        p.scope.tags.setdefault(p.advance().text, type)
    if not p.accept("{"):
        return type
    value = 0
    while p.token.text != "}":
        name = p.name()
        written = expressions.constant(p) if p.accept("=") else None
        value = type.wrapped(written.value or 0) if written else value
        made = Constant(
            name.text,
            name.place,
            type,
            value,
            written if written and written.value == value else None,
        )
        constant = p.linkage.enumerators.setdefault((name.place, name.text), made)
        declare(p, constant, p.scope if p.is_cpp or not p.scope.record else p.file_scope)
        if constant is made:
            p.linkage.program.items.append(Definition(name.place, constant))
        value += 1
        is_last = not p.accept(",")
        if p.scope is p.file_scope:
            p.linkage.program.items += p.remarks()
        if is_last:
            break
    p.expect("}")
    return type
