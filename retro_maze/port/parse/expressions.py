"""The rules for expressions."""

from retro_maze.bgi.fonts.bitmap import undrawable

from ..datatypes import BOOL, UNSIGNED_CHAR, Array, Pointer
from ..diagnostics import LONGEST_CHAIN, FatalError, SourceError
from ..symbols import DESTRUCTOR, Field, Overloads, Record, Symbol
from ..syntax import (
    Assignment,
    Cast,
    Delete,
    Expanded,
    Identifier,
    Invocation,
    MemberThrough,
    New,
    NextArgument,
    Postfix,
    Selection,
    SizeOfValue,
)
from ..tokens import Kind
from ..tree import Binary, Comma, Conditional, Expression, Index, Logical, Number, SizeOf, Unary
from . import declarators, literals, modern, specifiers, templates
from .parser import Parser

LEVELS = "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"
PRECEDENCE = {sign: level for level, signs in enumerate(LEVELS, 1) for sign in signs.split()}
ASSIGNMENTS = frozenset(("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="))
PREFIXES = frozenset(("+", "-", "!", "~", "*", "&", "++", "--"))


# expression = assignment { "," assignment }
def expression(p: Parser) -> Expression:
    operands = [assignment(p)]
    while p.accept(","):
        operands.append(assignment(p))
    return operands[0] if len(operands) == 1 else Comma(operands[0].place, operands)


# assignment = conditional [ assignment-operator assignment ]
def assignment(p: Parser) -> Expression:
    if p.token.text == "{" and p.is_modern_cpp:
        return modern.braces(p)
    left = conditional(p)
    if p.token.text not in ASSIGNMENTS:
        return left
    operator = p.advance()
    with p.nested():
        return Assignment(operator.place, operator.text, left, assignment(p))


# conditional = binary [ "?" expression ":" conditional ]
def conditional(p: Parser) -> Expression:
    start, condition = p.index, binary(p, 0)
    if p.token.text != "?":
        return condition
    place = p.advance().place
    with p.nested():
        then = expression(p)
        p.expect(":")
        otherwise = assignment(p) if p.is_modern_cpp else conditional(p)
        return _named(p, start, Conditional(place, condition, then, otherwise))


# binary = unary { binary-operator unary }, in which an operator of a higher level binds first
def binary(p: Parser, above: int) -> Expression:
    start, left, links = p.index, unary(p), 0
    while (level := PRECEDENCE.get(p.token.text, 0)) > above:
        operator = p.advance()
        links = count_link(p, links)
        kind = Logical if operator.text in ("&&", "||") else Binary
        left = _named(p, start, kind(operator.place, operator.text, left, binary(p, level)))
    return left


def count_link(p: Parser, links: int) -> int:
    if links >= LONGEST_CHAIN:
        raise FatalError(p.token.place, f"this chain has more than {LONGEST_CHAIN:,} links")
    return links + 1


# unary = prefix-operator unary | "(" type-name ")" unary | sizeof | new | delete | postfix
def unary(p: Parser) -> Expression:
    start, token = p.index, p.token
    if token.text in PREFIXES:
        p.advance()
        with p.nested():
            return _named(p, start, Unary(token.place, token.text, unary(p)))
    if token.text == "(" and _is_type_in_brackets(p):
        p.advance()
        target = declarators.type_name(p)
        p.expect(")")
        with p.nested():
            is_literal = p.token.text == "{" and p.compiler.is_modern
            return _named(
                p, start, Cast(token.place, target, [modern.braces(p) if is_literal else unary(p)])
            )
    if token.text in ("sizeof", "new", "delete") and token.text in p.keywords:
        with p.nested():
            rule = {"sizeof": sizeof, "new": new, "delete": delete}[token.text]
            return _named(p, start, rule(p))
    return postfix(p)


def _is_type_in_brackets(p: Parser) -> bool:
    """In C++, `(int(x) + 1)` starts with a type too."""
    start = p.index
    p.advance()
    is_type = specifiers.is_type_next(p)
    p.go_to(start)
    return is_type


# sizeof = "sizeof" ( "(" type-name ")" | unary )
def sizeof(p: Parser) -> Expression:
    place = p.advance().place
    if p.token.text != "(" or not _is_type_in_brackets(p):
        return SizeOfValue(place, unary(p))
    p.advance()
    measured = declarators.type_name(p)
    p.expect(")")
    return SizeOf(place, measured)


