"""The rules for statements."""

from collections.abc import Callable

from ..datatypes import INT
from ..diagnostics import Place, SourceError
from ..symbols import Scope
from ..tokens import Kind
from ..tree import (
    Block,
    Break,
    Case,
    Comment,
    Continue,
    Evaluate,
    Expression,
    Goto,
    If,
    Label,
    Loop,
    Number,
    Return,
    Statement,
    Switch,
)
from . import assembly, declarations, expressions, modern, specifiers
from .parser import Parser


# block = "{" { labels statement } "}"
def block(p: Parser, has_own_scope: bool = True) -> Block:
    opening = p.token
    p.expect("{")
    found: list[Statement] = []
    with p.inside(Scope(p.scope) if has_own_scope else p.scope):
        while p.token.text != "}":
            if p.token.kind is Kind.END:
                if p.linkage.lost_at:
                    return Block(opening.place, found)
                raise SourceError(
                    p.token.place, f"the `{{` of line {opening.place.line} is never closed"
                )
            found += p.remarks()
            start = p.index
            try:
                found += labels(p) or statement(p)
            except SourceError as error:
                p.recover(error, start)
        found += p.remarks()
    p.advance()
    return Block(opening.place, found)


# labels = { identifier ":" | "case" conditional ":" | "default" ":" }
def labels(p: Parser) -> list[Statement]:
    found: list[Statement] = []
    while True:
        token = p.token
        if p.accept("case"):
            found.append(Case(token.place, expressions.conditional(p)))
        elif p.accept("default"):
            found.append(Case(token.place, None))
        elif p.is_name(token) and p.peek().text == ":":
            found.append(Label(token.place, p.advance().text))
        else:
            return found
        p.expect(":")


# statement = block | if | while | do | for | switch | jump | asm | declaration | [ expression ] ";"
def statement(p: Parser) -> list[Statement]:
    token = p.token
    if rule := RULES.get(token.text):
        with p.nested():
            return [rule(p)]
    if token.text == "else":
        raise SourceError(
            token.place, "this `else` has no `if`; is there a stray `;` after the `if`?"
        )
    if p.accept(";") or declarations.alias(p):
        return []
    if specifiers.is_type_next(p):
        return declarations.declaration(p)
    evaluated = Evaluate(token.place, expressions.expression(p))
    p.expect(";")
    return [evaluated]


def body(p: Parser) -> Block:
    place, found = p.token.place, p.remarks() + labels(p)
    if p.token.text == "{":  # so that a body nests one deep, with braces or without
        return Block(place, found + block(p).statements)
    return Block(place, found + statement(p) + _trailing_comments(p))


def _trailing_comments(p: Parser) -> list[Statement]:
    waiting = p.unit.remarks.get(p.index, [])
    return (
        p.remarks() if all(getattr(each, "starts_line", True) is False for each in waiting) else []
    )


def _condition(p: Parser) -> Expression:
    p.expect("(")
    condition = expressions.expression(p)
    p.expect(")")
    return condition


# if = "if" "(" expression ")" statement [ "else" statement ]
def if_statement(p: Parser) -> Statement:
    """A chain of `else if` is read in a loop, for it may be long."""
    chain: list[If] = []
    links = 0
    while True:
        place, comments = p.advance().place, p.remarks() if chain else []
        condition = _condition(p)
        with p.inside(Scope(p.scope)):
            then = body(p)
            then.statements[:0] = [c for c in comments if isinstance(c, Comment) and c.lines]
        chain.append(If(place, condition, then))
        if len(chain) > 1:
            chain[-2].otherwise = chain[-1]
        if not p.accept("else"):
            return chain[0]
        if p.token.text != "if":
            with p.inside(Scope(p.scope)):
                chain[-1].otherwise = body(p)
            return chain[0]
        links = expressions.count_link(p, links)


# while = "while" "(" expression ")" statement
def while_statement(p: Parser) -> Statement:
    return Loop(p.advance().place, None, _condition(p), body(p))


# do = "do" statement "while" "(" expression ")" ";"
def do_statement(p: Parser) -> Statement:
    place, repeated = p.advance().place, body(p)
    p.expect("while")
    loop = Loop(place, None, _condition(p), repeated, tests_last=True)
    p.expect(";")
    return loop


# for = "for" "(" ( declaration | [ expression ] ";" ) [ expression ] ";" [ expression ] ")"
#       statement
def for_statement(p: Parser) -> Statement:
    """In Turbo C++, what it declares lives on to the end of the block around it."""
    place = p.advance().place
    p.expect("(")
    with p.inside(Scope(p.scope) if p.compiler.is_modern else p.scope):
        is_range = p.is_modern_cpp and modern.is_range_next(p)
        return modern.range_for(p, place) if is_range else _counting_for(p, place)


def _counting_for(p: Parser, place: Place) -> Statement:
    if specifiers.is_type_next(p):
        start = declarations.declaration(p, may_repeat=True)
    else:
        start = [] if p.token.text == ";" else [Evaluate(p.token.place, expressions.expression(p))]
        p.expect(";")
    condition = (
        Number(place, type=INT, value=1) if p.token.text == ";" else expressions.expression(p)
    )
    p.expect(";")
    step = None if p.token.text == ")" else expressions.expression(p)
    p.expect(")")
    return Loop(place, Block(place, start), condition, body(p), step)


# switch = "switch" "(" expression ")" statement
def switch_statement(p: Parser) -> Statement:
    return Switch(p.advance().place, _condition(p), body(p))


# jump = ( "break" | "continue" | "goto" identifier | "return" [ expression ] ) ";"
def jump(p: Parser) -> Statement:
    token = p.advance()
    found: Statement
    if token.text == "goto":
        found = Goto(p.token.place, p.name().text)
    elif token.text == "return":
        found = Return(token.place, None if p.token.text == ";" else expressions.expression(p))
    else:
        found = (Break if token.text == "break" else Continue)(token.place)
    p.expect(";")
    return found


RULES: dict[str, Callable[[Parser], Statement]] = {
    "{": block,
    "if": if_statement,
    "while": while_statement,
    "do": do_statement,
    "for": for_statement,
    "switch": switch_statement,
    **dict.fromkeys(("break", "continue", "goto", "return"), jump),
    **dict.fromkeys(("asm", "_asm", "__asm"), assembly.asm),
}
