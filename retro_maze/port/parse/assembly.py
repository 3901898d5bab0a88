"""Inline assembly. Moves, masks, ports and interrupts become `_AX` and the library's calls."""

from ..datatypes import UNSIGNED
from ..library.table import REGISTERS
from ..syntax import Assignment, Identifier, Invocation, Selection
from ..tokens import Kind, Token
from ..tree import Block, Evaluate, Expression, Number, Statement, Unsupported
from .parser import Parser

NO_ASSEMBLY = "this inline assembly cannot run here: use int86, or the library's own call"
HALVES = {name: half for half, name in REGISTERS}


# asm = "asm" ( "{" { instruction } "}" | instruction )
def asm(p: Parser) -> Statement:
    place = p.advance().place
    if not p.accept("{"):
        return _instruction(p)
    found = []
    while not (p.accept("}") or p.token.kind is Kind.END):
        found.append(_instruction(p))
    return Block(place, found)


# instruction = { token } ( ";" | line-end )
def _instruction(p: Parser) -> Statement:
    words = [p.advance()]
    while not (p.token.starts_line or p.token.text == "}" or p.accept(";")):
        words.append(p.advance())
    place, operands = words[0].place, [_operand(p, word) for word in words[1::2]]
    done: Expression
    match words[0].text.lower(), operands, [word.text for word in words[2::2]]:
        case "mov", [Selection() | Identifier() as target, Expression() as source], [","]:
            done = Assignment(place, "=", target, source)
        case "xor", [Selection() as target, Expression() as source], [","]:
            done = Assignment(place, "^=", target, source)
        case "int", [Number() as number], []:
            done = Invocation(place, _of_library(p, "geninterrupt", words[0]), [number])
        case "out", [Expression() as port, Selection(name="al" | "ax") as value], [","]:
            name = "outportb" if value.name == "al" else "outport"
            done = Invocation(place, _of_library(p, name, words[0]), [port, value])
        case "in", [Selection(name="al") as target, Expression() as port], [","]:
            read = Invocation(place, _of_library(p, "inportb", words[0]), [port])
            done = Assignment(place, "=", target, read)
        case (("and" | "or") as word, [Selection() as target, Expression() as source], [","]):
            done = Assignment(place, "&=" if word == "and" else "|=", target, source)
        case (("cli" | "sti") as word, [], []):
            name = "disable" if word == "cli" else "enable"
            done = Invocation(place, _of_library(p, name, words[0]), [])
        case _:
            done = Unsupported(place, NO_ASSEMBLY)
    return Evaluate(place, done)


def _operand(p: Parser, word: Token) -> Expression | None:
    """A register, a variable, or a number such as 33h."""
    text, place = word.text.lower(), word.place
    if text in HALVES:
        half = Selection(place, _of_library(p, "__registers", word), False, HALVES[text])
        return Selection(place, half, False, text)
    if word.kind is Kind.NAME and (symbol := p.scope.find(word.text)):
        return Identifier(place, word.text, symbol, p.scope)
    try:
        radix = 16 if text[-1] == "h" or "x" in text else 2 if text[-1] == "b" else 10
        value = int(text.removesuffix("b" if radix == 2 else "h"), radix)
    except ValueError:
        return None
    return Number(place, hex(value), type=UNSIGNED, value=UNSIGNED.wrapped(value))


def _of_library(p: Parser, name: str, at: Token) -> Identifier:
    return Identifier(at.place, name, p.linkage.find_in_library(name), p.scope, None, True)