# new = "new" ( "(" type-name ")" | specifiers { "*" } [ "[" expression "]" bounds ] ) [ arguments ]
def new(p: Parser) -> Expression:
    place, count = p.advance().place, None
    if p.accept("("):
        item = declarators.type_name(p)
        p.expect(")")
    elif given := specifiers.specifiers(p, takes_constructor=True).given:
        item = given
    else:
        raise specifiers.unknown_type(p)
    while p.accept("*"):
        item = Pointer(item)
    if p.accept("["):
        count = expression(p)
        p.expect("]")
        item = declarators.bounds(p, item)
    elif isinstance(item, Array):
        count, item = item.written, item.item
    return New(place, item, count, arguments_or_list(p) if p.token.text in ("(", "{") else [])


# delete = "delete" [ "[" [ expression ] "]" ] unary
def delete(p: Parser) -> Expression:
    place = p.advance().place
    if is_array := p.token.text == "[":
        p.skip_brackets()
    return Delete(place, unary(p), is_array)


# postfix = primary { "[" expression "]" | arguments | ( "." | "->" ) member | "++" | "--" }
# member = qualified-name | "*" unary
def postfix(p: Parser) -> Expression:
    start, links = p.index, 0
    operand = _named(p, start, primary(p))
    while (token := p.token).text in ("[", "(", ".", "->", "++", "--"):
        links = count_link(p, links)
        if token.text == "(":
            operand = Invocation(operand.place, operand, arguments(p))
        elif p.advance().text == "[":
            with p.nested():
                operand = Index(token.place, operand, expression(p))
            p.expect("]")
        elif token.text in ("++", "--"):
            operand = Postfix(token.place, token.text, operand)
        elif p.is_cpp and p.accept("*"):
            with p.nested():
                operand = MemberThrough(token.place, operand, token.text == "->", unary(p))
        else:
            place, qualifier = p.token.place, specifiers.qualifier(p)
            operand = Selection(place, operand, token.text == "->", member_name(p), qualifier)
        operand = _named(p, start, operand)
    return operand


# arguments = "(" [ assignment { "," assignment } ] ")"
def arguments(p: Parser) -> list[Expression]:
    p.expect("(")
    with p.nested():
        values = [] if p.token.text == ")" else [assignment(p)]
        while p.accept(","):
            values.append(assignment(p))
    p.expect(")")
    return values


def arguments_or_list(p: Parser) -> list[Expression]:
    return [modern.braces(p)] if p.token.text == "{" and p.is_modern_cpp else arguments(p)


# primary = number | character | { string } | "(" expression ")" | type arguments | va-arg | name
#           | offsetof | lambda | named-cast | "true" | "false"
def primary(p: Parser) -> Expression:
    token = p.token
    if token.kind is Kind.NUMBER:
        return literals.number(p.advance(), p.compiler)
    if token.text in ("true", "false") and token.text in p.keywords:
        return Number(token.place, type=BOOL, value=int(p.advance().text == "true"))
    if p.is_modern_cpp and token.text in ("[", *modern.CASTS):
        return modern.lambda_(p) if token.text == "[" else modern.named_cast(p)
    if token.kind is Kind.CHARACTER:
        letter = literals.character(p.advance(), p.is_cpp, p.compiler)
        if not letter.letter and p.compiler.is_modern:
            p.linkage.diagnostics.foreign_calls += 1  # a mistake must not make a source MinGW's
            p.linkage.diagnostics.warn(token.place, "several characters in quotes make one number")
        if p.unit.pragmas.has_unsigned_char and letter.letter:
            letter.type = UNSIGNED_CHAR if p.is_cpp else letter.type
            letter.value = UNSIGNED_CHAR.wrapped(letter.value or 0)
        return letter
    if token.kind is Kind.STRING:
        parts = []
        while p.token.kind is Kind.STRING:
            parts.append(p.advance())
        string = literals.string(parts, p.unit.is_chinese)
        if lacking := undrawable(string.text):
            cause = f"the screen has no {' '.join(lacking[:5])}: if the file was read wrongly, "
            p.linkage.diagnostics.warn(
                token.place, cause + "--encoding names its kind, such as gbk"
            )
        return string
    if p.accept("("):
        with p.nested():
            inner = expression(p)
        p.expect(")")
        return inner
    if token.text == "va_arg":
        return va_arg(p)
    if token.text == "offsetof" and not p.find(token.text):
        return offset_of(p)
    if p.is_cpp and (target := specifiers.type_before_arguments(p)):
        return Cast(token.place, target, arguments_or_list(p))
    if not (p.is_name(token) or token.text in ("::", "this", "operator")):
        raise p.unexpected("a value")
    return identifier(p)


# va-arg = "va_arg" "(" assignment "," type-name ")"
def va_arg(p: Parser) -> Expression:
    place = p.advance().place
    p.expect("(")
    with p.nested():
        values = assignment(p)
    p.expect(",")
    wanted = declarators.type_name(p)
    p.expect(")")
    return NextArgument(place, values, wanted)


# offsetof = "offsetof" "(" type-name "," identifier { "." identifier | "[" constant "]" } ")"
def offset_of(p: Parser) -> Expression:
    place, offset = p.advance().place, 0
    p.expect("(")
    type = declarators.type_name(p)
    while p.token.text != ")":
        if isinstance(type, Array) and p.accept("["):
            type = type.item
            offset += type.size * int(constant(p).value or 0)
            p.expect("]")
            continue
        name = p.name() if p.accept(",") or p.accept(".") else p.token
        member = type.find(name.text) if isinstance(type, Record) else None
        if not isinstance(member, Field):
            raise SourceError(name.place, f"`{type}` has no member `{name.text}`")
        type, offset = member.type, offset + member.offset
    p.advance()
    return Number(place, type=p.compiler.unsigned, value=offset)


# name = [ "::" ] qualified-name | "this"
def identifier(p: Parser) -> Expression:
    place, is_global = p.token.place, p.accept("::")
    qualifier = specifiers.qualifier(p)
    word = p.token
    name = p.advance().text if p.token.text == "this" else member_name(p)
    if name == "numeric_limits" and (limit := modern.limit(p)):
        return limit
    if p.token.text in ("<", "::", "{") and not qualifier and (error := p.lacking(word)):
        raise error
    if p.token.text == "::":
        raise specifiers.unknown_type(p, p.tokens[p.index - 1])
    symbol: Symbol | None
    if isinstance(qualifier, Record):
        symbol = qualifier.find(name)
    elif is_global:
        symbol = p.file_scope.find(name) or p.linkage.find_in_library(name)
    else:
        symbol = (word.is_of_library and p.linkage.find_in_library(name)) or p.find(name)
    if symbol is None and p.is_name(p.token) and not p.token.starts_line:
        raise specifiers.unknown_type(p, p.tokens[p.index - 1])
    is_prototyped = p.is_cpp or (
        isinstance(symbol, Overloads)
        and any(
            f in p.prototyped or (f.row and f.row.is_declared_by(p.unit.headers))
            for f in symbol.functions
        )
    )
    is_own_template = isinstance(symbol, Overloads) and symbol.templates
    is_template = is_own_template or (name in modern.TEMPLATES and symbol and symbol.row)
    given = templates.arguments(p) if is_template and p.token.text == "<" else ()
    scope = p.file_scope if is_global or word.is_of_library else p.scope
    return Identifier(place, name, symbol, scope, qualifier, is_prototyped, given)


# member-name = identifier | operator-name | "~" identifier
def member_name(p: Parser) -> str:
    if p.is_cpp and p.token.text == "operator":
        return declarators.operator_name(p)[0]
    if p.is_cpp and p.accept("~"):
        p.name()
        return DESTRUCTOR
    return p.name().text


# constant = conditional
def constant(p: Parser) -> Expression:
    """Checked at once, because a type may depend on it."""
    written = conditional(p)
    folded = p.linkage.fold(written, p.is_cpp)
    if folded.value is None:
        raise SourceError(written.place, "a constant is needed here")
    return folded


def _named(p: Parser, start: int, parsed: Expression) -> Expression:
    if p.tokens[start].origins:
        for origin in reversed(p.spans.pop((start, p.index), [])):
            parsed = Expanded(parsed.place, origin, parsed)
    return parsed
